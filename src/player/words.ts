// How the player and the maker put things into a language.
import type { Message, Values } from '../shared/problem.js';

export const LANGUAGES = 'en ar de es fr hi it ja ko nl pl pt ru sv tr uk zh'.split(' ');

/** The first of these tags that there are words for, as its two letters. */
export const chooseLanguage = (tags: readonly (string | null | undefined)[]): string =>
  tags
    .map((tag) => tag?.toLowerCase().split(/[-_]/)[0])
    .find((code) => LANGUAGES.includes(code!)) ?? 'en';

export const directionOf = (lang: string): string => (lang === 'ar' ? 'rtl' : 'ltr');

export type Words<Key extends string> = (key: Key, values?: Values) => string;

/** @param translation Whatever it lacks stays English. */
export function wordsIn<Key extends string>(
  lang: string,
  english: Record<Key, Message>,
  translation: Partial<Record<Key, Message>> = {},
): Words<Key> {
  const plurals = new Intl.PluralRules(lang);
  const numbers = new Intl.NumberFormat(lang);
  return (key, values = {}) => {
    const message: Message = translation[key] ?? english[key];
    const text =
      typeof message === 'string'
        ? message
        : (message[plurals.select(Number(values.count))] ?? message.other);
    return text.replace(/{(\w+)}/g, (gap, name: string) => {
      const value = values[name] ?? gap;
      return typeof value === 'number' ? numbers.format(value) : value;
    });
  };
}

/** A language's words from a folder beside the page. Nothing if they have not come in time. */
export async function fetchWords(
  folder: string,
  lang: string,
  patience: number,
): Promise<Record<string, Message> | undefined> {
  if (lang === 'en') return {};
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), patience);
  return fetch(`${folder}/${lang}.json`, { signal: giveUp.signal })
    .then((response) => response.json())
    .catch(() => undefined);
}
