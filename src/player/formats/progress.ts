// What a pupil has done so far, in the browser's storage or a learning system's.
// docs/formats.md has the format, which must stay readable for good.
import type { Handout } from '../handout.js';
import { isMark, newMark } from './check.js';

const VERSION = 1;

/** A pair's place in the deck, its number of errors, and the pairs that it was mixed up with. */
export type Trouble = [pair: number, errors: number, ...confusedWith: number[]];

export interface Progress {
  version: number;
  edition: string;
  /** Tells two pupils with one name apart, and two codes of one pupil from those. */
  pupil: string;
  name: string;
  /** A 1 for each pair of the deck that has been found, and a 0 for the others. */
  found: string;
  troubles: Trouble[];
  /** Summed over the boards that were played to their end. */
  matches: number;
  slips: number;
  /** The pupil's own choice, where there is one. */
  faceUp?: boolean;
  /** What the element's `save()` gave, for each way to play. */
  games: { up?: unknown; down?: unknown };
}

/** What `game-over` tells of a board. */
export interface Board {
  slips: number;
  results: { pair: number; found: boolean; errors: number; confusedWith: number[] }[];
}

export const newProgress = ({ edition, pairs }: Handout): Progress => ({
  version: VERSION,
  edition,
  pupil: newMark(),
  name: '',
  found: '0'.repeat(pairs.length),
  troubles: [],
  matches: 0,
  slips: 0,
  games: {},
});

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** Nothing for a record that is damaged, or of another deck. */
export function readProgress(input: unknown, { edition, pairs }: Handout): Progress | undefined {
  const given = Object(input) as Progress;
  const isWhole =
    given.version === VERSION &&
    given.edition === edition &&
    isMark(given.pupil) &&
    typeof given.name === 'string' &&
    typeof given.found === 'string' &&
    given.found.length === pairs.length &&
    [given.matches, given.slips].every(isCount) &&
    Array.isArray(given.troubles) &&
    given.troubles.every((each) => Array.isArray(each) && each.length > 1 && each.every(isCount));
  return isWhole ? { ...given, games: Object(given.games) } : undefined;
}

export function withBoard(progress: Progress, { slips, results }: Board): Progress {
  const found = [...progress.found];
  const troubles = new Map(progress.troubles.map((trouble) => [trouble[0], trouble]));
  for (const { pair, found: isFound, errors, confusedWith } of results) {
    if (isFound) found[pair] = '1';
    if (!errors) continue;
    const [, before = 0, ...others] = troubles.get(pair) ?? [];
    troubles.set(pair, [pair, before + errors, ...new Set([...others, ...confusedWith])]);
  }
  return {
    ...progress,
    found: found.join(''),
    troubles: [...troubles.values()],
    matches: progress.matches + results.filter((result) => result.found).length,
    slips: progress.slips + slips,
  };
}

export const countFound = ({ found }: Progress): number => found.split('1').length - 1;

export const isThrough = ({ found }: Progress): boolean => !found.includes('0');
