import { chooseLanguage, directionOf } from '../i18n/languages.js';
import { fetchWords, wordsIn, type Words } from '../i18n/words.js';
import type { Message } from '../shared/problem.js';
import { english, type Key } from './english.js';
import type { Options } from './options.js';

/** The game has its own words, so it does not wait long for the few around it. */
const PATIENCE = 3000;

const files = new Map<string, ReturnType<typeof fetchWords>>();

function translation(lang: string, part = ''): ReturnType<typeof fetchWords> {
  if (!files.has(lang + part)) files.set(lang + part, fetchWords(lang, PATIENCE, part));
  return files.get(lang + part)!;
}

/** A game's language, or with no game the browser's. */
export const languageOf = (options?: Options): string =>
  chooseLanguage(options ? [options.lang] : navigator.languages);

/** The play page's words, and those of a pack that brings more in the file `part`. */
export async function wordsFor<More extends string = never>(
  lang: string,
  more = {} as Record<More, Message>,
  part = '',
): Promise<Words<Key | More>> {
  const [own, others] = await Promise.all([translation(lang), translation(lang, part)]);
  return wordsIn<Key | More>(lang, { ...english, ...more }, { ...own, ...others });
}

/** Gives the page a game's language and title. */
export function namePage(words: Words<Key>, options?: Options): void {
  const lang = languageOf(options);
  Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  const title = options?.heading?.trim() || words('title');
  document.title = document.querySelector('h1')!.textContent = title;
}
