import { faceOf } from './deck/deck.js';
import { lastTry } from './engine/rules.js';
import type { Play } from './setup.js';

/** Slow enough for a child to follow. */
const COMPUTER_PACE = 900;

export const isComputersTurn = ({ game, setup }: Play): boolean => game.turn === setup.computer;

/** A second for pictures, and more for each letter that has to be read. */
function readingTime({ game, setup: { deck } }: Play): number {
  const faces = lastTry(game).tiles.map((index) => faceOf(deck, game.deal.tiles[index]!));
  const letters = faces.map(({ text }) => text).join('').length;
  return deck.builtIn ? 1000 : Math.min(1000 + 60 * letters, 6000);
}

/** Milliseconds until the game takes its next step by itself. Infinity if it waits for a pick. */
export function stepDelay(play: Play): number {
  const { game, setup } = play;
  const computer = isComputersTurn(play);
  if (game.preview === 'showing') return (setup.preview ?? 0) * 1000;
  if (lastTry(game).outcome !== 'miss') return computer ? COMPUTER_PACE : Infinity;
  const delay = setup.flipBack ?? readingTime(play);
  // Nobody could pick to close the miss while the computer waits for it.
  return computer && delay === Infinity ? readingTime(play) : delay;
}
