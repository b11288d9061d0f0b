import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { renderConfetti } from '../../../shared/card.js';
import type { Deal } from '../../engine/deal.js';
import { endingOf } from '../../engine/rules.js';
import { defineFeature } from '../../feature.js';
import { hasOnlyTwins, listCard, listStyles } from '../../pair-list.js';
import { describeEnding, type Action, type View } from '../../view.js';
import { messages } from './messages.js';
import { hardPairs, renderRecap, summed } from './recap.js';
import { styles } from './styles.js';
import { describeClearing } from './verdict.js';

const renderStars = (count: number): TemplateResult =>
  html`<span class="stars" aria-hidden="true"
    >${[1, 2, 3].map((star) => html`<i class=${star > count ? nothing : 'won'}></i>`)}</span
  >`;

function renderCheer(view: View): unknown[] {
  const { stars, emblem, isWin } = describeEnding(view);
  return [
    emblem ?? (stars === undefined ? nothing : renderStars(stars)),
    isWin ? renderConfetti() : nothing,
  ];
}

/** The celebration at the end of a game, its hard pairs, and a list of all of them. */
export const ending = defineFeature({
  name: 'ending',
  messages,
  styles: [listStyles, styles],

  create({ game, text, words, stage, controller }) {
    /** The deal whose pairs are listed in place of its ending. */
    let listed: Deal | undefined;

    function list(deal?: Deal): void {
      listed = deal;
      game.requestUpdate();
    }

    /** Only for someone who is looking at the game: the clock and the computer end games too. */
    function bringIntoView(): void {
      const view = game.ownerDocument.defaultView;
      const { top, bottom } = game.getBoundingClientRect();
      if (!view || game.state.phase !== 'over' || bottom <= 0 || top >= view.innerHeight) return;
      const still = view.matchMedia('(prefers-reduced-motion: reduce)').matches;
      stage.card?.scrollIntoView({ block: 'nearest', behavior: still ? 'auto' : 'smooth' });
    }

    function actions(view: View): Action[] {
      const { deal } = view.game;
      // After a contest or a board left unfinished, the loud button plays it again.
      const rank = endingOf(view.game) === 'cleared' && view.game.rules.players === 1 ? 1 : -2;
      const practise = {
        name: 'practise',
        label: text('practise'),
        rank,
        act: () => controller.practise(summed(view).game),
      };
      const all = { name: '', label: text('recap'), rank: -3, act: () => list(deal) };
      // With twins there is nothing to learn.
      const hasSides = !hasOnlyTwins(summed(view));
      return [hardPairs(view).length ? practise : [], hasSides ? all : []].flat();
    }

    return {
      onEvent({ type }) {
        if (type === 'game-over') requestAnimationFrame(bringIntoView);
      },
      render: {
        ending: (view) =>
          endingOf(view.game) === 'cleared' ? describeClearing(view, words) : undefined,
        cheer: renderCheer,
        recap(view, squeeze) {
          const draw = (): unknown => renderRecap(view, words, squeeze);
          // A picture that the page fetches may come at any time.
          return view.setup.locate ? draw() : guard([view.game.finds, view.setup, squeeze], draw);
        },
        action: actions,
        card: (view) =>
          listed === view.game.deal
            ? listCard(summed(view), text('recap'), {
                name: '',
                label: text('previous'),
                act: () => list(),
              })
            : undefined,
      },
    };
  },
});
