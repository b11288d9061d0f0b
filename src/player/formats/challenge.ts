// A score to beat, and the deal that it was made on. docs/formats.md has the format.
import { boardOfSize, MAX_TILES } from '../../memory/authoring.js';
import type { Handout } from '../handout.js';
import { CHECK_LENGTH, checkOf } from './check.js';
import { idsOf } from './ids.js';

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
  const named = pairs.map((pair) => ids[pair]).join('');
  const laid = tiles.map((tile) => tile.toString(16).padStart(2, '0')).join('');
  const text = [VERSION, tries, columns, rows, named, laid].join('-');
  return text + checkOf(text);
}

const SHAPE = /^1-([1-9]\d{0,5})-(\d+)-(\d+)-((?:[\dA-Z]{6})+)-((?:[\da-f]{2}){2,})$/;

export function readChallenge(
  data: string,
  handout: Handout,
): Challenge | 'damaged' | 'newer' | 'changed' {
  const text = data.slice(0, -CHECK_LENGTH);
  if (parseInt(text) > VERSION) return 'newer';
  const parts = text + checkOf(text) === data && SHAPE.exec(text);
  if (!parts) return 'damaged';
  const [tries = 0, columns = 0, rows = 0] = parts.slice(1, 4).map(Number);
  const ids = parts[4]!.match(/.{6}/g)!;
  const tiles = parts[5]!.match(/../g)!.map((digits) => parseInt(digits, 16));
  const isWhole =
    [ids, tiles].every((list) => new Set<unknown>(list).size === list.length) &&
    tiles.every((tile) => tile < tiles.length) &&
    tiles.length <= Math.min(columns * rows, MAX_TILES) &&
    boardOfSize(columns, rows);
  if (!isWhole) return 'damaged';
  const deck = idsOf(handout);
  const pairs = ids.map((id) => deck.indexOf(id));
  const each = handout.options.triples ? 3 : 2;
  if (pairs.includes(-1) || tiles.length !== pairs.length * each) return 'changed';
  return { tries, columns, rows, pairs, tiles };
}
