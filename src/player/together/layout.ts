// From a deal's entry to the engine's game.
import {
  boardForPairs,
  compatiblePairs,
  keyOf,
  keysBySide,
  MAX_TILES,
  newGame,
  tileOf,
} from '../../memory/authoring.js';
import type { Game, Keys, Pair } from '../../memory/authoring.js';
import type { Options } from '../options.js';
import type { DealMove } from './entries.js';

export const tilesEach = ({ triples }: Options): number => (triples ? 3 : 2);

const plainKeys = ({ a, b = a, c = a }: Pair, options: Options): Keys =>
  [a, b, c].slice(0, tilesEach(options)).map(keyOf) as unknown as Keys;

const keysOf = (pair: Pair, options: Options): Keys =>
  options.sides ? keysBySide(plainKeys(pair, options)) : plainKeys(pair, options);

/** Up to `count` of these pairs, from the first on, that the element would keep and one board can hold. */
export function playablePairs(pairs: Pair[], options: Options, count: number): Pair[] {
  const ids = new Set<string>();
  const kept = pairs.filter((pair) => {
    const id = [...plainKeys(pair, options)].sort().join();
    const lacksSide = !!options.triples && !!pair.b && !pair.c;
    return !lacksSide && !ids.has(id) && ids.add(id);
  });
  const keys = kept.map((pair) => keysOf(pair, options));
  return compatiblePairs(keys, keys.keys(), count).map((place) => kept[place]!);
}

/** Nothing unless each tile lies there once, and the board can always be cleared. */
export function gameOf({ number, handout, tiles }: DealMove): Game | undefined {
  const { pairs, options } = handout;
  const each = tilesEach(options);
  const count = pairs.length * each;
  if (count > MAX_TILES || tiles.length !== count) return undefined;
  if (new Set(tiles).size < count || Math.max(...tiles) >= count) return undefined;
  if (playablePairs(pairs, options, pairs.length).length < pairs.length) return undefined;
  const keys = pairs.map((pair) => keysOf(pair, options));
  const deal = {
    seed: '',
    number,
    board: boardForPairs(pairs.length, each),
    tiles: tiles.map((tile) => tileOf(keys, Math.floor(tile / each), tile % each)),
    met: [],
  };
  const way = { faceUp: !!options['face-up'], sides: !!options.sides };
  return newGame(deal, { ...way, players: 2, limit: 0 });
}
