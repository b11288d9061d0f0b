import { html, nothing, type TemplateResult } from 'lit';
import type { Problem } from '../../shared/problem.js';
import { endingOf, lastTry, scoreOf } from '../engine/rules.js';
import type { Words } from '../messages.js';
import { describeEnding, lastPlaced, noteOf, type View } from '../view.js';
import { drawText } from './face.js';

const STATUS_MESSAGE = { open: 'prompt', miss: 'miss', match: 'match' } as const;

// Changing text is set as textContent: browser translation swaps out the text nodes that Lit
// would otherwise go on writing to.

export const renderLine = (text: string, kind: string, part: unknown = nothing): TemplateResult =>
  html`<p class=${kind} part=${part} .textContent=${text}></p>`;

/** The second click of a double click is not another press. */
const renderButton = (
  words: Words,
  name: 'start' | 'next' | 'retry',
  primary: boolean,
  act: () => void,
): TemplateResult =>
  html`<button
    type="button"
    class="button ${primary ? 'primary' : ''}"
    part="button ${name}"
    .textContent=${words.text(name)}
    @click=${(event: MouseEvent) => event.detail < 2 && act()}
  ></button>`;

export const renderProblem = (words: Words, problem: Problem, retry: () => void): unknown => [
  renderLine(words.explain(problem), 'error', 'status'),
  problem.canRetry ? renderButton(words, 'retry', true, retry) : nothing,
];

/** The whole of any text that is too long for its tile, and the note of the tile last picked. */
function renderCaptions(
  view: View,
  subject: number | undefined,
  isTooLong: (index: number) => boolean,
): unknown {
  const { game, words } = view;
  const find = subject === undefined ? null : game.finds[subject];
  const pair = find ? [game.finds.indexOf(find), game.finds.lastIndexOf(find)] : [];
  const long = [...game.up, ...pair].filter(isTooLong);
  // Twins need their text only once.
  const texts = new Map(
    long.map((index) => [game.deal.tiles[index]!.shows, drawText(view, index)]),
  );
  return [...texts.values(), noteOf(view, subject)]
    .filter(Boolean)
    .map(
      (content) =>
        html`<p class="note" part="note" dir="auto" lang=${words.pageLang}>${content}</p>`,
    );
}

function renderEnding(view: View): TemplateResult {
  const { stars, lines } = describeEnding(view);
  return html`<div class="ending" part="ending">
    <b aria-hidden="true" .textContent=${'★'.repeat(stars).padEnd(3, '☆')}></b
    >${lines.map((line) => renderLine(line, ''))}${view.placed('afterword')}
  </div>`;
}

function renderStatus(view: View): TemplateResult {
  const key = STATUS_MESSAGE[lastTry(view.game).outcome];
  const prompt = key === 'prompt' ? lastPlaced(view, 'prompt') : undefined;
  return renderLine(prompt ?? view.words.text(key), `status ${key}`, 'status');
}

/** @param subject The tile last picked. */
export function renderPanel(
  view: View,
  actions: { start(): void; next(): void },
  heading: string,
  subject: number | undefined,
  isTooLong: (index: number) => boolean,
): TemplateResult {
  const { game, words } = view;
  const over = !!endingOf(game);
  const score = words.text('tries', { count: scoreOf(game) });
  return html`${over ? renderEnding(view) : renderStatus(view)}
    ${renderCaptions(view, subject, isTooLong)} ${view.placed('row')}
    <div class="row">
      <div class="row title">
        ${renderLine(heading, 'heading', 'heading')} ${renderLine(score, '', 'score')}
        ${view.placed('figure')}
      </div>
      <div class="row">
        ${view.placed('button')} ${renderButton(words, 'start', !over, () => actions.start())}
        ${renderButton(words, 'next', over, () => actions.next())}
      </div>
    </div>`;
}
