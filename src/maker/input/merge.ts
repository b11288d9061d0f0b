// What a list adds to a game that may already have some of it.
import { LABELS, type Options } from '../../player/index.js';
import { pairKey, pairOf } from '../deck.js';
import { hashOf } from '../hash.js';
import { langOf, type Project, type Row } from '../project.js';
import { sizeFor, type List } from './list.js';

export interface Merge {
  fresh: Row[];
  /** How many of the others the game has had, and no longer has. */
  withheld: number;
  seen: string[];
}

/** What a row shows, with the names of its files, whichever way round. */
export function keyOf(row: Row): string {
  const pair = pairOf(row, { triples: 'true' });
  return pair ? pairKey(pair) : '';
}

export const turned = (row: Row): Row => ({ ...row, a: row.b, b: row.a });

/** Whether the game's sides are the other way round, by their languages or by the words they share. */
function isReversed(game: Row[], list: Row[]): boolean {
  const [first, second] = (['a', 'b'] as const).map((side) => langOf(list, side));
  if (first && second && first !== second && langOf(game, 'a')) return first === langOf(game, 'b');
  const shared = (side: 'a' | 'b'): number => {
    const texts = new Set(game.map((row) => row[side].text));
    return list.filter(({ a }) => a.text && texts.has(a.text)).length;
  };
  return !shared('a') && shared('b') > 1;
}

/**
 * An author who has mended a list adds all of it again, and may have mended rows here too.
 * @param again Also takes the rows that a list has brought before, and the game no longer has.
 */
export function merge(project: Project, rows: Row[], again = false): Merge {
  const [held, seen] = [new Set(project.rows.map(keyOf)), new Set(project.seen)];
  const keyed = rows.map((row) => {
    const key = keyOf(row);
    return { row, key, mark: hashOf(key, 10) };
  });
  const lacking = keyed.filter(({ key }) => !held.has(key));
  // A list of which the game has nothing is not the old list: she has typed those pairs anew.
  const takesAll = again || lacking.length === rows.length;
  const fresh = lacking.filter(({ mark }) => takesAll || !seen.has(mark)).map(({ row }) => row);
  return {
    fresh: isReversed(project.rows, rows) ? fresh.map(turned) : fresh,
    withheld: lacking.length - fresh.length,
    seen: [...new Set([...seen, ...keyed.map(({ mark }) => mark)])],
  };
}

/** A game's options with what a list says of them. A later list leaves the game's ways as they are. */
export function optionsWith({ rows, options }: Project, list: List, back?: string): Options {
  const { pairs, labels, file } = list;
  const { pairsPerDeal = Infinity, wholePictures } = file;
  const first: Options = {
    ...Object.fromEntries(LABELS.map((name, at) => [name, labels[at]])),
    'back-image': back,
    size: pairsPerDeal < pairs.length ? sizeFor(pairsPerDeal) : '',
    fit: wholePictures ? 'contain' : '',
  };
  // Third cards would otherwise be kept out of sight.
  const own = { ...(!rows.length && first), triples: pairs.some(({ c }) => c) ? 'true' : '' };
  return { ...options, ...Object.fromEntries(Object.entries(own).filter(([, value]) => value)) };
}
