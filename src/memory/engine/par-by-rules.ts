// Par under face-up play, sides and triples. It is apart from par.ts, which every game needs.
import { seeded, shuffle, type Random } from '../../shared/random.js';
import { tilesPerPair } from './deal.js';
import { par } from './par.js';
import type { Game } from './rules.js';

/** So many tiles are dealt in all, which puts the mean within about 0.5% of the true one. */
const SAMPLE_TILES = 40_000;

/** The tries of one perfect memory. Without `sides`, all unseen tiles are in one heap. */
function playPerfectly(pairs: number, tilesEach: number, sides: boolean, random: Random): number {
  const deck = Array.from({ length: pairs }, (_, pair) => pair);
  const bySide = Array.from({ length: tilesEach }, () => deck);
  const heaps = (sides ? bySide : [bySide.flat()]).map((heap) => shuffle(heap, random));
  /** For each pair, the heaps that its tiles have come from so far. */
  const seen = deck.map((): number[][] => []);
  const isKnown = (pair: number): boolean => seen[pair]!.length === tilesEach;

  /** Turns a new tile. The largest heap is the likeliest to hold a known tile's partner. */
  function turn(among: number[][]): number {
    const heap = among.reduce((a, b) => (b.length > a.length ? b : a));
    const pair = heap.pop()!;
    seen[pair]!.push(heap);
    return pair;
  }

  let misses = 0;
  while (heaps.some((heap) => heap.length)) {
    const sought = turn(heaps);
    const lacking = (heap: number[]): boolean => !sides || !seen[sought]!.includes(heap);
    while (!isKnown(sought) && turn(heaps.filter(lacking)) === sought);
    if (!isKnown(sought)) misses++;
  }
  return pairs + misses;
}

const worked = new Map<string, number>();

/** The mean score of a perfect memory on a game's board, under its rules. */
export function parOf({ deal, rules: { faceUp, sides = false } }: Game): number {
  const { pairs } = deal.board;
  const tilesEach = tilesPerPair(deal);
  if (faceUp) return pairs;
  if (!sides && tilesEach === 2) return par(pairs);

  // Triples with sides have too many states to solve, and one method serves all three mixes.
  const name = [pairs, tilesEach, sides].join();
  if (!worked.has(name)) {
    const random = seeded(name);
    const games = Math.ceil(SAMPLE_TILES / deal.tiles.length);
    let tries = 0;
    for (let game = 0; game < games; game++)
      tries += playPerfectly(pairs, tilesEach, sides, random);
    worked.set(name, tries / games);
  }
  return worked.get(name)!;
}
