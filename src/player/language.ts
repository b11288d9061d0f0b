import { chooseLanguage, directionOf } from '../i18n/languages.js';
import { fetchWords, wordsIn, type Words } from '../i18n/words.js';
import type { Message } from '../shared/problem.js';
import { english, type Key } from './english.js';
import type { Options } from './options.js';

/** The game has its own words, so it does not wait long for the few around it. */
const PATIENCE = 3000;

const translations = new Map<string, ReturnType<typeof fetchWords>>();

/** One file holds the translations of all the player's words. */
export async function moreWords<Name extends string>(
  lang: string,
  own: Record<Name, Message>,
): Promise<Words<Name>> {
  if (!translations.has(lang)) translations.set(lang, fetchWords(lang, PATIENCE));
  return wordsIn(lang, own, await translations.get(lang));
}

/** The play page's words: in a game's language, or with no game in the browser's. */
export async function wordsFor(options?: Options): Promise<[Words<Key>, lang: string]> {
  const lang = chooseLanguage(options ? [options.lang] : navigator.languages);
  return [await moreWords<Key>(lang, english), lang];
}

/** Gives the page a game's language and title. */
export function namePage(words: Words<Key>, lang: string, options?: Options): void {
  Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  const title = options?.heading?.trim() || words('title');
  document.title = document.querySelector('h1')!.textContent = title;
}
