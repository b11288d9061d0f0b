// Finds emoji for words, by the names that Unicode's CLDR gives them in each language.
import { isTraditionalChinese } from '../words/chinese.js';
import COLUMN_LANGUAGES from './column-languages.json' with { type: 'json' };
import { loadNames, type Named } from './emoji-files.js';
import {
  alternativesOf,
  isOtherWord,
  loose,
  plain,
  singularsOf,
  withoutArticle,
} from './word-forms.js';

const MAX_CHOICES = 8;

export type Found = [emoji: string, name: string];

export interface Offer {
  /** The one emoji whose name is the word. */
  exact?: string;
  /** With that first. */
  choices: Found[];
}

export type Finder = (word: string) => Offer;

/** The language whose names serve a column, if any does. */
export function emojiLanguage(tag: string): string | undefined {
  if (isTraditionalChinese(tag)) return 'zh-Hant';
  const code = tag
    .toLowerCase()
    .split(/[-_]/)[0]!
    .replace(/^n[bn]$/, 'no');
  return COLUMN_LANGUAGES.find((each) => each === code);
}

/**
 * "Bank" is exactly 🏦, but not beside "bench". So a word's emoji is sure only if its partner, where
 * it has one, names that too.
 * @param checks A finder for each language that the partner may be in.
 */
export const isSure = ({ exact }: Offer, partner: string, checks: Finder[]): boolean =>
  !!exact &&
  (!partner || checks.some((check) => check(partner).choices.some(([emoji]) => emoji === exact)));

export function finderFor(entries: Named[], lang: string): Finder {
  type Index = Map<string, Found[]>;
  const [byName, byKeyword, byLooseName]: [Index, Index, Index] = [new Map(), new Map(), new Map()];
  const put = (index: Index, word: string, found: Found): unknown =>
    index.get(word)?.push(found) ?? index.set(word, [found]);
  for (const [emoji, name, ...keywords] of entries) {
    put(byName, plain(name, lang), [emoji, name]);
    put(byLooseName, loose(plain(name, lang)), [emoji, name]);
    for (const word of keywords) put(byKeyword, plain(word, lang), [emoji, name]);
  }

  function relatedTo(form: string): Found[] {
    // A name that holds the word is likelier to show it than one that only relates to it.
    const holds = ([, name]: Found): number => +plain(name, lang).includes(form);
    return [...(byKeyword.get(form) ?? [])].sort((one, other) => holds(other) - holds(one));
  }

  return (text) => {
    const word = plain(text, lang);
    const forms = [word, withoutArticle(word, lang)];
    const named = forms.map((form) => byName.get(form)).find(Boolean) ?? [];
    // These may be another word altogether, so they are offered and never chosen.
    const guesses = alternativesOf(word)
      .map((form) => withoutArticle(form, lang))
      .flatMap((form) => [form, ...singularsOf(form, lang)]);
    const alike = named.length ? [] : guesses.flatMap((form) => byLooseName.get(loose(form)) ?? []);
    const related = [...forms, ...guesses].flatMap(relatedTo);
    const isExact = named.length === 1 && !isOtherWord(word, lang);
    return {
      exact: isExact ? named[0]![0] : undefined,
      choices: [...new Map([...named, ...alike, ...related])].slice(0, MAX_CHOICES),
    };
  };
}

export const loadEmoji = async (lang: string): Promise<Finder> =>
  finderFor(await loadNames(lang), lang);
