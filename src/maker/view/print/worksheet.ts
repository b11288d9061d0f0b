// Shuffled columns to join with lines. The key is the same page with the lines drawn.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Options } from '../../../player/index.js';
import { showsPicture } from '../../card.js';
import { worksheetOf, type Page } from '../../output/worksheet.js';
import { PAPERS } from '../../output/sheets.js';
import { sidesOf, type Card } from '../../project.js';
import { fresh, numeral, say, titleOf } from '../../words/index.js';
import { tile } from '../tile.js';
import { cardsOf, settings, type Batch } from './batch.js';

/** In millimetres: the margin, the page's head, the room for lines, and a box at its largest. */
const [MARGIN, HEAD, GAP, TALLEST] = [15, 30, 56, 34];
/** A tile's own units to the millimetre. Its least type is then about 7 points. */
const UNITS = 5;

/** A photo or a sentence needs a taller box than an emoji, and that a taller one than a word. */
function mostOnPage(cards: Card[]): number {
  if (cards.some(({ image, text = '' }) => image || text.length > 60)) return 8;
  return cards.some((card) => showsPicture(card) || /\n|\\|.{24}/.test(card.text ?? '')) ? 12 : 16;
}

function lines(from: number[], to: number[], isKey: boolean): TemplateResult {
  const level = (at: number): string => `${((at + 0.5) / from.length) * 100}%`;
  const line = (pair: number, at: number): unknown => svg`
    <circle cx="8%" cy=${level(at)} r="0.3em" /><circle cx="92%" cy=${level(at)} r="0.3em" />
    ${isKey ? svg`<line x1="8%" y1=${level(at)} x2="92%" y2=${level(to.indexOf(pair))} />` : nothing}`;
  return html`<svg style="height:calc(${from.length} * var(--step) * var(--mm))" aria-hidden="true">
    ${from.map(line)}
  </svg>`;
}

function sheet(
  { pairs, columns }: Page<Card[]>,
  place: string,
  options: Options,
  isKey: boolean,
): TemplateResult {
  const [width, height] = PAPERS[settings.paper];
  const boxWidth = (width - 2 * MARGIN - GAP) / columns.length;
  const step = Math.min(TALLEST, (height - 2 * MARGIN - HEAD) / pairs.length);
  const box = [boxWidth * UNITS, (step - 3) * UNITS] as const;
  const column = (order: number[], side: number): TemplateResult =>
    html`${side ? lines(columns[side - 1]!, order, isKey) : nothing}
      <ol>
        ${order.map((pair) => html`<li>${tile(pairs[pair]![side]!, { ...options, fit: 'contain' }, box)}</li>`)}
      </ol>`;
  return html`<div
    class="sheet worksheet ${isKey ? 'solved' : ''}"
    style="--margin:${MARGIN};--head:${HEAD};--step:${step};--units:${UNITS}"
  >
    <header>
      <h2 translate="no"><bdi>${fresh(titleOf(options))}</bdi></h2>
      <p class="who">${say(isKey ? 'answerKey' : 'sheetName')}</p>
      <p>${say('sheetTask')}</p>
      <p class="place">${fresh(place)}</p>
    </header>
    <div class="joins">${columns.map(column)}</div>
  </div>`;
}

export function worksheets({ editor, rows, start, options }: Batch, isKey: boolean): unknown {
  const pairs = rows.map((row) => cardsOf(row, options));
  const seed = editor.project.mark + start;
  const pages = worksheetOf(pairs, mostOnPage(pairs.flat()), sidesOf(options).length, seed);
  const placeOf = (at: number): string =>
    pages.length > 1 ? `${numeral(at + 1)}/${numeral(pages.length)}` : '';
  return pages.map((page, at) => sheet(page, placeOf(at), options, isKey));
}
