import highlighter from 'highlight.js/lib/core';
import xml from 'highlight.js/lib/languages/xml';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { renderSetting } from './controls.js';
import { DECKS, type Deck } from './decks.js';
import { keepChoices, readChoices, type Choices } from './kept.js';
import { EVENTS, OPTIONS, STYLES, type Setting } from './manifest.js';
import { markupOf, styleOf } from './markup.js';

const LOG_LENGTH = 50;
/** Milliseconds after the last key. Half a value would deal a game, or draw a warning. */
const TYPED = 600;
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
  #choices = readChoices();
  #typing?: number;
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

  get #deck(): Deck {
    return DECKS.find(({ title }) => title === this.#choices.deck) ?? DECKS[0]!;
  }

  get #list(): string | undefined {
    return this.#choices.lists[this.#deck.title] ?? this.#deck.list;
  }

  protected override createRenderRoot(): this {
    // The children are for a reader of the Markdown.
    this.replaceChildren();
    return this;
  }

  protected override render(): TemplateResult {
    const { options, styles } = this.#choices;
    const style = styleOf(styles);
    const code = `${SCRIPT}\n${markupOf({ ...options, style }, this.#list)}`;
    const coloured = highlighter.highlight(code, { language: 'xml' }).value;
    // The colours are inherited from the stage, so that trying one keeps the game in progress.
    return html`<div class="stage" .style=${style ?? ''}>
        ${unsafeHTML(markupOf(options, this.#list))}
      </div>
      <div class="settings" @input=${this.#onInput} @change=${() => clearTimeout(this.#typing)}>
        ${this.#renderSettings()}
      </div>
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
    const control =
      (kind: 'options' | 'styles') =>
      (setting: Setting): TemplateResult =>
        renderSetting(setting, this.#choices[kind][setting.name], (value) =>
          this.#change({ [kind]: { ...this.#choices[kind], [setting.name]: value } }),
        );
    const [option, style] = [control('options'), control('styles')];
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
      Type your own, with | or a dash between the sides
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

  #change(part: Partial<Choices>): void {
    keepChoices((this.#choices = { ...this.#choices, ...part }));
    this.requestUpdate();
  }

  /** A browser fires `change` only when a field is left. */
  #onInput({ target }: Event): void {
    clearTimeout(this.#typing);
    if ((target as Element).matches('textarea, input:not([type])'))
      this.#typing = setTimeout(() => target!.dispatchEvent(new Event('change')), TYPED);
  }

  #choose(deck: Deck): void {
    const brought = this.#deck.attributes ?? {};
    const kept = Object.entries(this.#choices.options).filter(([name]) => !(name in brought));
    this.#change({
      deck: deck.title,
      options: { ...Object.fromEntries(kept), ...deck.attributes },
    });
  }

  #onList({ target }: Event): void {
    const { value } = target as HTMLTextAreaElement;
    this.#change({ lists: { ...this.#choices.lists, [this.#deck.title]: value } });
  }

  #reset(): void {
    this.#change({ options: { ...this.#deck.attributes }, styles: {} });
  }
}

customElements.define('memory-playground', MemoryPlayground);
