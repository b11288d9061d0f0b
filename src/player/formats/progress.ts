// What a pupil has done so far, in the browser's storage or a learning system's.
// docs/formats.md has the format, which must stay readable for good.
import type { Result } from '../../memory/authoring.js';
import type { Handout } from '../handout.js';
import { isMark, newMark } from './check.js';

const VERSION = 1;

/** A pair's place in the deck, its number of errors, and the pairs that it was mixed up with. */
export type Trouble = [pair: number, errors: number, ...confusedWith: number[]];

/** `errors` has a number for each pair of the board, in the deck's order. */
type Counted = [id: string, matches: number, slips: number, ...errors: number[]];

/** One for each way to play, and for each the one that Undo brings back. */
const MAX_COUNTED = 4;

export interface Progress {
  version: number;
  edition: string;
  /** Tells two pupils with one name apart, and two codes of one pupil from those. */
  pupil: string;
  name: string;
  /** A 1 for each pair of the deck that was on a cleared board, and a 0 for the others. */
  found: string;
  troubles: Trouble[];
  /** The pairs of all cleared boards, and the slips of all boards. */
  matches: number;
  slips: number;
  /** What the last boards have added, so that one which is played on, or in two tabs, counts once. */
  counted: Counted[];
  /** The pupil's own choice, where there is one. */
  faceUp?: boolean;
  /** What the element's `save()` gave, for each way to play. */
  games: { up?: unknown; down?: unknown };
}

/** A board, as far as it has been played. */
export interface Board {
  id: string;
  isCleared: boolean;
  slips: number;
  results: Result[];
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
  counted: [],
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
    Array.isArray(given.counted) &&
    given.counted.every((each) => Array.isArray(each) && each.slice(1).every(isCount)) &&
    Array.isArray(given.troubles) &&
    given.troubles.every((each) => Array.isArray(each) && each.length > 1 && each.every(isCount));
  return isWhole ? { ...given, games: Object(given.games) } : undefined;
}

export function withBoard(progress: Progress, { id, isCleared, slips, results }: Board): Progress {
  const [, ...before] = progress.counted.find(([each]) => each === id) ?? [];
  // In the order of `Counted`. Another tab may have got further with the same board.
  const counts = [isCleared ? results.length : 0, slips, ...results.map(({ errors }) => errors)];
  const now = counts.map((count, at) => Math.max(count, before[at] ?? 0));
  const added = now.map((count, at) => count - (before[at] ?? 0));
  const [matches = 0, newSlips = 0, ...errors] = added;

  const found = [...progress.found];
  const troubles = new Map(progress.troubles.map((trouble) => [trouble[0], trouble]));
  results.forEach(({ pair, confusedWith }, at) => {
    if (isCleared) found[pair] = '1';
    if (!errors[at]) return;
    const [, soFar = 0, ...others] = troubles.get(pair) ?? [];
    troubles.set(pair, [pair, soFar + errors[at], ...new Set([...others, ...confusedWith])]);
  });
  const others = progress.counted.filter(([each]) => each !== id);
  return {
    ...progress,
    found: found.join(''),
    troubles: [...troubles.values()],
    matches: progress.matches + matches,
    slips: progress.slips + newSlips,
    counted: [...others, [id, ...now] as Counted].slice(-MAX_COUNTED),
  };
}

export const countFound = ({ found }: Progress): number => found.split('1').length - 1;

export const isThrough = ({ found }: Progress): boolean => !found.includes('0');
