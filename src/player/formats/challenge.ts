// A score to beat, and the deal that it was made on. docs/formats.md has the format.
import { boardOfSize, MAX_TILES } from '../../memory/authoring.js';
import type { Handout } from '../handout.js';
import { idsOf } from './ids.js';
import { pack, unpack } from './packing.js';

const VERSION = 1;

export interface Challenge {
  tries: number;
  columns: number;
  rows: number;
  /** The places of the board's pairs in the deck. */
  pairs: number[];
  /** In board order: the place in `pairs` times the tiles of a pair, plus the side. */
  tiles: number[];
}

/** It names the pairs by their ids, so that an edit of the other pairs does not spoil it. */
export function writeChallenge(challenge: Challenge, handout: Handout): string {
  const { tries, columns, rows, pairs, tiles } = challenge;
  const ids = idsOf(handout);
  return pack([VERSION, tries, columns, rows, pairs.map((pair) => ids[pair]), tiles]);
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) > 0;

export function readChallenge(
  data: string,
  handout: Handout,
): Challenge | 'damaged' | 'newer' | 'changed' {
  const found = unpack(data);
  const content = typeof found !== 'string' && Array.isArray(found.value) ? found.value : [];
  const [version, tries, columns, rows, ids, tiles] = content;
  if (version > VERSION) return 'newer';
  const isWhole =
    [version, tries, columns, rows].every(isCount) &&
    [ids, tiles].every((list) => Array.isArray(list) && new Set(list).size === list.length) &&
    tiles.every((tile: number) => Number.isInteger(tile) && tile in tiles) &&
    tiles.length > 1 &&
    tiles.length <= Math.min(columns * rows, MAX_TILES) &&
    boardOfSize(columns, rows);
  if (!isWhole) return 'damaged';
  const deck = idsOf(handout);
  const pairs: number[] = ids.map((id: string) => deck.indexOf(id));
  const each = handout.options.triples ? 3 : 2;
  if (pairs.includes(-1) || tiles.length !== pairs.length * each) return 'changed';
  return { tries, columns, rows, pairs, tiles };
}
