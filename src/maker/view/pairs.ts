import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_PAIRS } from '../../memory/authoring.js';
import { toRow, type Row } from '../project.js';
import { isRemote, missingNames } from '../input/missing.js';
import { emptyGame } from '../store/editor.js';
import { count } from '../words.js';
import { icon } from './icons.js';
import { editor, intake, Panel, valueOf } from './panel.js';
import { rowView } from './row.js';

/** Only one page of rows is ever in the document, however long the list. */
const PAGE = 10;

const wordsOf = ({ a, b, note }: Row): string =>
  [a.text, a.alt, b.text, b.alt, note].join('\n').toLowerCase();

/** Step 2: the list of pairs. */
export class PairsPanel extends Panel {
  #rows: Row[] = [];
  #page = 0;
  #query = '';
  /** Fixed when the query is typed, so that a row does not vanish while it is put right. */
  #matches?: Set<number>;
  readonly #openNotes = new Set<number>();

  get #shown(): Row[] {
    return this.#rows.filter(({ id }) => this.#matches?.has(id) ?? true);
  }

  /** Turns to the first row that is new or has changed, unless the author is at work in the list. */
  override willUpdate(): void {
    const { rows } = editor.game;
    if (rows !== this.#rows) {
      const before = new Set(this.#rows);
      this.#rows = rows;
      const changed = rows.find((row) => !before.has(row));
      if (changed && !this.querySelector('.row:focus-within')) {
        if (!this.#matches?.has(changed.id)) this.#search('');
        this.#page = Math.floor(this.#shown.indexOf(changed) / PAGE);
      }
    }
    this.#page = Math.max(0, Math.min(this.#page, Math.ceil(this.#shown.length / PAGE) - 1));
  }

  override render(): TemplateResult {
    const rows = this.#rows;
    const shown = this.#shown;
    const page = shown.slice(this.#page * PAGE, (this.#page + 1) * PAGE);
    for (const { id, note } of page) if (note) this.#openNotes.add(id);
    return html`
      <div class="bar">
        <p id="count">${rows.length ? count(rows.length, 'pair') : 'No pairs yet'}</p>
        <button
          id="undo"
          class="button"
          aria-disabled=${!editor.canUndo}
          @click=${() => editor.undo()}
        >
          ${icon('undo')} Undo
        </button>
        <button
          id="redo"
          class="button"
          aria-disabled=${!editor.canRedo}
          @click=${() => editor.redo()}
        >
          ${icon('redo')} Redo
        </button>
      </div>
      ${this.#missing()}
      ${rows.length ? html`<p class="hint">Each row is two tiles that match. Leave the second empty to show the first twice.</p>` : nothing}
      ${
        rows.length > PAGE || this.#query
          ? html`<input
              id="find"
              type="search"
              aria-label="Find a pair"
              placeholder="Find a pair"
              .value=${live(this.#query)}
              @input=${(event: Event) => this.#search(valueOf(event))}
            />`
          : nothing
      }
      ${
        page.length
          ? html`<ol class="rows">
              ${repeat(
                page,
                ({ id }) => id,
                (row) => this.#row(row),
              )}
            </ol>`
          : html`<p class="empty">
              ${rows.length ? 'No pair has these words.' : 'Add photos or words above, or type your pairs one by one.'}
            </p>`
      }
      ${shown.length > PAGE ? this.#pager(shown.length) : nothing}
      <div class="bar ends">
        <button id="add-pair" class="button" @click=${this.#add}>${icon('add')} Add a pair</button>
        <button id="start-over" class="button quiet" @click=${this.#startOver}>Start over</button>
      </div>
    `;
  }

  #row(row: Row): TemplateResult {
    return rowView(row, this.#rows.indexOf(row) + 1, {
      hasNote: this.#openNotes.has(row.id),
      openNote: () => {
        this.#openNotes.add(row.id);
        this.requestUpdate();
        this.focusOn(`#row-${row.id} .note input`);
      },
      remove: () => this.#remove(row),
    });
  }

  #missing(): TemplateResult | typeof nothing {
    const names = missingNames(this.#rows);
    if (!names.length) return nothing;
    const remote = names.filter(isRemote);
    return html`<div id="missing" class="notice">
      <p>
        <b>${count(names.length, 'file')} missing.</b> Add files with these names in step 1, and
        they go to their places.
      </p>
      <ul tabindex="0" aria-label="Missing files">
        ${names.slice(0, 100).map((name) => html`<li><bdi>${name}</bdi></li>`)}
        ${names.length > 100 ? html`<li>And ${names.length - 100} more.</li>` : nothing}
      </ul>
      ${
        remote.length
          ? html`<button
              id="fetch"
              class="button"
              @click=${() => intake.run((job) => job.fetchRemote())}
            >
              Copy ${count(remote.length, 'file')} from the web
            </button>`
          : nothing
      }
    </div>`;
  }

  #pager(total: number): TemplateResult {
    const turn = (label: string, page: number): TemplateResult => {
      const isThere = page >= 0 && page * PAGE < total;
      const go = (): void => {
        if (!isThere) return;
        this.#page = page;
        this.requestUpdate();
      };
      return html`<button class="button" aria-disabled=${!isThere} @click=${go}>${label}</button>`;
    };
    const first = this.#page * PAGE;
    return html`<nav class="bar pager" aria-label="Pages of pairs">
      ${turn('Previous', this.#page - 1)}
      <p aria-live="polite">${first + 1}–${Math.min(first + PAGE, total)} of ${total}</p>
      ${turn('Next', this.#page + 1)}
    </nav>`;
  }

  #search(query: string): void {
    const words = query.trim().toLowerCase();
    const matches = words ? this.#rows.filter((row) => wordsOf(row).includes(words)) : undefined;
    this.#matches = matches && new Set(matches.map(({ id }) => id));
    this.#query = query;
    this.#page = 0;
    this.requestUpdate();
  }

  #add(event: Event): void {
    if (this.#rows.length >= MAX_PAIRS) {
      return editor.show(editor.game, `A game holds at most ${count(MAX_PAIRS, 'pair')}.`);
    }
    // Safari leaves the focus in the list on a click, and then the page would not turn.
    (event.currentTarget as HTMLElement).focus();
    const row = toRow();
    editor.change({ rows: [...this.#rows, row] });
    this.focusOn(`#row-${row.id} .text`);
  }

  #remove(row: Row): void {
    const shown = this.#shown;
    const index = shown.indexOf(row);
    const neighbour = shown[index + 1] ?? shown[index - 1];
    const status = `Removed pair ${this.#rows.indexOf(row) + 1}. Undo brings it back.`;
    editor.change({ rows: this.#rows.filter((other) => other !== row) }, { status });
    this.focusOn(`#row-${neighbour?.id} .remove`, '#add-pair');
  }

  #startOver(): void {
    // Undo does not outlast the page, and this empties the draft too.
    if (!confirm('Remove all pairs and options, and start a new game?')) return;
    intake.stop();
    intake.clear();
    this.#search('');
    editor.change(emptyGame, { status: 'Started over. Undo brings your game back.' });
  }
}
