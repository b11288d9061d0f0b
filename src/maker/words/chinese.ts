// The maker's Chinese is Simplified. By CLDR's rules that is no fallback for Traditional.

/** By its script, or else by its region. */
export const isTraditionalChinese = (tag: string): boolean => /^zh[-_](hant|tw|hk|mo)\b/i.test(tag);

/**
 * A browser's languages, without Chinese if its first Chinese is Traditional. The bare `zh` that
 * Chrome adds after `zh-TW` goes too, but not a `zh-CN` that she has listed herself.
 */
export function withoutTraditional(tags: readonly string[]): string[] {
  const first = tags.find((tag) => /^zh\b/i.test(tag)) ?? '';
  if (!isTraditionalChinese(first)) return [...tags];
  return tags.filter((tag) => tag !== 'zh' && !isTraditionalChinese(tag));
}
