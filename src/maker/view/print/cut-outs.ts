// Cards to cut out, their backs, and an answer key.
import { html, nothing, type TemplateResult } from 'lit';
import { LABELS } from '../../../player/index.js';
import { gameHolder } from '../../output/holders.js';
import { cutMarks, gridOf, PAPERS, placeOf } from '../../output/sheets.js';
import { withoutFileNames } from '../../private.js';
import type { Card } from '../../project.js';
import { fresh, numeral, say, titleOf } from '../../words/index.js';
import { linkOf, qrCode } from '../link.js';
import { sourceOf, textOn, tile } from '../tile.js';
import { cardsOf, settings, type Batch } from './batch.js';

function sheets({ rows, options }: Batch): TemplateResult[] {
  const { paper, size, backs, saveInk } = settings;
  const grid = gridOf(paper, size);
  const each = grid.columns * grid.rows;
  const cards = rows.flatMap((row) =>
    cardsOf(row, options).map((card, side) => ({ card, side: options.sides ? side : 0 })),
  );
  const picture = !saveInk && options['back-image'];
  const back = (side: number): TemplateResult => {
    const label = options.sides && (options[LABELS[side]!]?.trim() || numeral(side + 1));
    const sign = picture && !side ? html`<img alt="" src=${sourceOf(picture)} />` : html`<i></i>`;
    return html`<span class="back"
      >${sign}${label ? html`<b dir="auto">${label}</b>` : nothing}</span
    >`;
  };
  const cell = ({ card, side }: (typeof cards)[0], at: number, isBack: boolean): TemplateResult => {
    const [column, row] = placeOf(grid, at, isBack);
    return html`<div
      class="cell side-${side}"
      style="--x:${grid.left + column * size};--y:${grid.top + row * size}"
    >
      ${isBack ? back(side) : tile(card, options)}
    </div>`;
  };
  // Cuts are made from the front, so the backs need no marks that could sit a little off.
  const marks = html`<svg viewBox="0 0 ${PAPERS[paper].join(' ')}">
    <path d=${cutMarks(grid, size)} />
  </svg>`;
  return Array.from({ length: Math.ceil(cards.length / each) }, (_, page) => {
    const own = cards.slice(page * each, (page + 1) * each);
    const sheet = (isBack: boolean): TemplateResult =>
      html`<div class="sheet ${isBack ? 'backs' : 'fronts'}" aria-hidden="true">
        ${isBack ? nothing : marks} ${own.map((card, at) => cell(card, at, isBack))}
      </div>`;
    return html`${sheet(false)} ${backs ? sheet(true) : nothing}`;
  });
}

function key({ editor, rows, start, options }: Batch): TemplateResult {
  const link = linkOf(gameHolder(editor));
  const code = typeof link !== 'string' && link.code;
  const answer = (card: Card): TemplateResult =>
    html`<td dir="auto">
      ${card.image || !card.text ? tile({ image: card.image, audio: card.audio }, options) : nothing}${textOn(card.text ?? card.alt ?? '', options)}
    </td>`;
  return html`<div class="key">
    <header>
      <div>
        <h2 translate="no">${fresh(titleOf(options))}</h2>
        <p>${say('answerKey')}</p>
        ${code ? html`<p>${say('scanToPlay')}</p>` : nothing}
      </div>
      ${code ? qrCode(code) : nothing}
    </header>
    <table translate="no">
      ${withoutFileNames(rows).map(
        (row, at) =>
          html`<tr>
            <th scope="row">${numeral(start + at + 1)}</th>
            ${cardsOf(row, options).map(answer)}
            <td dir="auto">${textOn(row.note, options)}</td>
          </tr>`,
      )}
    </table>
  </div>`;
}

export const cutOuts = (batch: Batch, isKey: boolean): unknown => (isKey ? key : sheets)(batch);
