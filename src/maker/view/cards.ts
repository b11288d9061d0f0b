import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { MAX_PAIRS } from '../../memory/authoring.js';
import { runJob } from '../input/adding.js';
import { intake } from '../input/intake.js';
import { isRemote } from '../input/missing.js';
import { news } from '../news.js';
import { fold, inLanguagesOf, searchTextOf, toRow, type Row } from '../project.js';
import { fresh, say, t } from '../words/index.js';
import { cardTools, guessLanguages, type Languages } from './card-tools.js';
import { button, toggle, valueOf } from './controls.js';
import { icon } from './icons.js';
import type { RowList } from './list.js';
import { overviewOf, type Overview } from './overview.js';
import { GamePanel } from './panel.js';
import { openPictures } from './pictures.js';
import { lookOf } from './row.js';
import { coloursOf } from './tile.js';

/** What takes all rows to work out waits for a pause in the typing. */
const PAUSE = 250;
const MAX_NAMES = 100;
/** A shorter list is seen at a glance. */
const SEARCHABLE = 8;

const isTyping = (): boolean => !!document.activeElement?.matches('.text, .note');

/** The screen on which every card is seen and edited. */
export class CardsScreen extends GamePanel {
  #overview!: Overview & { inputs: string; places: number[] };
  #timer?: number;
  #query = '';
  #onlyFlawed = false;
  #hasTools = false;
  #guesses: Languages = [];
  /** Where notes take a line of their own, they show if there are any, unless she says otherwise. */
  #showsNotes = false;
  /** Fixed when the search is made, so that a row does not vanish while it is put right. */
  #matches?: Set<string>;

