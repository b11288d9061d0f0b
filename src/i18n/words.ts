// For a whole page in one language: the player or the maker. A game has a `Translator` instead.
import type { Message, Values } from '../shared/problem.js';
import { format, type Dictionary } from './format.js';

export type Words<Key extends string> = (key: Key, values?: Values) => string;

/** @param translation Whatever it lacks stays English. */
export function wordsIn<Key extends string>(
  lang: string,
  english: Record<Key, Message>,
  translation: Dictionary = {},
): Words<Key> {
  return (key, values) => format(lang, translation[key] ?? english[key], values);
}

/**
 * A translation from the `words` folder beside the page, or nothing if it fails.
 * @param patience The milliseconds after which it has failed.
 * @param part Names a further file of that language, such as `.pupil`.
 */
export async function fetchWords(
  code: string,
  patience: number,
  part = '',
): Promise<Dictionary | undefined> {
  if (code === 'en') return {};
  // Safari 15 has no `AbortSignal.timeout()`.
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), patience);
  return fetch(`words/${code}${part}.json`, { signal: giveUp.signal })
    .then((response) => response.json())
    .catch(() => undefined);
}
