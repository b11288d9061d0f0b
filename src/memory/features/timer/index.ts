import { css, html } from 'lit';
import { defineFeature } from '../../feature.js';
import { duration } from '../../option.js';

/** The last seconds of a countdown stand out. */
const SHORT_SECONDS = 10;

/** A clock that counts up, or down to the end of the game. */
export const timer = defineFeature({
  name: 'timer',
  options: {
    /** A clock: `up`, or seconds to count down. With no value, `up`. */
    timer: duration({ bare: 'up', words: { up: 0 }, examples: '60, up' }),
  },
  messages: { time: 'Time' },
  styles: css`
    .figure.short {
      border-radius: calc(var(--_round) / 3);
      box-shadow: 0 0 0 0.15em #c2331b;
      background: #c2331b;
      color: #fff;
      font-weight: 700;
    }
  `,

  create({ game, options, words }) {
    function format(seconds: number): string {
      const digits = (value: number): string => words.number(Math.floor(value));
      return `${digits(seconds / 60)}:${digits((seconds % 60) / 10)}${digits(seconds % 10)}`;
    }

    return {
      configure: (setup) => ({ ...setup, timer: options().timer }),
      render: {
        figure() {
          const { seconds, secondsLeft } = game.state;
          return html`<p
            class="figure ${(secondsLeft ?? Infinity) <= SHORT_SECONDS ? 'short' : ''}"
            part="timer"
            role="timer"
            aria-label=${words.text('time')}
            .textContent=${format(secondsLeft ?? seconds)}
          ></p>`;
        },
      },
    };
  },
});
