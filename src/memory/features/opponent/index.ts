import { optionText, readChoice } from '../../options.js';
import { isComputersTurn } from '../../timing.js';
import type { Feature, Kit } from '../feature.js';
import { opponents } from './levels.js';

export const messages = { computer: 'Computer', computersTurn: 'The computer is playing' };

/** A computer player, who goes last. */
export function create({ host, words, announcer }: Kit<typeof messages>): Feature {
  let level: keyof typeof opponents;
  return {
    configure(setup) {
      const text = optionText(host.opponent, 'normal');
      level = readChoice('opponent', text, ['easy', 'normal', 'hard'])!;
      const { players } = setup;
      return { ...setup, players: [...players, words.text('computer')], computer: players.length };
    },
    move: ({ game, setup }) => opponents[level](game, setup.deck),
    onEvent([type, detail], { setup }) {
      // The focus is not on the tile, to say which it was.
      if (type === 'flip' && detail.player === setup.computer)
        announcer.say(words.text('tile', { number: detail.index + 1 }));
    },
    render: { prompt: (view) => (isComputersTurn(view) ? words.text('computersTurn') : undefined) },
  };
}
