import { css } from '@lit/reactive-element';
import { element, set } from '../../../shared/dom.js';
import { tilesPerPair } from '../../engine/deal.js';
import { heldOf, partnersOf, phaseOf, type Game } from '../../engine/rules.js';
import type { Play } from '../../setup.js';
import { isComputersTurn } from '../../timing.js';
import { nameOf, type View } from '../../view.js';
import type { Feature, Kit } from '../feature.js';
import { variant } from '../variant.js';

export const messages = {
  hint: 'Hint',
  hinted: 'These belong together.',
  calmMiss: 'Not these. Take your time.',
  calmHooray: 'Well done!',
  calmEnding: 'They are all together now.',
};

export const styles = [
  css`
    .calm :is(.figure, .players .count, .players .unseen, .cheer i),
    .calm .matched::after {
      display: none;
    }
    /* Its words are longer, and there is a button more. */
    .calm:not(.beside) .panel > .status {
      flex-basis: 100%;
      text-align: center;
    }
    .calm .board :not(.down) > .back {
      transition-duration: 0.25s, 0s;
      transition-delay: 0s, 0.25s;
    }
    .calm:not(.face-up) .board :not(.down) > .face {
      transition-duration: 0.35s, 0s, 1s;
      transition-delay: 0.25s, 0.25s, 2s;
    }
    .calm .board .face {
      animation: none !important;
    }
    /* Unlike the gold of a picked tile, or the yellow of a scan. */
    .hinted {
      position: absolute;
      z-index: 1;
      inset: 3px;
      border-radius: inherit;
      outline: 4px dotted #fff;
      outline-offset: 1px;
      box-shadow: 0 0 0 6px #c2185b;
      pointer-events: none;
    }
    .button[aria-disabled='true'] {
      opacity: 0.5;
      cursor: default;
    }
  `,
];

const SLOWNESS = 2.5;

const mayPick = (play: Play): boolean =>
  ['ready', 'playing'].includes(phaseOf(play.game)) && !isComputersTurn(play);

/** The tiles that are held, with those that would finish the try. With none held, any pair. */
function finishTry(game: Game, tiles = heldOf(game)): readonly number[] | undefined {
  if (tiles.length === tilesPerPair(game.deal)) return tiles;
  for (const index of partnersOf(game, tiles)) {
    const whole = finishTry(game, [...tiles, index]);
    if (whole) return whole;
  }
  return undefined;
}

/** A game with nothing to be measured by, and help at hand. */
export function create({ words, controller, announcer, redraw }: Kit<typeof messages>): Feature {
  const apply = variant('calm', { wording: { miss: 'calmMiss' } });
  const button = element('button', { type: 'button', class: 'button', part: 'button hint' });
  /** They show until they are found, or another tile is picked. */
  let hinted: readonly number[] = [];
  let shown: View;

  function show(tiles: readonly number[]): void {
    if (tiles.length || hinted.length) redraw();
    hinted = tiles;
  }

  button.onclick = () => {
    const { play } = controller;
    if (!play || !mayPick(play)) return;
    show(finishTry(play.game) ?? []);
    for (const index of hinted) {
      const { text, lang } = nameOf(shown, index);
      announcer.say(words.text('tile', { number: index + 1 }));
      announcer.say(text, lang);
    }
    announcer.say(words.text('hinted'));
  };

  return {
    configure: (setup) => ({ ...apply(setup), timer: undefined, slowness: SLOWNESS }),
    onEvent([type, detail]) {
      const goesOn = type === 'revisit' || (type === 'flip' && hinted.includes(detail.index));
      if (!goesOn) show([]);
    },
    render: {
      look: () => 'calm',
      reveal: (_, index) => hinted.includes(index),
      mark: (_, index) => (hinted.includes(index) ? element('i', { class: 'hinted' }) : undefined),
      status: () => (hinted.length ? words.text('hinted') : undefined),
      button(view) {
        shown = view;
        if (phaseOf(view.game) === 'over') return undefined;
        return set(button, { text: words.text('hint'), 'aria-disabled': `${!mayPick(view)}` });
      },
      ending: () => ({ hooray: words.text('calmHooray'), lines: [words.text('calmEnding')] }),
    },
  };
}
