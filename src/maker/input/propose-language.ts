// Tells a column's language from its words, by which language's emoji are named with most of them.
import { oncePer } from '../cache.js';
import type { Row, Side } from '../project.js';
import { fetchPart } from './emoji-files.js';
import { plain, singularsOf, withoutArticle } from './word-forms.js';

/** More would tell no more. */
const SAMPLE = 200;
/** "Gift" and "Rock" are English and German, so a few words are no evidence. */
const LEAST_KNOWN = 3;
/** Any language knows a few words of any other. */
const LEAST_SHARE = 0.3;
/** Spanish knows many words of Portuguese. The runner-up may know this share of what the best does. */
const CLOSEST = 0.7;

/** For each language, its words with spaces between them. */
type Vocabularies = Record<string, string>;

const setsOf = oncePer((vocabularies: Vocabularies) =>
  Object.entries(vocabularies).map(([lang, words]) => ({ lang, known: new Set(words.split(' ')) })),
);

/** Nothing unless the evidence is clear. */
export function languageOf(words: string[], vocabularies: Vocabularies): string | undefined {
  const [best, next] = setsOf(vocabularies)
    .map(({ lang, known }) => {
      const isKnown = (text: string): boolean => {
        const word = withoutArticle(plain(text, lang), lang);
        return [word, ...singularsOf(word, lang)].some((form) => known.has(form));
      };
      return { lang, count: words.filter(isKnown).length };
    })
    .sort((one, other) => other.count - one.count);
  const { lang, count } = best!;
  const isClear =
    count >= Math.max(LEAST_KNOWN, words.length * LEAST_SHARE) &&
    next!.count <= Math.min(count - 2, count * CLOSEST);
  return isClear ? lang : undefined;
}

/** Nothing if the words do not tell, or if the vocabularies do not load: she can still choose. */
export async function proposeLanguage(rows: Row[], side: Side): Promise<string | undefined> {
  const texts = rows
    .map((row) => row[side].text?.trim() ?? '')
    .filter((text) => /\p{L}/u.test(text));
  // A card may have an emoji on a line above its word.
  const words = [...new Set(texts)].slice(0, SAMPLE).map((text) => text.split('\n').at(-1)!);
  if (words.length < LEAST_KNOWN) return undefined;
  const vocabularies = await fetchPart<Vocabularies>('vocabularies').catch(() => undefined);
  return vocabularies && languageOf(words, vocabularies);
}
