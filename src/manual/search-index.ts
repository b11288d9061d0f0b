// Finds sections of the manual. The build writes them to search.json.
import MiniSearch from 'minisearch';

interface Section {
  /** Its address. */
  id: string;
  page: string;
  title: string;
  text: string;
  /** The attributes, events and the like that it explains. */
  names: string;
}

export interface Hit extends Omit<Section, 'text' | 'names'> {
  /** The words around the first match. Every second item is a match. */
  excerpt: string[];
}

export type Search = (query: string) => Hit[];

export const MOST_HITS = 12;
const LETTERS_BEFORE = 40;
/** More than the two lines that show. */
const EXCERPT_LENGTH = 240;

const WEIGHTS = [
  // These pages name everything, and are seldom what a reader is after.
  [/^(changelog|contributing|formats|performance)/, 0.3],
  // Most who ask for a name that both games have mean Memory's.
  [/^under-over-seven/, 0.5],
] as const;

/** Code marks such as < and = also part words, so that `memory-game` finds `<memory-game>`. */
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** As words, but a name such as `game-over` stays whole: its parts are on every page. */
const namesOf = (text: string): string[] =>
  text.match(/[\p{L}\p{M}\p{N}]+(-[\p{L}\p{M}\p{N}]+)*/gu) ?? [];

const tokenize = (text: string): string[] => [
  ...wordsOf(text),
  ...namesOf(text).filter((name) => name.includes('-')),
];

function excerptOf(text: string, terms: string[]): string[] {
  // Terms hold only letters, digits and hyphens, so none needs escaping.
  const pattern = new RegExp(`\\b(${terms.join('|')})\\b`, 'i');
  const start = text.lastIndexOf(' ', text.search(pattern) - LETTERS_BEFORE) + 1;
  return `${start ? '… ' : ''}${text.slice(start, start + EXCERPT_LENGTH)}`.split(pattern);
}

export async function loadSearch(): Promise<Search> {
  const response = await fetch('search.json', { cache: 'no-cache' });
  const index = new MiniSearch<Section>({
    fields: ['page', 'title', 'names', 'text'],
    storeFields: ['page', 'title', 'text'],
    tokenize,
    searchOptions: {
      boost: { title: 5, names: 4, page: 1.5 },
      combineWith: 'AND',
      prefix: true,
      tokenize: wordsOf,
      boostDocument: (id: string) => WEIGHTS.find(([pages]) => pages.test(id))?.[1] ?? 1,
    },
  });
  index.addAll(await response.json());
  return (query) => {
    const named = index.search(query, { tokenize: namesOf });
    const exact = named.length ? named : index.search(query);
    // A slip of the keys is only a last resort, or "timer" would find every "time".
    const found = exact.length ? exact : index.search(query, { fuzzy: 0.2 });
    return found.slice(0, MOST_HITS).map(({ id, page, title, text, terms }) => ({
      id,
      page,
      title,
      excerpt: excerptOf(text, terms),
    }));
  };
}
