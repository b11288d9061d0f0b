import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { LABELS, type Options } from '../../player/index.js';
import { deckOf, settle } from '../deck.js';
import {
  CARD_SIZES,
  cutMarks,
  gridOf,
  PAPERS,
  placeOf,
  usualPaper,
  type Paper,
} from '../output/sheets.js';
import { heldMedia, showsSomething, sidesOf, type Card, type Row } from '../project.js';
import { gameHolder } from '../output/holders.js';
import { sharingOf } from '../output/sharing.js';
import { inTime } from '../request.js';
import { urlOf } from '../store/media.js';
import { amount, fresh, lang, numeral, say, t, titleOf } from '../words/index.js';
import { button, checkbox, field, select, warning, type Choice } from './controls.js';
import { canDrawFormulas, loadFormulas } from './formulas.js';
import { icon } from './icons.js';
import { linkOf, qrCode } from './link.js';
import { leftOut, linkLacks, noPairs, reachWarning } from './notes.js';
import { GamePanel } from './panel.js';
import { coloursOf, sourceOf, textOn, tile } from './tile.js';

/** A browser takes minutes over thousands of cards, so a long deck is printed in parts. */
const PART = 120;

/** They hold for the visit, from game to game. */
const settings = {
  paper: usualPaper(navigator.language),
  size: 60,
  backs: true,
  saveInk: false,
  key: true,
};

const shownOn = (row: Row, options: Options): Card[] =>
  sidesOf(options)
    .map((side) => row[side])
    .filter(showsSomething);

/** A row with one card prints it two or three times. */
function cardsOf(row: Row, options: Options): Card[] {
  const shown = shownOn(row, options);
  return sidesOf(options).map((_, at) => shown[at] ?? shown[0]!);
}

/** Cards to cut out, their backs, and an answer key. */
export class PrintScreen extends GamePanel {
  #start = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    // A code on paper must not be one that has stopped working.
    void sharingOf(gameHolder(this.editor)).check();
  }

  override render(): TemplateResult {
    const all = deckOf(this.project).rows;
    if (!all.length) return noPairs(this.editor);
    if (this.#start >= all.length) this.#start = 0;
    const rows = all.slice(this.#start, this.#start + PART);
    // Cards are square on paper.
    const options = { ...settle(this.project), ratio: '1' };
    const [width, height] = PAPERS[settings.paper];
    const style = {
      ...coloursOf(settings.saveInk ? {} : options),
      '--width': width,
      '--height': height,
      '--size': settings.size,
    };
    const inputs = [this.project, this.#start, lang, canDrawFormulas(), ...Object.values(settings)];
    return html`<div class="print-screen">
      <style .textContent=${`@page { size: ${settings.paper}; margin: 0 }`}></style>
      ${this.#controls(all.length, rows, options)}
      <div class="sheets ${settings.saveInk ? 'save-ink' : ''}" style=${styleMap(style)}>
        ${guard(inputs, () => [this.#sheets(rows, options), settings.key ? this.#key(rows, options) : nothing])}
      </div>
    </div>`;
  }

  #controls(count: number, rows: Row[], options: Options): TemplateResult {
    const set = (part: Partial<typeof settings>): void => {
      Object.assign(settings, part);
      this.requestUpdate();
    };
    const papers = Object.keys(PAPERS).map((name): Choice => [name, name]);
    const sizes = CARD_SIZES.map((size): Choice => [`${size}`, amount(size, 'millimeter')]);
    const parts = Array.from({ length: Math.ceil(count / PART) }, (_, at): Choice => [
      `${at * PART}`,
      `${numeral(at * PART + 1)}–${numeral(Math.min(count, (at + 1) * PART))}`,
    ]);
    const setPart = (start: string): void => ((this.#start = +start), set({}));
    const hasSounds = rows.some((row) =>
      shownOn(row, options).some(({ audio, text, image }) => audio && !text && !image),
    );
    return html`<section class="panel">
      <h2>${icon('print')}<span>${say('printCards')}</span></h2>
      <div class="fields">
        ${field(
          t('paper'),
          select('paper', settings.paper, papers, (paper) => set({ paper: paper as Paper })),
        )}
        ${field(
          t('cardSize'),
          select('card-size', `${settings.size}`, sizes, (size) => set({ size: +size })),
        )}
        ${parts.length > 1 ? field(t('whichPairs'), select('part', `${this.#start}`, parts, setPart)) : nothing}
      </div>
      ${checkbox('backs', 'printBacks', settings.backs, (backs) => set({ backs }), 'printBacksHint')}
      ${checkbox('save-ink', 'saveInk', settings.saveInk, (saveInk) => set({ saveInk }))}
      ${checkbox('key', 'answerKey', settings.key, (key) => set({ key }))} ${leftOut(this.project)}
      ${settings.key ? this.#linkWarnings() : nothing}
      ${warning(hasSounds ? t('soundsOnPaper') : undefined)}
      ${button('print', () => this.#print(rows, options), { kind: 'primary', icon: 'print' })}
      <p class="hint">${say('printHint')}</p>
    </section>`;
  }

  #linkWarnings(): unknown {
    const holder = gameHolder(this.editor);
    const link = linkOf(holder);
    const outdated =
      sharingOf(holder).isLive && sharingOf(holder).status !== 'current'
        ? t('printOutdated')
        : undefined;
    return typeof link === 'string'
      ? nothing
      : [reachWarning(), linkLacks(link), warning(outdated)];
  }

  #sheets(rows: Row[], options: Options): TemplateResult[] {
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
    const cell = (
      { card, side }: (typeof cards)[0],
      at: number,
      isBack: boolean,
    ): TemplateResult => {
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

  #key(rows: Row[], options: Options): TemplateResult {
    const link = linkOf(gameHolder(this.editor));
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
        ${rows.map(
          (row, at) =>
            html`<tr>
              <th scope="row">${numeral(this.#start + at + 1)}</th>
              ${cardsOf(row, options).map(answer)}
              <td dir="auto">${textOn(row.note, options)}</td>
            </tr>`,
        )}
      </table>
    </div>`;
  }

  /** A picture or a formula that has not loaded would be missing on paper. */
  async #print(rows: Row[], options: Options): Promise<void> {
    const parts = [...heldMedia({ rows, options }).map(urlOf), options.math && loadFormulas()];
    await inTime(Promise.all(parts)).catch(() => {});
    await this.updateComplete;
    await Promise.allSettled([...this.querySelectorAll('img')].map((image) => image.decode()));
    print();
  }
}
