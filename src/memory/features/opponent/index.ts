import type { Pair } from '../../../deck/types.js';
import { lastTry } from '../../engine/rules.js';
import { defineFeature } from '../../feature.js';
import { choice } from '../../option.js';
import type { Play } from '../../setup.js';
import { isComputersTurn } from '../../timing.js';
import { players } from '../players/index.js';
import { messages as playerMessages } from '../players/messages.js';
import { opponents } from './levels.js';

/** A face this long may be showing in the panel, and only until the next pick. */
const LONG_TEXT = 30;

/** Milliseconds to read what the panel shows of a found pair. */
function readingTime({ a, b, c, note = '' }: Pair): number {
  const long = [a.text, b?.text, c?.text].filter((text = '') => text.length > LONG_TEXT);
  return Math.min(60 * (note + long.join('')).length, 15_000);
}

/** A computer player, who goes last. */
export const opponent = defineFeature({
  name: 'opponent',
  options: {
    /**
     * Adds a computer player, who goes last: `easy`, `normal` or `hard`. With no value, `normal`.
     */
    opponent: choice(['easy', 'normal', 'hard'], 'normal'),
  },
  messages: {
    noPair: playerMessages.noPair,
    computer: 'Computer',
    computersTurn: 'The computer is playing',
    computerFound: 'The computer found a pair',
  },
  requires: [players],

  create({ options, text, announcer, controller }) {
    /** Set while it waits for the others to read. */
    let pause: number | undefined;

    function stop(): void {
      clearTimeout(pause);
      pause = undefined;
    }

    function wait(milliseconds: number): void {
      stop();
      pause = setTimeout(() => {
        stop();
        controller.pace();
      }, milliseconds);
      controller.pace();
    }

    function describeTurn({ game }: Play): string {
      const { outcome } = lastTry(game);
      if (outcome === 'match') return text('computerFound');
      return `${outcome === 'miss' ? `${text('noPair')} ` : ''}${text('computersTurn')}`;
    }

    return {
      configure(setup) {
        const computer = setup.players.length;
        const rules = { ...setup.rules, computer };
        return { ...setup, players: [...setup.players, text('computer')], computer, rules };
      },
      move: ({ game, setup }) => opponents[options().opponent!](game, setup.deck),
      busy: () => pause !== undefined,
      stop,
      onEvent({ type, detail }, { setup }) {
        if (!('player' in detail) || detail.player !== setup.computer) return;
        // The focus is not on the tile, to say which it was.
        if (type === 'flip') announcer.say(text('tile', { number: detail.index + 1 }));
        if (type === 'match' && readingTime(detail.pair)) wait(readingTime(detail.pair));
      },
      render: { status: (view) => (isComputersTurn(view) ? describeTurn(view) : undefined) },
    };
  },
});
