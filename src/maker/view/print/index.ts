import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { gameHolder } from '../../output/holders.js';
import { sharingOf } from '../../output/sharing.js';
import { CARD_SIZES, PAPERS, type Paper } from '../../output/sheets.js';
import { heldMedia } from '../../project.js';
import { inTime } from '../../request.js';
import type { Editor } from '../../store/editor.js';
import { urlOf } from '../../store/media.js';
import { lacksPicture } from '../../unpictured.js';
import { amount, lang, numeral, say, t } from '../../words/index.js';
import { button, checkbox, field, select, toggle, warning, type Choice } from '../controls.js';
import { canDrawFormulas, loadFormulas } from '../formulas.js';
import { icon } from '../icons.js';
import { linkOf } from '../link.js';
import { leftOut, linkLacks, noPairs, reachWarning } from '../notes.js';
import { Panel } from '../panel.js';
import { coloursOf } from '../tile.js';
import { cardsOf, countOf, partsOf, settings, type Batch } from './batch.js';
import { cutOuts } from './cut-outs.js';
import { worksheets } from './worksheet.js';

function linkWarnings(editors: Editor[]): unknown {
  const holders = editors.map(gameHolder).filter((holder) => typeof linkOf(holder) !== 'string');
  const links = holders.map(linkOf).filter((link) => typeof link !== 'string');
  const isOutdated = holders
    .map(sharingOf)
    .some(({ isLive, status }) => isLive && status !== 'current');
  return links.length
    ? [reachWarning(), links.map(linkLacks), warning(isOutdated ? t('printOutdated') : undefined)]
    : nothing;
}

/** All keys come last. Between two games, one would put the next game's fronts on the reverse. */
function papers(batches: Batch[]): TemplateResult[] {
  const { saveInk, isWorksheet, key } = settings;
  const paper = (batch: Batch, isKey: boolean): TemplateResult =>
    html`<div style=${styleMap(coloursOf(saveInk || isWorksheet ? {} : batch.options))}>
      ${(isWorksheet ? worksheets : cutOuts)(batch, isKey)}
    </div>`;
  return (key ? [false, true] : [false]).flatMap((isKey) =>
    batches.map((batch) => paper(batch, isKey)),
  );
}

/** One game on paper, or several: as cards to cut out, or as a worksheet. */
class PrintScreen extends Panel {
  static override properties: PropertyDeclarations = { editors: { attribute: false } };

  declare editors: Editor[];
  #part = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    // A code on paper must not be one that has stopped working.
    for (const editor of this.editors) void sharingOf(gameHolder(editor)).check();
  }

  override render(): TemplateResult {
    const parts = partsOf(this.editors);
    if (!parts.length) return noPairs(this.editors[0]!);
    if (this.#part >= parts.length) this.#part = 0;
    const [width, height] = PAPERS[settings.paper];
    const games = this.editors.map(({ project }) => project);
    const inputs = [...games, this.#part, lang, canDrawFormulas(), ...Object.values(settings)];
    return html`<div class="print-screen">
      <style .textContent=${`@page { size: ${settings.paper}; margin: 0 }`}></style>
      ${this.#controls(parts)}
      <div
        class="sheets ${settings.saveInk ? 'save-ink' : ''}"
        style="--width:${width};--height:${height};--size:${settings.size}"
      >
        ${guard(inputs, () => papers(parts[this.#part]!))}
      </div>
    </div>`;
  }

  #controls(parts: Batch[][]): TemplateResult {
    const set = (part: Partial<typeof settings>): void => {
      Object.assign(settings, part);
      this.requestUpdate();
    };
    const { isWorksheet } = settings;
    const batches = parts[this.#part]!;
    const kinds = Object.keys(PAPERS).map((name): Choice => [name, name]);
    const sizes = CARD_SIZES.map((size): Choice => [`${size}`, amount(size, 'millimeter')]);
    const before = (at: number): number => countOf(parts.slice(0, at).flat());
    const ranges = parts.map((_, at): Choice => [
      `${at}`,
      `${numeral(before(at) + 1)}–${numeral(before(at + 1))}`,
    ]);
    const setPart = (at: string): void => ((this.#part = +at), set({}));
    const hasSounds = batches
      .flatMap(({ rows, options }) => rows.flatMap((row) => cardsOf(row, options)))
      .some(({ audio, text, image }) => audio && !text && !image);
    const unpictured = batches.flatMap(({ rows, editor }) =>
      rows.filter((row) => lacksPicture(row, editor.project)),
    );
    const forCards = html`
      ${checkbox('backs', 'printBacks', settings.backs, (backs) => set({ backs }), 'printBacksHint')}
      ${checkbox('save-ink', 'saveInk', settings.saveInk, (saveInk) => set({ saveInk }))}
    `;
    return html`<section class="panel">
      <h2>${icon('print')}<span>${say('print')}</span></h2>
      <div class="buttons kinds">
        ${toggle('cutOuts', 'copy', !isWorksheet, () => set({ isWorksheet: false }))}
        ${toggle('worksheet', 'page', isWorksheet, () => set({ isWorksheet: true }))}
      </div>
      <div class="fields">
        ${field(
          t('paper'),
          select('paper', settings.paper, kinds, (paper) => set({ paper: paper as Paper })),
        )}
        ${
          isWorksheet
            ? nothing
            : field(
                t('cardSize'),
                select('card-size', `${settings.size}`, sizes, (size) => set({ size: +size })),
              )
        }
        ${parts.length > 1 ? field(t('whichPairs'), select('part', `${this.#part}`, ranges, setPart)) : nothing}
      </div>
      ${isWorksheet ? nothing : forCards}
      ${checkbox('key', 'answerKey', settings.key, (key) => set({ key }))}
      ${leftOut(...this.editors.map(({ project }) => project))}
      ${settings.key && !isWorksheet ? linkWarnings(this.editors) : nothing}
      ${warning(unpictured.length ? t('wordsWithout', { count: unpictured.length }) : undefined)}
      ${warning(hasSounds ? t('soundsOnPaper') : undefined)}
      ${button('print', () => this.#print(batches), { kind: 'primary', icon: 'print' })}
      <p class="hint">${say('printHint')}</p>
    </section>`;
  }

  /** A picture or a formula that has not loaded would be missing on paper. */
  async #print(batches: Batch[]): Promise<void> {
    const hasFormulas = batches.some(({ options }) => options.math);
    const parts = [...batches.flatMap(heldMedia).map(urlOf), hasFormulas && loadFormulas()];
    await inTime(Promise.all(parts)).catch(() => {});
    await this.updateComplete;
    await Promise.allSettled([...this.querySelectorAll('img')].map((image) => image.decode()));
    print();
  }
}

customElements.define('maker-print', PrintScreen);
