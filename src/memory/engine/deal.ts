import { seeded, shuffle, type Random } from '../../shared/random.js';
import { boardForPairs, MAX_TILES, type Board } from './board.js';

/** What the two tiles of a pair show. Tiles that look the same have the same key. */
export type Keys = readonly [string, string];

export interface Tile {
  /** Its pair's place in the deck. */
  readonly pair: number;
  readonly side: 0 | 1;
  readonly shows: string;
  /** What the other side of its pair shows. */
  readonly wants: string;
}

/** One deal in a seed's series. */
export interface Deal {
  readonly seed: string;
  /** Counts from 0. */
  readonly number: number;
  readonly board: Board;
  readonly tiles: readonly Tile[];
  /** The pairs that Next deals last, because they have been on the board. */
  readonly met: readonly number[];
}

export const tilesMatch = (a: Tile, b: Tile): boolean => a.wants === b.shows || b.wants === a.shows;

export function tileOf(deck: readonly Keys[], pair: number, side: 0 | 1): Tile {
  const keys = deck[pair]!;
  return { pair, side, shows: keys[side], wants: keys[1 - side]! };
}

/**
 * The first `count` pairs of `order` that can share a board. Pairs may share one face, as sums
 * share an answer. A longer chain, or a shared twin, would let a legal match strand two tiles.
 */
function compatiblePairs(deck: readonly Keys[], order: Iterable<number>, count: number): number[] {
  const chosen: number[] = [];
  const partners = new Map<string, string[]>();
  const link = (from: string, to: string): unknown =>
    partners.set(from, [...(partners.get(from) ?? []), to]);
  for (const pair of order) {
    if (chosen.length === count) break;
    const [a, b] = deck[pair]!;
    const shared = partners.get(a) ?? partners.get(b) ?? [];
    if (partners.has(a) && partners.has(b)) continue;
    if (shared.some((key) => partners.get(key)!.length > 1)) continue;
    link(a, b);
    link(b, a);
    chosen.push(pair);
  }
  return chosen;
}

/** The largest set of pairs that a board is promised. */
const largestBoard = (deck: readonly Keys[]): number[] =>
  compatiblePairs(deck, deck.keys(), MAX_TILES / 2);

const randomFor = (seed: string, number: number): Random => seeded(`${seed}/${number}`);

function dealBoard(
  deck: readonly Keys[],
  board: Board,
  { seed, number, met }: Omit<Deal, 'board' | 'tiles'>,
): Deal {
  const random = randomFor(seed, number);
  const old = new Set(met);
  const shuffled = shuffle([...deck.keys()], random);
  const order = [
    ...shuffled.filter((pair) => !old.has(pair)),
    ...shuffled.filter((pair) => old.has(pair)),
  ];
  let pairs = compatiblePairs(deck, order, board.pairs);
  // Where pairs share faces, an unlucky order can run out early.
  if (pairs.length < board.pairs) pairs = shuffle(largestBoard(deck), random).slice(0, board.pairs);
  const tiles = pairs.flatMap((pair) => [tileOf(deck, pair, 0), tileOf(deck, pair, 1)]);
  return {
    seed,
    number,
    board,
    tiles: shuffle(tiles, random),
    // A repeat means that the deck has been gone through, and the count starts over.
    met: pairs.some((pair) => old.has(pair)) ? pairs : [...met, ...pairs],
  };
}

/** With no board named, a deck up to this size is dealt whole, and a larger one in part. */
const WHOLE_DECK_PAIRS = 18;
const USUAL_PAIRS = 8;

/** The first deal of a series. The board shrinks to a deck that cannot fill it. */
export function firstDeal(deck: readonly Keys[], seed: string, wanted?: Board): Deal {
  const most = largestBoard(deck).length;
  const pairs = wanted || most <= WHOLE_DECK_PAIRS ? most : USUAL_PAIRS;
  const board = wanted && wanted.pairs <= most ? wanted : boardForPairs(pairs);
  return dealBoard(deck, board, { seed, number: 0, met: [] });
}

/** Start: the same pairs in a new order. */
export function shuffleAgain(deal: Deal): Deal {
  const number = deal.number + 1;
  return { ...deal, number, tiles: shuffle(deal.tiles, randomFor(deal.seed, number)) };
}

/** The next larger level that the deck can fill, or else the same board. */
export function nextBoard(deck: readonly Keys[], deal: Deal, levels: readonly Board[]): Board {
  const most = largestBoard(deck).length;
  const [board = deal.board] = levels
    .filter(({ pairs }) => pairs > deal.board.pairs && pairs <= most)
    .sort((a, b) => a.pairs - b.pairs);
  return board;
}

/** Next: new pairs first, on the next board. */
export const nextDeal = (deck: readonly Keys[], deal: Deal, levels: readonly Board[]): Deal =>
  dealBoard(deck, nextBoard(deck, deal, levels), { ...deal, number: deal.number + 1 });
