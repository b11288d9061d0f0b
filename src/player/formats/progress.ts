// What a pupil has done so far, in the browser's storage or a learning system's.
// docs/formats.md has the format, which must stay readable for good.
import type { Result } from '../../memory/authoring.js';
import type { Handout } from '../handout.js';
import { isMark, newMark } from './check.js';
import { ID_LENGTH, idsOf } from './ids.js';

const VERSION = 1;

/** A pair's place in the deck, its number of errors, and the pairs that it was mixed up with. */
export type Trouble = [pair: number, errors: number, ...confusedWith: number[]];

/** `errors` has a number for each pair of the board, in the deck's order. */
type Counted = [id: string, matches: number, slips: number, ...errors: number[]];

/** One for each way to play, and for each the one that Undo brings back. */
const MAX_COUNTED = 4;

/** Only in a game that comes in rounds. The lists hold places in the deck. */
export interface Rounds {
  /** The passes through the deck before this one, and the rounds of this one that have ended. */
  pass: number;
  done: number;
  /** The board that ended last, so that it counts once in two tabs. */
  last: string;
  /** The pairs that have yet to come back in this pass. */
  again: number[];
  /** The pupil's date when last playing, what was mixed up on it, and what is left of earlier days. */
  day: string;
  hard: number[];
  due: number[];
  /** Each team's pairs in this pass. */
  won: number[];
  /** In the first pass, a pair for each of its errors that came on its return, and so cost nothing. */
  spared?: number[];
}

export interface Progress {
  version: number;
  edition: string;
  /** Tells two pupils with one name apart, and two codes of one pupil from those. */
  pupil: string;
  name: string;
  /** A 1 for each pair of the deck that was on a cleared board, and a 0 for the others. */
  found: string;
  /** Those of every pass through the deck. */
  troubles: Trouble[];
  /** Grows with each cleared board, and so tells the later of two codes. It is part of no score. */
  matches: number;
  slips: number;
  /** What the last boards have added, so that one which is played on, or in two tabs, counts once. */
  counted: Counted[];
  /** The pupil's own choice, where there is one. */
  faceUp?: boolean;
  /** What the element's `save()` gave, for each way to play. */
  games: { up?: unknown; down?: unknown };
  /** The pairs' ids in a row, by which another edition of the deck finds them again. */
  ids?: string;
  /** When it was stored, in milliseconds since 1970. */
  saved?: number;
  /** What earlier passes through the deck have come to: their `found`, and the best score. */
  earlier?: string;
  best?: number;
  rounds?: Rounds;
  /** Where results are asked for: as in a `Result`, over all passes and unfinished boards. */
  reached?: string;
  step?: number;
  isFinished?: boolean;
}

/** A board, as far as it has been played. */
export interface Board {
  id: string;
  isCleared: boolean;
  slips: number;
  results: Result[];
}

