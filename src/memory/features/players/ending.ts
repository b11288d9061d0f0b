import { endingOf, pairsOf, scoreOf } from '../../engine/rules.js';
import type { Play } from '../../setup.js';
import type { Ending } from '../../view.js';
import type { Kit } from '../feature.js';
import type { messages as timerMessages } from '../timer/index.js';
import type { messages } from './messages.js';

/** Time runs out only in a game that has the timer, and so its words. */
export type Words = Kit<typeof messages & typeof timerMessages>['words'];

function starsOf(pairs: number, tie: boolean, computerWon: boolean): number {
  if (!pairs) return 0;
  if (computerWon) return 1;
  return tie ? 2 : 3;
}

/** A contest goes by pairs. Par and slips are left out, since they would be everyone's together. */
export function describeContest({ game, setup }: Play, words: Words): Ending {
  const pairs = setup.players.map((_, player) => pairsOf(game, player));
  const most = Math.max(...pairs);
  const leader = pairs.indexOf(most);
  const tie = pairs.lastIndexOf(most) !== leader;
  const counts = setup.players.map(
    (name, player) => `${name}: ${words.text('pairs', { count: pairs[player]! })}`,
  );
  return {
    stars: starsOf(most, tie, leader === setup.computer),
    lines: [
      words.text(tie ? 'tie' : 'winner', { name: setup.players[leader]! }),
      counts.join(' · '),
      words.text(endingOf(game)!, { count: scoreOf(game) }),
    ],
  };
}
