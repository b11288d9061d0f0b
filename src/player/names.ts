// People's names, as children type them.

export const MAX_NAME = 40;

/** One line that shows something, with no sign that would turn the text around it. */
export function cleanName(typed: string, most = MAX_NAME): string {
  const line = typed.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  const name = [...line].slice(0, most).join('').trim();
  return /[^\s\p{Cf}]/u.test(name) ? name : '';
}

/** A name in another script must not turn the sentence around it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** The Latin letters that are not a plain one with an accent. */
const PLAIN = new Map(
  Object.entries({ ß: 'ss', ı: 'i', ł: 'l', ø: 'o', đ: 'd', ð: 'd', þ: 'th', æ: 'ae', œ: 'oe' }),
);

export const plainLetter = (letter: string): string => PLAIN.get(letter) ?? letter;

/** Equal for names that differ in case, accents, spaces or dots. Other scripts keep their vowel signs. */
export function nameKey(name: string): string {
  const key = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u0655\p{Cf}\p{P}\s]/gu, '')
    .replace(/\P{ASCII}/gu, plainLetter);
  return key || name;
}
