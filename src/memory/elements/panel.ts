import { element, fill, set } from '../../shared/dom.js';
import type { Problem } from '../../shared/problem.js';
import type { Board } from '../engine/board.js';
import { foundOf, lastTry, phaseOf, scoreOf } from '../engine/rules.js';
import type { Words } from '../messages.js';
import { describeEnding, describeStatus, drawText, nameBoard, noteOf, type View } from '../view.js';
import type { Layout } from './layout.js';

export type Action = 'start' | 'next' | 'retry';

/** What the panel shows besides the game. */
export interface PanelState {
  heading: string;
  /** The tile last picked. */
  subject?: number;
}

export interface Panel {
  /** @param coming The board that Next deals. */
  showGame(view: View, state: PanelState, layout: Layout, coming: Board): HTMLElement;
  /** With no problem, the game is loading. */
  showAbsence(problem?: Problem): HTMLElement;
}

const part = (name: string, tag = 'p'): HTMLElement => element(tag, { class: name, part: name });

/** The whole of any text that is too long for its tile, and the note of the tile last picked. */
function drawCaptions(view: View, { tooLong }: Layout, subject = -1): unknown[] {
  const { game, setup, words } = view;
  const long = [...game.up, ...(game.finds[subject]?.tiles ?? [])].filter(
    (index) => tooLong[index],
  );
  // Twins need their text only once.
  const texts = new Map(
    long.map((index) => [game.deal.tiles[index]!.shows, drawText(view, index)]),
  );
  const caption = (content: Node | string): HTMLElement =>
    element('p', { class: 'note', part: 'note', dir: 'auto', lang: words.pageLang }, content);
  const text = noteOf(view, subject);
  const note = text && caption(text);
  if (note) setup.notation?.draw(note);
  return [...[...texts.values()].map(caption), note];
}

export function createPanel(words: Words, act: (action: Action) => void): Panel {
  const panel = part('panel', 'div');
  const heading = part('heading');
  const progress = part('progress');
  const score = element('p', { class: 'figure', part: 'score' });
  const status = part('status');
  // A node of its own, since one that moves to the status's place would count as a layout shift.
  const absence = part('status');
  const ending = part('ending', 'div');
  const figures = element('div', { class: 'row' });
  const controls = element('div', { class: 'row buttons' });
  const endingLines: HTMLElement[] = [];
  const buttons: Partial<Record<Action, HTMLElement>> = {};

  function createButton(action: Action): HTMLElement {
    const button = element(
      'button',
      { type: 'button', part: `button ${action}` },
      element('span'),
      element('small'),
    );
    // The second click of a double click is not another press.
    button.onclick = ({ detail }) => detail < 2 && act(action);
    return button;
  }

  function showButton(action: Action, primary: boolean, detail?: string): HTMLElement {
    const button = (buttons[action] ??= createButton(action));
    set(button.firstChild as HTMLElement, { text: words.text(action) });
    set(button.lastChild as HTMLElement, { text: detail && ` ${detail}` });
    return set(button, { class: primary ? 'button primary' : 'button' });
  }

  function showEnding(view: View): HTMLElement {
    const { lines } = describeEnding(view);
    return fill(ending, [
      ...view.placed('cheer'),
      ...lines.map((text, at) => set((endingLines[at] ??= element('p')), { text })),
      ...view.placed('afterword'),
    ]);
  }

  return {
    showGame(view, state, layout, coming) {
      const { game } = view;
      const phase = phaseOf(game);
      const count = game.deal.board.pairs;
      const found = foundOf(game);
      return fill(set(panel, { tabindex: undefined }), [
        fill(figures, [
          set(heading, { text: state.heading }),
          set(score, { text: words.text('tries', { count: scoreOf(game) }) }),
          ...view.placed('figure'),
          set(progress, {
            text: words.text('progress', { found, count }),
            style: `--_found:${found};--_bead:${100 / count}%`,
          }),
        ]),
        ...view.placed('row'),
        ...drawCaptions(view, layout, state.subject),
        phase === 'over'
          ? showEnding(view)
          : set(status, { text: describeStatus(view), class: `status ${lastTry(game).outcome}` }),
        fill(controls, [
          ...view.placed('button'),
          showButton('start', phase === 'ready'),
          showButton('next', phase === 'over', nameBoard(view, coming)),
        ]),
      ]);
    },

    showAbsence: (problem) =>
      // It takes the focus where there is no board.
      fill(set(panel, { tabindex: -1 }), [
        set(absence, {
          text: problem ? words.explain(problem) : words.text('loading'),
          class: problem && 'error',
        }),
        problem?.canRetry && showButton('retry', true),
      ]),
  };
}