  override willUpdate(): void {
    const { project } = this;
    const before = this.#overview?.project;
    const inputs = lookOf(project.options);
    if (before?.rows === project.rows && inputs === this.#overview.inputs) return;
    clearTimeout(this.#timer);
    if (before?.rows.length === project.rows.length && isTyping())
      this.#timer = setTimeout(() => this.#survey(inputs, true), PAUSE);
    else this.#survey(inputs);
  }

  override render(): TemplateResult {
    const { editor } = this;
    const { rows, options } = this.project;
    const { places, warnings, isGrid, isWordy } = this.#overview;
    const looks = {
      grid: isGrid,
      wordy: isWordy,
      triples: !!options.triples,
      noted: this.#showsNotes,
    };
    const adding = html`<maker-add class="panel" .editor=${editor}></maker-add>`;
    return html`<div
      class="cards-screen ${rows.length ? '' : 'blank'}"
      style=${styleMap(coloursOf(options))}
    >
      ${rows.length ? nothing : adding}
      <div class="deck ${classMap({ ...looks, listed: !isGrid })}">
        ${rows.length ? this.#tools() : nothing} ${this.#missing()}
        ${
          places.length
            ? html`<maker-list
                .editor=${editor}
                .places=${places}
                .options=${this.#overview.options}
                .warnings=${warnings}
                .isGrid=${isGrid}
                @run-out=${this.#addPair}
              ></maker-list>`
            : nothing
        }
        ${rows.length && !places.length ? html`<p class="empty">${say('noMatch')}</p>` : nothing}
        ${button('addPair', () => this.#addPair(), { icon: 'add', kind: 'wide' })}
      </div>
      ${rows.length ? adding : nothing}
    </div>`;
  }

  #survey(inputs: string, wasTyped = false): void {
    const { project } = this;
    const before = this.#overview?.project.rows ?? project.rows;
    const added =
      project.rows.length > before.length &&
      project.rows.find((row, at) => row.id !== before[at]?.id);
    if (added && !this.#matches?.has(added.id))
      [this.#query, this.#onlyFlawed, this.#matches] = ['', false, undefined];
    // A guess is of the column as it was.
    if (project.rows[0]?.a.text !== before[0]?.a.text) this.#guesses = [];
    const hadNotes = this.#overview?.hasNotes;
    this.#overview = { ...overviewOf(project), inputs, places: this.#places() };
    this.#showsNotes ||= this.#overview.hasNotes && !hadNotes;
    this.requestUpdate();
    // Undo may have changed a row that is out of sight.
    const changed =
      before.length === project.rows.length && !wasTyped
        ? project.rows.filter((row, at) => row !== before[at])
        : [];
    if (changed.length === 1) this.#reveal(changed[0]!);
    // Not for each photo of many, which would take the page from whoever is working in it.
    if (added && before.length && !(intake.progress && intake.progress.done > 0))
      this.#reveal(added);
  }

  #places(): number[] {
    return this.project.rows.flatMap(({ id }, at) => ((this.#matches?.has(id) ?? true) ? at : []));
  }

  #search(query: string, onlyFlawed: boolean): void {
    [this.#query, this.#onlyFlawed] = [query, onlyFlawed];
    const words = fold(query.trim());
    const fits = (row: Row): boolean =>
      (!onlyFlawed || this.#overview.warnings.has(row.id)) && searchTextOf(row).includes(words);
    this.#matches =
      words || onlyFlawed ? new Set(this.project.rows.filter(fits).map(({ id }) => id)) : undefined;
    this.#overview.places = this.#places();
    this.requestUpdate();
  }

  #tools(): TemplateResult {
    const { editor } = this;
    const { pairs, warnings, langs } = this.#overview;
    const toCheck = html`<button
      id="toCheck"
      class="button chip"
      aria-pressed=${this.#onlyFlawed}
      @click=${() => this.#search('', !this.#onlyFlawed)}
    >
      ${icon('warning')}<span
        >${warnings.size ? say('toCheck', { count: warnings.size }) : say('showAll')}</span
      >
    </button>`;
    const find = html`<input
      id="find"
      type="search"
      aria-label=${t('findPair')}
      placeholder=${t('findPair')}
      .value=${live(this.#query)}
      @input=${(event: Event) => this.#search(valueOf(event), false)}
    />`;
    const showNotes = (isOn: boolean): void => {
      this.#showsNotes = isOn;
      this.requestUpdate();
    };
    return html`<div class="summary ${this.#hasTools || this.#query ? 'open' : ''}">
        <h2 id="count">${say('pairs', { count: pairs })}</h2>
        ${warnings.size || this.#onlyFlawed ? toCheck : nothing}
        ${this.project.rows.length > SEARCHABLE || this.#query ? find : nothing}
        ${button('addMore', () => this.focusOn('#list'), { icon: 'add', kind: 'quiet to-box' })}
        ${button('findPictures', () => openPictures(editor), { icon: 'smile', kind: 'quiet' })}
        <button
          id="moreTools"
          class="button quiet"
          aria-expanded=${this.#hasTools}
          aria-controls="tools"
          @click=${this.#toggleTools}
        >
          ${icon('tools')}<span>${say('moreTools')}</span>
        </button>
      </div>
      <div id="tools" ?hidden=${!this.#hasTools}>
        ${cardTools(editor, langs, this.#guesses, toggle('notes', 'page', this.#showsNotes, showNotes))}
      </div>`;
  }

  async #toggleTools(): Promise<void> {
    this.#hasTools = !this.#hasTools;
    this.requestUpdate();
    // With no guess, she can still choose.
    this.#guesses = this.#hasTools ? await guessLanguages(this.project).catch(() => []) : [];
    this.requestUpdate();
  }

  #missing(): TemplateResult | typeof nothing {
    const names = this.#overview.missing;
    if (!names.length) return nothing;
    return html`<div id="missing" class="notice">
      <p>${say('filesMissing', { count: names.length })}</p>
      <ul tabindex="0" aria-label=${t('missingFiles')} translate="no">
        ${names.slice(0, MAX_NAMES).map((name) => html`<li><bdi>${fresh(name)}</bdi></li>`)}
        ${names.length > MAX_NAMES ? html`<li>${say('andMore', { count: names.length - MAX_NAMES })}</li>` : nothing}
      </ul>
      ${names.some(isRemote) ? button('copyFromWeb', () => runJob(this.editor, (job) => job.fetchRemote())) : nothing}
    </div>`;
  }

  async #reveal({ id }: Row, control?: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<RowList>('maker-list')?.reveal(id, control);
  }

  #addPair(): void {
    const { rows } = this.project;
    if (rows.length >= MAX_PAIRS) return news.tell(t('tooManyPairs', { max: MAX_PAIRS }));
    const added = inLanguagesOf(rows, [toRow()]);
    this.editor.change({ rows: [...rows, ...added] });
    this.#reveal(added[0]!, '.text');
  }
}