export const newProgress = ({ edition, pairs }: Pick<Handout, 'edition' | 'pairs'>): Progress => ({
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

function areRounds(input: unknown, pairs: number): boolean {
  const { pass, done, last, day, again, hard, due, won, spared = [] } = Object(input) as Rounds;
  const areCounts = (list: unknown, limit = Infinity): boolean =>
    Array.isArray(list) && list.every((value) => isCount(value) && value < limit);
  return (
    [last, day].every((each) => typeof each === 'string') &&
    [[pass, done], won].every((list) => areCounts(list)) &&
    [again, hard, due, spared].every((list) => areCounts(list, pairs))
  );
}

/** Changes each of the rounds' lists of pairs. */
export const mapRounds = (
  rounds: Rounds | undefined,
  map: (pairs: number[]) => number[],
): Rounds | undefined =>
  rounds && {
    ...rounds,
    again: map(rounds.again),
    hard: map(rounds.hard),
    due: map(rounds.due),
    spared: rounds.spared && map(rounds.spared),
  };

/** A record of any deck, or nothing if it is damaged. */
export function readAnyProgress(input: unknown): Progress | undefined {
  const given = Object(input) as Progress;
  const { ids, saved = 0, earlier = '', best = 0, reached = '', step = 0 } = given;
  const isTrouble = (each: unknown): boolean =>
    Array.isArray(each) &&
    each.length > 1 &&
    each.every((value, at) => isCount(value) && (at === 1 || value < given.found.length));
  const isWhole =
    given.version === VERSION &&
    isMark(given.pupil) &&
    [given.name, given.found, earlier, reached].every((each) => typeof each === 'string') &&
    (!ids || (typeof ids === 'string' && ids.length === given.found.length * ID_LENGTH)) &&
    [given.matches, given.slips, saved, best, step].every(isCount) &&
    Array.isArray(given.counted) &&
    given.counted.every((each) => Array.isArray(each) && each.slice(1).every(isCount)) &&
    Array.isArray(given.troubles) &&
    given.troubles.every(isTrouble) &&
    (given.rounds === undefined || areRounds(given.rounds, given.found.length));
  return isWhole ? { ...given, games: Object(given.games) } : undefined;
}

/** Nothing for a record that is damaged, or of another deck. */
export function readProgress(input: unknown, { edition, pairs }: Handout): Progress | undefined {
  const progress = readAnyProgress(input);
  const isOfDeck = progress?.edition === edition && progress.found.length === pairs.length;
  return isOfDeck ? progress : undefined;
}

/** As it is stored. It is later than the one it was made from, even if the clock is behind. */
export const stamped = (progress: Progress, handout: Handout): Progress => ({
  ...progress,
  ids: progress.ids ?? idsOf(handout).join(''),
  saved: Math.max(Date.now(), (progress.saved ?? 0) + 1),
});

export function withBoard(progress: Progress, { id, isCleared, slips, results }: Board): Progress {
  const [, ...before] = progress.counted.find(([each]) => each === id) ?? [];
  // In the order of `Counted`. Another tab may have got further with the same board.
  const counts = [isCleared ? results.length : 0, slips, ...results.map(({ errors }) => errors)];
  const now = counts.map((count, at) => Math.max(count, before[at] ?? 0));
  const added = now.map((count, at) => count - (before[at] ?? 0));
  const [matches = 0, newSlips = 0, ...errors] = added;

  const found = [...progress.found];
  const troubles = new Map(progress.troubles.map((trouble) => [trouble[0], trouble]));
  results.forEach(({ pair, errors: onBoard, confusedWith }, at) => {
    if (isCleared) found[pair] = '1';
    if (!onBoard) return;
    // Another tab's errors may be as many and yet be other ones, so a mix-up is always noted.
    const [, soFar = 0, ...others] = troubles.get(pair) ?? [];
    const sum = Math.max(soFar + errors[at]!, onBoard);
    troubles.set(pair, [pair, sum, ...new Set([...others, ...confusedWith])]);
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

/** Progress from before `reached` was kept tells it by its cleared boards and its errors. */
export function reachedOf({ reached = '', found, earlier = '', troubles }: Progress): string {
  const missed = new Set(troubles.map(([pair]) => pair));
  const of = (flag: string, pair: number): number => {
    if (flag === '1' || earlier[pair] === '1' || reached[pair] === '2') return 2;
    return Number(missed.has(pair) || reached[pair] === '1');
  };
  return [...found].map(of).join('');
}

/** Notes the pairs of a board that she has begun, whether or not she finishes it. */
export function withReached(progress: Progress, { results }: Board): Progress {
  const reached = [...reachedOf(progress)];
  for (const { pair, found } of results)
    if (reached[pair] !== '2') reached[pair] = found ? '2' : '1';
  return { ...progress, reached: reached.join('') };
}

export const countFound = ({ found }: Progress): number => found.split('1').length - 1;

export const isThrough = ({ found }: Progress): boolean => !found.includes('0');

/** Of a pass that is through. Each pair counts once, however often it was dealt. */
export const scoreOf = ({ found, slips }: Progress): number =>
  Math.round((100 * found.length) / (found.length + slips));

/** The best score of the passes that are through, if one is. */
export const bestOf = (progress: Progress): number | undefined =>
  isThrough(progress) ? Math.max(scoreOf(progress), progress.best ?? 0) : progress.best;

/** Starts the deck again, for a better score. What was mixed up stays known. */
export const withNewPass = (progress: Progress): Progress => ({
  ...progress,
  found: '0'.repeat(progress.found.length),
  slips: 0,
  earlier: progress.found,
  best: bestOf(progress),
});
