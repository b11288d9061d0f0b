import { css, html } from 'lit';
import { asWord } from '../../../shared/values.js';
import { endingOf, pairsOf } from '../../engine/rules.js';
import { optionText, readTime } from '../../options.js';
import type { Feature, Kit } from '../feature.js';
import { lastingNode } from '../node.js';

export const messages = { time: 'Time', timeout: 'Time is up!' };

export const styles = [
  css`
    .figure[role='timer'] {
      min-width: 0;
      font-variant-numeric: tabular-nums;
    }
    .figure.short {
      background: #c2331b;
      color: #fff;
      font-weight: 700;
    }
  `,
];

/** The last seconds of a countdown stand out. */
const SHORT_SECONDS = 10;

/** A clock that counts up, or down to the end of the game. */
export function create({ host, words }: Kit<typeof messages>): Feature {
  const clock = lastingNode();

  function format(seconds: number): string {
    const digits = (value: number): string => words.number(Math.floor(value));
    return `${digits(seconds / 60)}:${digits((seconds % 60) / 10)}${digits(seconds % 10)}`;
  }

  return {
    configure(setup) {
      const text = optionText(host.timer, 'up');
      return { ...setup, timer: asWord(text) === 'up' ? 0 : readTime('timer', text, '60, up') };
    },
    render: {
      figure({ game, setup: { timer } }) {
        const passed = game.elapsed / 1000;
        const seconds = timer ? Math.ceil(timer - passed) : Math.floor(passed);
        return clock(
          html`<p
            class="figure ${timer && seconds <= SHORT_SECONDS ? 'short' : ''}"
            part="timer"
            role="timer"
            aria-label=${words.text('time')}
            .textContent=${format(seconds)}
          ></p>`,
        );
      },
      ending({ game }) {
        if (endingOf(game) !== 'timeout' || game.rules.players > 1) return undefined;
        const found = words.text('pairs', { count: pairsOf(game, 0) });
        return { stars: 0, lines: [words.text('timeout'), found] };
      },
    },
  };
}
