import type { ReactiveElement } from '@lit/reactive-element';
import { element, fill, set } from '../../shared/dom.js';
import { ignoreHeldEnter } from '../../shared/held-key.js';
import { sameItems } from '../../shared/memo.js';
import type { Problem } from '../../shared/problem.js';
import { ART, builtInDeck, type Art } from '../deck/built-in.js';
import type { Board } from '../engine/board.js';
import { firstDeal, nextBoard, type Deal } from '../engine/deal.js';
import { endingOf } from '../engine/rules.js';
import type { Words } from '../messages.js';
import type { Options } from '../options.js';
import type { View } from '../view.js';
import { createBoard } from './board.js';
import { layOut, type Layout } from './layout.js';
import type { Loader } from './loader.js';
import { createPanel, type Action, type PanelState } from './panel.js';
import { watchRoom } from './room.js';

export interface Stage {
  /** With neither a game nor a problem, it is loading. */
  show(loader: Loader, state: PanelState, view?: View, problem?: Problem): void;
  /** Has every tile rendered again. */
  redraw(): void;
}

/** All that is in the shadow root: the board and the panel, fitted into the room. */
export function createStage(
  host: ReactiveElement & Options,
  words: Words,
  pick: (index: number) => void,
  act: (action: Action) => void,
): Stage {
  const root = element('div', { role: 'group' });
  const speech = element('div', { class: 'unseen', role: 'status', translate: 'no' });
  const board = createBoard(host, pick);
  const panel = createPanel(words, act);
  const measureRoom = watchRoom(host, root);
  let fittedFor: unknown[] = [];
  let shown: Deal;
  let layout: Layout;
  let coming: Board;
  root.onkeydown = ignoreHeldEnter;

  /** A game that is still loading takes the shape that it is likely to have. */
  function fit({ deck: known, board: size, panelEm }: Loader, view?: View): void {
    const isOver = !!view && !!endingOf(view.game);
    const room = measureRoom(view?.game);
    const inputs = [room, known, view?.setup, panelEm, isOver];
    if (sameItems(inputs, fittedFor)) return;
    fittedFor = inputs;
    const deck =
      view?.setup.deck ?? known ?? builtInDeck(host.deck === 'cards' ? 'cards' : 'travel');
    const deal = view?.game.deal ?? firstDeal(deck.keys, '', size);
    const played = isOver ? (shown === deal ? layout.columns : deal.board.columns) : undefined;
    layout = layOut(room, { ...view?.setup, deal, deck, hasSize: !!size, played, rowsEm: panelEm });
    shown = deal;
    coming = nextBoard(deck.keys, deal, view?.setup.levels ?? []);
  }

  const drawPlaceholder = (): HTMLElement =>
    element('div', { class: 'board' }, ...layout.type.map(() => element('i')));

  return {
    redraw: board.redraw,
    show(loader, state, view, problem) {
      if (!root.parentNode) host.renderRoot.append(set(root, { class: 'game' }));
      fit(loader, view);
      const builtIn = view?.setup.deck.builtIn;
      const looks = [
        view && endingOf(view.game),
        builtIn,
        ...(view?.placed('look') ?? []),
        layout.panelBeside && !problem && 'beside',
      ];
      const getArt = (): Art | undefined => builtIn && loader.packs.get(ART[builtIn]).value;
      const parts = view
        ? [board.show(view, layout, getArt), panel.showGame(view, state, layout, coming)]
        : [!problem && drawPlaceholder(), panel.showAbsence(problem)];
      // Only now, so that nothing above has had to lay the page out again.
      set(root, {
        class: ['game', ...looks, words.waiting && 'waiting'].filter(Boolean).join(' '),
        'aria-label': state.heading,
        lang: words.lang,
        dir: words.dir,
        style: layout.style,
      });
      fill(root, [...parts, speech]);
    },
  };
}
