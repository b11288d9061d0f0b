import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Options } from '../../player/index.js';
import { twinOf } from '../card.js';
import { hasFormula, type Flaw } from '../deck.js';
import { news } from '../news.js';
import { sidesOf, type Card, type Row, type Side, type WithMedia } from '../project.js';
import type { Editor } from '../store/editor.js';
import { lacksPicture } from '../unpictured.js';
import { fresh, numeral, t, type Key, lang } from '../words/index.js';
import { nameOfCard } from './sides.js';
import { openCard } from './card-dialog.js';
import { iconButton, valueOf } from './controls.js';
import { hasBadFormula, canDrawFormulas, outlineFormulas } from './formulas.js';
import { icon } from './icons.js';
import { isAudible, listen, prepare } from './listen.js';
import { isSign, isTooLong, pictureOn, textOn } from './tile.js';

const FLAWS: Record<Flaw['kind'], Key> = {
  missing: 'flawMissing',
  incomplete: 'flawIncomplete',
  duplicate: 'flawDuplicate',
  sameFirst: 'flawSameFirst',
};

/** A long text is set smaller, and so is a broad word where its card is narrow. */
function sizeOf(card: Card): string {
  const text = outlineFormulas(card.text ?? '');
  return isSign(card)
    ? 'sign'
    : text.length > 24
      ? 'long'
      : /\S{10}|.{16}/u.test(text)
        ? 'broad'
        : '';
}

export interface Place {
  editor: Editor;
  row: Row;
  number: number;
  /** As they will play. */
  options: Options;
}

/** All that a row is drawn from, besides itself. */
export function lookOf({ triples, math, speak, fit, ratio, lang: spoken }: Options): string {
  return `${[lang, canDrawFormulas(), triples, math, speak, fit, ratio, spoken]}`;
}

/** What is wrong with a row, in words. */
export function warningFor(row: Row, game: WithMedia, flaw?: Flaw): string | undefined {
  const { options } = game;
  if (flaw) return t(FLAWS[flaw.kind], 'other' in flaw ? { number: flaw.other + 1 } : {});
  if (lacksPicture(row, game)) return t('flawNoPicture');
  const cards = sidesOf(options).map((side) => row[side]);
  if (options.math && cards.some(({ text }) => hasBadFormula(text))) return t('flawFormula');
  return cards.some(isTooLong) ? t('flawLong') : undefined;
}

/** A card and its tools lie over each other, and so must take the same room. */
function kindOf(row: Row, side: Side, options: Options): string {
  const card = row[side];
  return [
    side,
    card.image && 'pictured',
    twinOf(row, side, options) && 'twin',
    isAudible(card, side, options) && 'audible',
  ]
    .filter(Boolean)
    .join(' ');
}

function cardView({ editor, row, number, options }: Place, side: Side): TemplateResult {
  const card = row[side];
  const name = nameOfCard(number, side);
  const { text = '', image } = card;
  const twin = twinOf(row, side, options);
  const isDrawn = options.math && hasFormula(text);
  const edit = (event: Event): void =>
    editor.changeCard(row.id, side, { text: valueOf(event) }, row.id + side);

  return html`<div class="card ${kindOf(row, side, options)}" data-row=${row.id} data-side=${side}>
    <label
      class="tile ${twin ? 'twin' : ''} ${image && !text ? 'wordless' : ''} ${sizeOf(card)}"
      translate="no"
    >
      ${pictureOn(card, options)}
      ${card.alt && (image || text) ? html`<span class="described" aria-hidden="true" dir="auto">${fresh(card.alt)}</span>` : nothing}
      ${card.audio ? icon('audio') : nothing}
      <span class="words ${isDrawn ? 'drawn' : ''}">
        <span aria-hidden="true" dir="auto">${isDrawn ? textOn(text, options) : `${text} `}</span>
        <textarea
          class="text"
          rows="1"
          enterkeyhint="next"
          dir="auto"
          lang=${card.lang ?? nothing}
          aria-label=${name}
          placeholder=${twin ? t('sameAgain') : image ? t('caption') : card.alt || t('typeHere')}
          .value=${live(text)}
          @input=${edit}
        ></textarea>
      </span>
    </label>
  </div>`;
}

/** They lie over their card, and come after all cards of the row, so that Tab goes from word to word. */
function toolsView({ editor, row, number, options }: Place, side: Side): TemplateResult {
  const name = nameOfCard(number, side);
  prepare(row[side]);
  const pair = sidesOf(options).map((each) => row[each]);
  const hear = (): unknown => listen(row[side], options, (why) => news.tell(why), pair);
  return html`<div
    class="card card-tools ${kindOf(row, side, options)}"
    data-row=${row.id}
    data-side=${side}
  >
    ${iconButton('edit', `${t('pictureAndSound')}: ${name}`, () => openCard(editor, row.id, side))}
    ${isAudible(row[side], side, options) ? iconButton('audio', `${t('listen')}: ${name}`, hear) : nothing}
  </div>`;
}

export function rowView(
  place: Place,
  warning: string | undefined,
  remove: () => void,
): TemplateResult {
  const { editor, row, number, options } = place;
  const setNote = (event: Event): void =>
    editor.changeRow(row.id, () => ({ note: valueOf(event) }), `${row.id}note`);
  return html`
    <span class="number" aria-hidden="true">${fresh(numeral(number))}</span>
    <div class="cards">${sidesOf(options).map((side) => cardView(place, side))}</div>
    <div class="cards over">${sidesOf(options).map((side) => toolsView(place, side))}</div>
    <input
      class="note"
      dir="auto"
      aria-label=${t('noteOf', { number })}
      placeholder=${t('noteHint')}
      .value=${live(row.note)}
      @input=${setNote}
    />
    ${iconButton('remove', t('removePair', { number }), remove)}
    ${warning ? html`<p class="flaw">${icon('warning')}<span>${fresh(warning)}</span></p>` : nothing}
  `;
}
