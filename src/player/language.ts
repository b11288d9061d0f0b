import { chooseLanguage, directionOf } from '../i18n/languages.js';
import { fetchWords, wordsIn, type Words } from '../i18n/words.js';
import { english, type Key } from './english.js';
import type { Options } from './options.js';

/** The game has its own words, so it does not wait long for the few around it. */
const PATIENCE = 3000;

/** The play page's words: in a game's language, or with no game in the browser's. */
export async function wordsFor(options?: Options): Promise<[Words<Key>, lang: string]> {
  const lang = chooseLanguage(options ? [options.lang] : navigator.languages);
  return [wordsIn<Key>(lang, english, await fetchWords(lang, PATIENCE)), lang];
}

/** Gives the page a game's language and title. */
export function namePage(words: Words<Key>, lang: string, options?: Options): void {
  Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  const title = options?.heading?.trim() || words('title');
  document.title = document.querySelector('h1')!.textContent = title;
}
