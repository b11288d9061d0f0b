import { recordOf } from '../../record.js';
import type { Kit } from '../feature.js';
import { replay, takeScores } from './replay.js';

const REASONS = {
  noGame: 'there is no board to put it on',
  damaged: 'it is not a whole record from save()',
  newer: 'it comes from a newer version of this script',
  deck: 'it was saved with another deck, or another choice of face-up, sides, triples and calm',
  options: 'it was saved with another size, seed, time limit or number of players',
};

/** Goes on with a saved game, or says in the console why not. */
export function restore({ controller }: Kit, record: unknown): boolean {
  const { play } = controller;
  const game = play ? replay(record, play) : 'noGame';
  if (typeof game === 'string') {
    console.warn(`memory-game: the game was not restored: ${REASONS[game]}.`);
    return false;
  }
  takeScores(record, recordOf(play!).deck, play!.best);
  controller.begin({ ...play!, game });
  return true;
}
