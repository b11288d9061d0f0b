import { css } from '@lit/reactive-element';
import { set } from '../../../shared/dom.js';
import { Problem } from '../../../shared/problem.js';
import { isOn } from '../../../shared/values.js';
import { lastTry, statusOf } from '../../engine/rules.js';
import type { Feature, Kit } from '../feature.js';
import { variant } from '../variant.js';

export const messages = {
  faceUpPrompt: 'Pick what belongs together.',
  badMix: '"{name}" and "{other}" do not go together. Remove one of them.',
  mixUps: { one: '{count} mix-up.', other: '{count} mix-ups.' },
  noMixUps: 'No mix-ups!',
};

export const styles = [
  css`
    /* With every face showing, a picked tile must stand out by more than its colour. */
    .face-up .up > .face {
      transform: translateY(-3%) rotate(-1.5deg);
      box-shadow:
        0 0 0 4px var(--_ring, var(--_gold)),
        0 0 0 5px #1d2529,
        0 6px 10px #0006;
    }
    .face-up .board :not(.matched) > .face {
      transition: transform 0.12s ease-out;
    }
    .face-up .up {
      z-index: 1;
    }
    .face-up .revealed:hover > .face {
      filter: brightness(0.95);
    }
    /* The tiles left show their faces too, so a found one steps further back. */
    .face-up:not(.cleared) .matched > .face {
      filter: grayscale(1);
      transform: scale(0.88);
      transition:
        transform 0.3s 0.75s,
        opacity 0.3s 0.75s;
    }
    .face-up.missed .up > .face {
      --_ring: #d8402a;
      animation: shake 0.35s;
    }
    @keyframes shake {
      25% {
        transform: translateY(-3%) rotate(2deg);
      }
      60% {
        transform: translateY(-3%) rotate(-3deg);
      }
    }
    @media (forced-colors: active) {
      .face-up .up > .face {
        border: 5px solid Highlight;
      }
    }
  `,
];

/** With nothing hidden, the computer would never miss, and a preview would show nothing new. */
const AT_ODDS = ['opponent', 'preview'];

/** Every face shows, so a game tests what the player knows, and not where a tile lies. */
export function create({ host }: Kit): Feature {
  const apply = variant('face-up', {
    rules: { faceUp: true },
    wording: { prompt: 'faceUpPrompt', slips: 'mixUps', noSlips: 'noMixUps' },
  });

  return {
    configure(setup) {
      const other = AT_ODDS.find((name) => isOn(host[name]));
      if (other) throw new Problem('badMix', { name: 'face-up', other });
      return apply(setup);
    },
    dress(cell, { game }, index) {
      const status = statusOf(game, index);
      const pressed = status === 'matched' ? undefined : `${status === 'up'}`;
      set(cell.firstChild as HTMLElement, { 'aria-pressed': pressed });
    },
    render: {
      reveal: () => true,
      look: ({ game }) => (lastTry(game).outcome === 'miss' ? 'face-up missed' : 'face-up'),
    },
  };
}
