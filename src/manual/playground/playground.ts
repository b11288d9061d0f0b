import highlighter from 'highlight.js/lib/core';
import xml from 'highlight.js/lib/languages/xml';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { renderSetting } from './controls.js';
import { DECKS, type Deck } from './decks.js';
import { EVENTS, OPTIONS, STYLES, type Setting } from './manifest.js';
import { markupOf, styleOf, type Values } from './markup.js';

const LOG_LENGTH = 50;
/** With its whole address, the markup plays in any page. */
const SCRIPT = `<script src="${new URL('../dist/memory-game.js', location.href)}"></script>`;

const isSwitch = ({ control }: Setting): boolean => control.startsWith('switch');
const isColour = ({ control }: Setting): boolean => control === 'colour';

const renderGroup = (title: string, rows: TemplateResult[], isOpen = false): TemplateResult =>
  html`<details ?open=${isOpen}>
    <summary>${title}</summary>
    ${rows}
  </details>`;

highlighter.registerLanguage('xml', xml);

/** Choose a deck, options and colours. It shows the game, its markup and its events. */
class MemoryPlayground extends LitElement {
  #deck = DECKS[0]!;
  /** What was typed in place of a deck's list. It is kept while another deck is tried. */
  readonly #lists = new Map<Deck, string>();
  #options: Values = {};
  #styles: Values = {};
  #log: CustomEvent[] = [];

  constructor() {
    super();
    // `state-change` follows each of the others, and would bury them.
    for (const type of EVENTS.filter((each) => each !== 'state-change'))
      this.addEventListener(type, (event) => {
        this.#log = [event as CustomEvent, ...this.#log].slice(0, LOG_LENGTH);
        this.requestUpdate();
      });
  }

  get #list(): string | undefined {
    return this.#lists.get(this.#deck) ?? this.#deck.list;
  }

  protected override createRenderRoot(): this {
    // The children are for a reader of the Markdown.
    this.replaceChildren();
    return this;
  }

  protected override render(): TemplateResult {
    const style = styleOf(this.#styles);
    const code = `${SCRIPT}\n${markupOf({ ...this.#options, style }, this.#list)}`;
    const coloured = highlighter.highlight(code, { language: 'xml' }).value;
    // The colours are inherited from the stage, so that trying one keeps the game in progress.
    return html`<div class="stage" .style=${style ?? ''}>
        ${unsafeHTML(markupOf(this.#options, this.#list))}
      </div>
      <div class="settings">${this.#renderSettings()}</div>
      <div class="listing markup">
        <div class="tools"><span>Markup</span><copy-button></copy-button></div>
        <pre tabindex="0"><code>${unsafeHTML(coloured)}</code></pre>
      </div>
      <div class="listing events">
        <div class="tools"><span>Events, newest first</span></div>
        <ol tabindex="0" aria-label="Events">
          ${this.#log.map(
            ({ type, detail }) => html`<li><b>${type}</b> ${JSON.stringify(detail, null, 1)}</li>`,
          )}
        </ol>
      </div>`;
  }

  #renderSettings(): TemplateResult {
    const option = (setting: Setting): TemplateResult =>
      renderSetting(setting, this.#options[setting.name], (value) => {
        this.#options = { ...this.#options, [setting.name]: value };
        this.requestUpdate();
      });
    const style = (setting: Setting): TemplateResult =>
      renderSetting(setting, this.#styles[setting.name], (value) => {
        this.#styles = { ...this.#styles, [setting.name]: value };
        this.requestUpdate();
      });
    const groups = [
      renderGroup('Ways to play', OPTIONS.filter(isSwitch).map(option)),
      renderGroup('Board, players and time', OPTIONS.filter((each) => !isSwitch(each)).map(option)),
      renderGroup('Colours', STYLES.filter(isColour).map(style), true),
      renderGroup('Backs and shapes', STYLES.filter((each) => !isColour(each)).map(style)),
    ];
    return html`${this.#renderDecks()} ${groups}
      <button class="reset" @click=${this.#reset}>Reset options and colours</button>`;
  }

  #renderDecks(): TemplateResult {
    const list = html`<label class="list">
      Type your own: a pair on each line
      <textarea rows="4" .value=${this.#list ?? ''} @change=${this.#onList}></textarea>
    </label>`;
    return html`<fieldset>
      <legend>Deck</legend>
      ${DECKS.map(
        (deck) =>
          html`<label class="deck">
            <input
              type="radio"
              name="deck"
              .checked=${deck === this.#deck}
              @change=${() => this.#choose(deck)}
            />
            <span aria-hidden="true">${deck.sign}</span> ${deck.title}
          </label>`,
      )}
      ${this.#list === undefined ? nothing : list}
    </fieldset>`;
  }

  #choose(deck: Deck): void {
    const brought = this.#deck.attributes ?? {};
    const kept = Object.entries(this.#options).filter(([name]) => !(name in brought));
    this.#options = { ...Object.fromEntries(kept), ...deck.attributes };
    this.#deck = deck;
    this.requestUpdate();
  }

  #onList({ target }: Event): void {
    this.#lists.set(this.#deck, (target as HTMLTextAreaElement).value);
    this.requestUpdate();
  }

  #reset(): void {
    this.#options = { ...this.#deck.attributes };
    this.#styles = {};
    this.requestUpdate();
  }
}

customElements.define('memory-playground', MemoryPlayground);
