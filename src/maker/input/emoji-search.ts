// A search of the emoji's names and keywords, for what has been typed so far.
import { loadNames, type Named } from './emoji-files.js';
import { loose, plain, singularsOf, withoutArticle } from './word-forms.js';

const MAX_HITS = 60;

/** These scripts put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export interface Hit {
  emoji: string;
  name: string;
  lang: string;
  /** 0 is the best. */
  rank: number;
}

export type Search = (query: string) => Hit[];

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export function searchFor(entries: Named[], lang: string): Search {
  const index = entries.map(([emoji, ...texts]) => {
    const terms = texts.map((text) => loose(plain(text, lang)));
    return { emoji, name: texts[0], terms, own: wordsOf(terms[0]!), all: terms.flatMap(wordsOf) };
  });

  return (query) => {
    const whole = plain(query, lang);
    const bare = withoutArticle(whole, lang);
    const forms = [whole, bare].map(loose);
    const singulars = singularsOf(bare, lang).map(loose);
    const typed = wordsOf(loose(bare));
    const begins = (words: string[]): boolean =>
      typed.every((part) =>
        words.some((word) => (UNSPACED.test(part) ? word.includes(part) : word.startsWith(part))),
      );
    if (!typed.length) return [];
    return index.flatMap(({ emoji, name, terms, own, all }) => {
      const rank = [
        forms.includes(terms[0]!),
        singulars.includes(terms[0]!),
        typed.every((part) => own.includes(part)),
        begins(own),
        terms.some((term) => forms.includes(term)),
        terms.some((term) => singulars.includes(term)),
        begins(all),
      ].indexOf(true);
      return rank < 0 ? [] : { emoji, name, lang, rank };
    });
  };
}

/** Each emoji once, the best first. Of two that are as good, the earlier language's comes first. */
export function searchAll(searches: Search[], query: string): Hit[] {
  const hits = searches.flatMap((search) => search(query));
  const best = new Map<string, Hit>();
  for (const hit of hits.sort((one, other) => one.rank - other.rank))
    if (!best.has(hit.emoji)) best.set(hit.emoji, hit);
  return [...best.values()].slice(0, MAX_HITS);
}

export const loadSearch = async (lang: string): Promise<Search> =>
  searchFor(await loadNames(lang), lang);
