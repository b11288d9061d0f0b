import { lastTry, phaseOf } from './engine/rules.js';
import type { Play } from './setup.js';
import { faceAt } from './state.js';

/** Slow enough for a child to follow. */
const COMPUTER_PACE = 900;

/** @internal */
export const isComputersTurn = ({ game, setup }: Play): boolean => game.turn === setup.computer;

/** @internal It is its turn, or its miss still shows. */
export const isComputerAtPlay = (play: Play): boolean =>
  isComputersTurn(play) ||
  (play.game.up.length > 0 && lastTry(play.game).player === play.setup.computer);

/** Would a person's pick be taken just now? */
export const mayPick = (play: Play): boolean =>
  ['ready', 'playing'].includes(phaseOf(play.game)) &&
  !play.paused &&
  (play.setup.remote?.mayPick() ?? !isComputersTurn(play));

/** A second for pictures, and more for each letter that has to be read. */
function readingTime(play: Play): number {
  const faces = lastTry(play.game).tiles.map((index) => faceAt(play, index));
  const letters = faces.map(({ text }) => text).join('').length;
  return play.setup.deck.builtIn ? 1000 : Math.min(1000 + 60 * letters, 6000);
}

/** Milliseconds until the game takes its next step by itself. Infinity if it waits for a pick. */
export function stepDelay(play: Play): number {
  const { game, setup } = play;
  const { preview = 0, slowness = 1 } = setup;
  const computer = isComputersTurn(play);
  if (game.preview === 'showing') return preview * 1000;
  if (lastTry(game).outcome !== 'miss') return computer ? COMPUTER_PACE * slowness : Infinity;
  const reading = readingTime(play) * slowness;
  const delay = setup.flipBack ?? reading;
  // Nobody could pick to close the miss while the computer waits for it.
  return computer && delay === Infinity ? reading : delay;
}
