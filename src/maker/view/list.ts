import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Options } from '../../player/index.js';
import { news } from '../news.js';
import type { Row } from '../project.js';
import { t } from '../words/index.js';
import { GamePanel } from './panel.js';
import { lookOf, rowView } from './row.js';

/** Rows beyond each edge of the screen, so that Tab and a flick find the next ones there. */
const SPARE = 12;
/** The least width of a photo's place in the grid, with its gap. */
const CELL = 150;

/** The rows as one list or grid, of which only those near the screen are in the document. */
export class RowList extends GamePanel {
  static override properties: PropertyDeclarations = {
    places: { attribute: false },
    options: { attribute: false },
    warnings: { attribute: false },
    isGrid: { attribute: false },
  };

  /** The places of the rows to show. */
  declare places: number[];
  declare options: Options;
  /** By the id of the row. */
  declare warnings: Map<string, string>;
  declare isGrid: boolean;

  #columns = 1;
  #range = [0, SPARE * 2];
  /** The row that has the focus stays, wherever the page is scrolled to. */
  #focused = -1;

  override connectedCallback(): void {
    super.connectedCallback();
    for (const type of ['scroll', 'resize']) addEventListener(type, this.#follow);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const type of ['scroll', 'resize']) removeEventListener(type, this.#follow);
  }

  /** Scrolls to a row, and may put the focus on one of its controls. */
  async reveal(id: string, control?: string): Promise<void> {
    await this.updateComplete;
    const { rows } = this.project;
    this.#focused = this.places.findIndex((place) => rows[place]?.id === id);
    this.requestUpdate();
    await this.updateComplete;
    const row = this.querySelector(`#row-${id}`);
    row?.scrollIntoView({ block: 'nearest' });
    if (control) row?.querySelector<HTMLElement>(control)?.focus({ preventScroll: true });
  }

  override render(): TemplateResult {
    const { rows } = this.project;
    const { length } = this.places;
    const [start = 0, end = 0] = this.#range;
    const near = Array.from({ length: end - start }, (_, at) => start + at);
    const shown = [...new Set([...near, this.#focused])]
      .filter((at) => rows[this.places[at]!])
      .sort((one, other) => one - other);
    return html`<ol
      class="rows"
      style="--columns:${this.#columns};--lines:${Math.ceil(length / this.#columns)}"
    >
      ${repeat(
        shown,
        (at) => rows[this.places[at]!]!.id,
        (at) => this.#row(rows[this.places[at]!]!, at),
      )}
    </ol>`;
  }

  override updated(changed: Map<string, unknown>): void {
    if (changed.has('places') || changed.has('isGrid')) this.#follow();
  }

  #row(row: Row, at: number): TemplateResult {
    const { editor, options } = this;
    const number = this.places[at]! + 1;
    const warning = this.warnings.get(row.id);
    const inputs = [row, number, warning, lookOf(options)];
    return html`<li
      class="row"
      id="row-${row.id}"
      style="--x:${at % this.#columns};--y:${Math.floor(at / this.#columns)}"
      aria-posinset=${at + 1}
      aria-setsize=${this.places.length}
      @keydown=${(event: KeyboardEvent) => this.#onEnter(event, at)}
      @focusin=${() => (this.#focused = at)}
    >
      ${guard(inputs, () => rowView({ editor, row, number, options }, warning, () => this.#remove(row)))}
    </li>`;
  }

  /** Enter goes to the next card, and after the last asks for a new row. With Shift it breaks the line. */
  #onEnter(event: KeyboardEvent, at: number): void {
    const fields = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('.text')];
    const from = fields.indexOf(event.target as HTMLElement);
    // Safari ends a composition with an Enter that only its old code tells from a real one.
    if (event.key !== 'Enter' || from < 0 || event.shiftKey || event.keyCode === 229) return;
    event.preventDefault();
    if (event.repeat) return;
    const next = this.project.rows[this.places[at + 1]!];
    if (fields[from + 1]) fields[from + 1]!.focus();
    else if (next) this.reveal(next.id, '.text');
    // The last of a search is not the end of the game.
    else if (this.places.length === this.project.rows.length)
      this.dispatchEvent(new Event('run-out'));
  }

  #remove(row: Row): void {
    const { editor, places } = this;
    const { rows } = this.project;
    const place = rows.indexOf(row);
    const at = places.indexOf(place);
    const neighbour = rows[places[at + 1] ?? places[at - 1]!];
    editor.change({ rows: rows.filter((other) => other !== row) });
    // Not the editor's Undo, since other changes may come before the button is pressed.
    function putBack(): void {
      const now = editor.project.rows;
      if (!now.some(({ id }) => id === row.id))
        editor.change({ rows: [...now.slice(0, place), row, ...now.slice(place)] });
    }
    news.tell(t('removed', { number: place + 1 }), { label: t('undo'), run: putBack });
    if (neighbour) this.reveal(neighbour.id, '.remove');
    else document.getElementById('addPair')!.focus();
  }

  readonly #follow = (): void => {
    const { top, width, height } = this.getBoundingClientRect();
    if (!height) return;
    const rowHeight = height / Math.ceil(this.places.length / this.#columns);
    const columns = this.isGrid ? Math.max(2, Math.floor(width / CELL)) : 1;
    const start = Math.max(0, Math.floor(-top / rowHeight) * columns - SPARE);
    const end = Math.max(0, Math.ceil((innerHeight - top) / rowHeight)) * columns + SPARE;
    if (`${[columns, start, end]}` === `${[this.#columns, ...this.#range]}`) return;
    [this.#columns, this.#range] = [columns, [start, end]];
    this.requestUpdate();
  };
}
