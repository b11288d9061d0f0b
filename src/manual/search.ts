import { Task, TaskStatus } from '@lit/task';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { loadSearch, MOST_HITS, type Hit } from './search-index.js';

const LENS = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M16 16l5 5M18 11a7 7 0 1 1-14 0 7 7 0 0 1 14 0" />
</svg>`;

const SHORTCUT = /Mac|iP/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';

const renderHit = ({ id, page, title, excerpt }: Hit): TemplateResult =>
  html`<li>
    <a href=${id}>
      <b>${title}</b> ${page === title ? nothing : html`<small>${page}</small>`}
      <span>${excerpt.map((words, at) => (at % 2 ? html`<mark>${words}</mark>` : words))}</span>
    </a>
  </li>`;

/** A button, and the dialog that it opens. The sections are fetched at the first opening. */
export class ManualSearch extends LitElement {
  static override properties = { query: { state: true } };

  declare private query?: string;
  readonly #search = new Task(this, { task: loadSearch, autoRun: false });

  constructor() {
    super();
    addEventListener('keydown', (event) => {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#open();
    });
  }

  get #dialog(): HTMLDialogElement {
    return this.querySelector('dialog')!;
  }

  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): TemplateResult {
    const hits = this.#search.value?.(this.query ?? '') ?? [];
    return html`<button class="find" @click=${this.#open}>
        ${LENS}<span>Search</span><kbd aria-hidden="true">${SHORTCUT}</kbd>
      </button>
      <dialog aria-label="Search" @click=${this.#onClick} @keydown=${this.#onKey}>
        <div class="query">
          ${LENS}
          <input
            aria-label="Search the docs"
            placeholder="Search the docs"
            enterkeyhint="go"
            autocapitalize="off"
            spellcheck="false"
            @input=${this.#onInput}
          />
          <button>Close</button>
        </div>
        <p role="status">${this.#status(hits)}</p>
        <ul>
          ${hits.map(renderHit)}
        </ul>
      </dialog>`;
  }

  #status({ length }: Hit[]): string {
    if (this.#search.status === TaskStatus.ERROR)
      return 'The search did not load. Check your connection, and open it again.';
    if (!this.query?.trim()) return 'Try “timer”, “Moodle” or “backup”.';
    if (!this.#search.value) return 'Loading…';
    if (!length) return `Nothing was found for “${this.query}”.`;
    if (length === MOST_HITS) return `The best ${length} results`;
    return length === 1 ? '1 result' : `${length} results`;
  }

  #open(): void {
    if (!this.#search.value) void this.#search.run();
    if (!this.#dialog.open) this.#dialog.showModal();
    this.querySelector('input')!.select();
  }

  #onInput({ target }: Event): void {
    this.query = (target as HTMLInputElement).value;
  }

  /** A click on the backdrop has the dialog as its target. A link may stay on this page. */
  #onClick({ target }: Event): void {
    if (target === this.#dialog || (target as Element).closest('a, button')) this.#dialog.close();
  }

  #onKey(event: KeyboardEvent): void {
    const stops = [...this.querySelectorAll<HTMLElement>('input, a')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0 && !event.isComposing) stops[1]?.click();
    else return;
    event.preventDefault();
  }
}
