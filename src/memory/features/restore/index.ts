import { Problem } from '../../../shared/problem.js';
import { recordOf } from '../../record.js';
import type { Kit } from '../feature.js';
import { replay, takeScores } from './replay.js';

export const messages = {
  restoreNoGame: 'The game was not restored: there is no board to put it on.',
  restoreDamaged: 'The game was not restored: it is not a whole record from save().',
  restoreNewer: 'The game was not restored: it comes from a newer version of this script.',
  restoreDeck: 'The game was not restored: it was saved with another deck, or another way to play.',
  restoreOptions:
    'The game was not restored: it was saved with another size, seed, time limit or number of players.',
};

const REASONS = {
  noGame: 'restoreNoGame',
  damaged: 'restoreDamaged',
  newer: 'restoreNewer',
  deck: 'restoreDeck',
  options: 'restoreOptions',
} as const;

/** Goes on with a saved game, or warns why not. */
export function restore({ controller, warn }: Kit, record: unknown): boolean {
  const { play } = controller;
  const game = play ? replay(record, play) : 'noGame';
  if (typeof game === 'string') {
    warn(new Problem(REASONS[game], {}, messages[REASONS[game]]));
    return false;
  }
  takeScores(record, recordOf(play!).deck, play!.best);
  controller.begin({ ...play!, game });
  return true;
}
