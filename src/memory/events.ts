import type { GameErrorDetail } from '../shared/events.js';
import { faceOf } from './deck/deck.js';
import type { Face, Pair } from './deck/types.js';
import { par } from './engine/par.js';
import { endingOf, lastTry, scoreOf } from './engine/rules.js';
import type { Play } from './setup.js';
import { stateOf, type Player } from './state.js';

/** `player` is a place in `state.players`. */
export interface MemoryGameEvents {
  deal: CustomEvent<{ columns: number; rows: number; pairs: number; seed: string }>;
  flip: CustomEvent<{ index: number; face: Face; player: number }>;
  match: CustomEvent<{ indices: number[]; pair: Pair; player: number; score: number }>;
  miss: CustomEvent<{ indices: number[]; player: number; score: number }>;
  'game-over': CustomEvent<{
    reason: 'cleared' | 'timeout';
    score: number;
    misses: number;
    slips: number;
    par: number;
    seconds: number;
    players: readonly Player[];
  }>;
  'game-error': CustomEvent<GameErrorDetail>;
}

/** An event before it is dispatched. */
export type GameEvent = {
  [Type in keyof MemoryGameEvents]: [type: Type, detail: MemoryGameEvents[Type]['detail']];
}[keyof MemoryGameEvents];

export const dealEvent = ({ game: { deal } }: Play): GameEvent => [
  'deal',
  { ...deal.board, seed: deal.seed },
];

/** The flip that was just made, and what its try came to. */
export function pickEvents({ game, setup: { deck } }: Play): GameEvent[] {
  const { outcome, tiles, player } = lastTry(game);
  const index = tiles.at(-1)!;
  const flip: GameEvent = ['flip', { index, face: faceOf(deck, game.deal.tiles[index]!), player }];
  const result = { indices: [...tiles], player, score: scoreOf(game) };
  if (outcome === 'open') return [flip];
  if (outcome === 'miss') return [flip, ['miss', result]];
  return [flip, ['match', { ...result, pair: deck.pairs[game.finds[index]!.pair]! }]];
}

/** None while the game goes on. */
export function endingEvents({ game, setup }: Play): GameEvent[] {
  const reason = endingOf(game);
  if (!reason) return [];
  const { score, misses, seconds, players } = stateOf(game, setup.deck, setup.players);
  const result = { score, misses, slips: game.slips, par: par(game.deal.board.pairs) };
  return [['game-over', { reason, ...result, seconds, players }]];
}
