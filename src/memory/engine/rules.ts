import { tilesMatch, type Deal } from './deal.js';

export interface Rules {
  readonly players: number;
  /** Milliseconds that a game may last, or 0 for as long as it takes. */
  readonly limit: number;
}

export interface Find {
  readonly player: number;
  /** The pair that the two tiles made, which with shared faces may not be the tile's own. */
  readonly pair: number;
  /** The first pair found is 1. */
  readonly number: number;
}

export interface Game {
  readonly deal: Deal;
  readonly rules: Rules;
  readonly preview: 'none' | 'showing' | 'shown';
  /** Every tile turned so far, in order. */
  readonly picks: readonly number[];
  /** The tiles of the open try. Two are a miss that is still showing. */
  readonly up: readonly number[];
  /** For each tile, how it was matched. */
  readonly finds: readonly (Find | null)[];
  readonly turn: number;
  readonly misses: number;
  readonly slips: number;
  /** Milliseconds of play. */
  readonly elapsed: number;
}

export type TileStatus = 'down' | 'up' | 'matched';

/** The try that the board shows. */
export interface Try {
  /** `open` has one tile, or none before the first pick and after a miss has turned back. */
  readonly outcome: 'open' | 'miss' | 'match';
  /** In the order that they were picked. */
  readonly tiles: readonly number[];
  /** Whose try it is. After a miss, that is no longer whose turn it is. */
  readonly player: number;
}

export const newGame = (
  deal: Deal,
  rules: Rules = { players: 1, limit: 0 },
  preview = false,
): Game => ({
  deal,
  rules,
  preview: preview ? 'showing' : 'none',
  picks: [],
  up: [],
  finds: deal.tiles.map(() => null),
  turn: 0,
  misses: 0,
  slips: 0,
  elapsed: 0,
});

/** The number of tries. */
export const scoreOf = (game: Game): number => Math.floor(game.picks.length / 2);

/** The pairs found by all players together. */
export const foundOf = (game: Game): number => scoreOf(game) - game.misses;

export const pairsOf = (game: Game, player: number): number =>
  game.finds.filter((find) => find?.player === player).length / 2;

export function endingOf({ finds, rules, elapsed }: Game): 'cleared' | 'timeout' | undefined {
  if (!finds.includes(null)) return 'cleared';
  return rules.limit && elapsed >= rules.limit ? 'timeout' : undefined;
}

export function phaseOf(game: Game): 'preview' | 'ready' | 'playing' | 'over' {
  if (game.preview === 'showing') return 'preview';
  return endingOf(game) ? 'over' : game.picks.length ? 'playing' : 'ready';
}

export function lastTry({ picks, up, finds, turn, rules: { players } }: Game): Try {
  if (up.length > 1) return { outcome: 'miss', tiles: up, player: (turn + players - 1) % players };
  const found = picks.length > 0 && finds[picks.at(-1)!];
  return { outcome: found ? 'match' : 'open', tiles: found ? picks.slice(-2) : up, player: turn };
}

export function statusOf(game: Game, index: number): TileStatus {
  if (game.finds[index]) return 'matched';
  return game.preview === 'showing' || game.up.includes(index) ? 'up' : 'down';
}

/** Could memory have avoided this miss? `game` is as it was before the second tile. */
function isSlip({ deal, finds, picks, preview }: Game, first: number, second: number): boolean {
  const tiles = deal.tiles;
  const isPartner = (index: number): boolean =>
    index !== first && !finds[index] && tilesMatch(tiles[first]!, tiles[index]!);
  return preview === 'shown' || picks.includes(second) || picks.some(isPartner);
}

/** Turns a tile, closing any miss first. Gives back the same game if the tile cannot turn. */
export function pick(game: Game, index: number): Game {
  const { outcome, tiles } = lastTry(game);
  const first = outcome === 'open' ? tiles[0] : undefined;
  const open = game.preview !== 'showing' && !endingOf(game);
  if (!open || game.finds[index] !== null || index === first) return game;

  const picks = [...game.picks, index];
  if (first === undefined) return { ...game, picks, up: [index] };

  const a = game.deal.tiles[first]!;
  const b = game.deal.tiles[index]!;
  if (tilesMatch(a, b)) {
    const { pair } = a.wants === b.shows ? a : b;
    const find = { player: game.turn, pair, number: foundOf(game) + 1 };
    const finds = game.finds.map((old, at) => (at === first || at === index ? find : old));
    return { ...game, picks, up: [], finds };
  }
  return {
    ...game,
    picks,
    up: [first, index],
    turn: (game.turn + 1) % game.rules.players,
    misses: game.misses + 1,
    slips: game.slips + (isSlip(game, first, index) ? 1 : 0),
  };
}

/** Turns a miss or a preview face down. */
export function turnBack(game: Game): Game {
  if (game.preview === 'showing') return { ...game, preview: 'shown' };
  return lastTry(game).outcome === 'miss' ? { ...game, up: [] } : game;
}

/** Lets time pass. Only the time from the first flip to the ending counts. */
export function tick(game: Game, milliseconds: number): Game {
  if (phaseOf(game) !== 'playing') return game;
  const elapsed = Math.min(game.elapsed + milliseconds, game.rules.limit || Infinity);
  const later = { ...game, elapsed };
  return endingOf(later) ? { ...later, up: [] } : later;
}
