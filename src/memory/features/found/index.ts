import { css } from '@lit/reactive-element';
import { element } from '../../../shared/dom.js';
import type { Feature, Kit } from '../feature.js';

export const styles = [
  css`
    /* Both tiles of a pair carry its number. */
    .badge {
      position: absolute;
      bottom: calc(var(--_mark) * -0.4);
      left: calc(var(--_mark) * -0.3);
      min-width: var(--_mark);
      border-radius: 1em;
      background: var(--_gold);
      color: #1d2529;
      font-size: calc(var(--_mark) * 0.75);
      line-height: var(--_mark);
      animation: deal 0.3s 0.25s backwards;
    }
    .match,
    .miss {
      background: #8883;
    }
    .match {
      background: var(--_gold);
      color: #1d2529;
      font-weight: 700;
      animation: deal 0.25s;
    }
    [dir='rtl'] .progress::before {
      scale: -1;
    }
    /* A found pair has its moment, and then steps back until the end. */
    .matched > .face {
      opacity: 0.66;
      transition:
        transform 0.16s 0.12s ease-out,
        visibility 0s 0.12s,
        opacity 0.5s 1.2s;
      outline: 1px solid #888;
      box-shadow: none;
      animation: cheer 0.5s 0.25s;
    }
    /* Sparks are the shadows of a dot. */
    .matched::after {
      content: '';
      position: absolute;
      z-index: 1;
      width: 0.5em;
      height: 0.5em;
      border-radius: 50%;
      box-shadow:
        0 -5em #f57,
        4em -2em var(--_gold),
        3em 4em #2cb,
        -3em 4em #95e,
        -4em -2em #3af;
      opacity: 0;
      animation: sparks 0.8s 0.3s ease-out;
    }
    .shuffled .back {
      animation: deal 0.35s;
    }
    .again .back {
      animation: again 0.35s;
    }
    /* Two names for one animation: a change of name is what plays it again. */
    @keyframes deal {
      from {
        opacity: 0;
        transform: scale(0.4) rotate(20deg);
      }
    }
    @keyframes again {
      from {
        opacity: 0;
        transform: scale(0.4) rotate(-20deg);
      }
    }
    @keyframes cheer {
      40% {
        transform: scale(1.1) rotate(-3deg);
      }
    }
    @keyframes sparks {
      from {
        opacity: 1;
        transform: scale(0);
      }
      60% {
        opacity: 1;
      }
    }
  `,
];

/** What answers a move: a found pair's number and sparks, the status's colour, and the shuffle. */
export function create({ words, controller, redraw }: Kit): Feature {
  // A resumed game has found pairs before this arrives.
  if (controller.play?.game.finds.some(Boolean)) redraw();
  return {
    render: {
      look: ({ game: { deal } }) =>
        deal.number ? ['again', 'shuffled'][deal.number % 2] : undefined,
      mark({ game }, index) {
        const find = game.finds[index];
        return find
          ? element('b', { class: 'badge', 'aria-hidden': 'true' }, words.number(find.number))
          : undefined;
      },
    },
  };
}
