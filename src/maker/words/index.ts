import { keyed } from 'lit/directives/keyed.js';
import { formatNumber } from '../../i18n/format.js';
import { chooseLanguage, directionOf } from '../../i18n/languages.js';
import { fetchWords, wordsIn } from '../../i18n/words.js';
import type { Options } from '../../player/index.js';
import { Problem, type Values } from '../../shared/problem.js';
import { update } from '../updates.js';
import { withoutTraditional } from './chinese.js';
import { english, type Key } from './english/index.js';

export type { Key };

const CHOICE = 'memory-game-maker:lang';
const PATIENCE = 8000;

export let lang = 'en';
let words = wordsIn<Key>(lang, english);

/** For an attribute, or for code. */
export const t = (key: Key, values?: Values): string => words(key, values);

/** A browser's translation swaps text nodes for its own, so a changed text gets a new node. */
export const fresh = (text: string): unknown => keyed(text, text);

/** For the content of an element. */
export const say = (key: Key, values?: Values): unknown => fresh(t(key, values));

export const titleOf = ({ heading }: Options): string => heading?.trim() || t('untitled');

/** Something that the maker will not or cannot do, and why. */
export const refusal = (key: Key, values?: Values): Problem => new Problem(key, values);

/** Puts an error in words. The readers' codes are keys too. */
export function explain(error: unknown): string {
  if (error instanceof Problem && error.code in english) return t(error.code as Key, error.values);
  console.error(error);
  return t('unexpected');
}

export const numeral = (value: number): string => formatNumber(lang, value);

export const amount = (value: number, unit: string, unitDisplay?: 'long'): string =>
  value.toLocaleString(lang, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 1 });

export const dateFormat = (timeStyle?: 'short'): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(
    lang === 'en' && /^en/.test(navigator.language) ? navigator.language : lang,
    { dateStyle: 'medium', timeStyle },
  );

export const fileSize = (bytes: number): string =>
  bytes < 1e6 ? amount(Math.ceil(bytes / 1e3), 'kilobyte') : amount(bytes / 1e6, 'megabyte');

export function languageName(tag: string, inLanguage = lang): string {
  try {
    return new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag) ?? tag;
  } catch {
    // A file may bring any text as a language.
    return tag;
  }
}

let wanted = lang;

/** Gives whether the language's words came. Until then, the last language stays. */
async function use(code: string): Promise<boolean> {
  wanted = code;
  const translation = await fetchWords(code, PATIENCE);
  if (translation && wanted === code) {
    lang = code;
    words = wordsIn<Key>(lang, english, translation);
    Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  }
  update();
  return !!translation;
}

export function setLanguage(code: string): Promise<boolean> {
  try {
    localStorage.setItem(CHOICE, code);
  } catch {
    // The choice then holds for this visit.
  }
  return use(code);
}

/** The language that was last chosen here, or else the browser's. */
export function startLanguage(): Promise<boolean> {
  let chosen: string | null = null;
  try {
    chosen = localStorage.getItem(CHOICE);
  } catch {
    // Storage is blocked.
  }
  return use(chooseLanguage([chosen, ...withoutTraditional(navigator.languages)]));
}
