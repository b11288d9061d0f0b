import type { Words } from '../i18n/words.js';
import type { Key } from './english.js';
import { wordsFor } from './language.js';
import { linkEnglish } from './words/link.js';

export type LinkKey = Key | keyof typeof linkEnglish;
export type LinkWords = Words<LinkKey>;

export const linkWords = (lang = document.documentElement.lang): Promise<LinkWords> =>
  wordsFor(lang, linkEnglish, '.link');
