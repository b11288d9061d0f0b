import { html, type TemplateResult } from 'lit';
import type { MemoryGame } from '../../elements.js';
import { playablePairs, type Row } from '../project.js';
import { attributesOf, propertiesOf } from '../options.js';
import { count } from '../words.js';
import { editor, intake, Panel } from './panel.js';

/** A change of deck is a new deal, so the preview waits for a pause in the typing. */
const PAUSE = 350;

/** Step 4: the real game. */
export class PreviewPanel extends Panel {
  readonly #game: MemoryGame = document.createElement('memory-game');
  #rows?: Row[];
  #timer?: number;
  #dealt = 0;

  constructor() {
    super();
    this.addEventListener('deal', (event) => {
      this.#dealt = (event as CustomEvent<{ pairs: number }>).detail.pairs;
      this.requestUpdate();
    });
  }

  override willUpdate(): void {
    const { rows, options } = editor.game;
    for (const [name, value] of attributesOf(options)) {
      if (!value) this.#game.removeAttribute(name);
      else if (this.#game.getAttribute(name) !== value) this.#game.setAttribute(name, value);
    }
    for (const [name, value] of propertiesOf(options)) this.#game.style.setProperty(name, value);

    if (rows === this.#rows || intake.progress) return;
    clearTimeout(this.#timer);
    if (this.#rows) this.#timer = setTimeout(() => this.#deal(), PAUSE);
    else this.#deal();
    this.#rows = rows;
  }

  override render(): TemplateResult {
    return html`<p class="hint">${this.#caption}</p>
      ${this.#game}`;
  }

  get #caption(): string {
    const { pairs, currentPairs = [] } = this.#game;
    if (!pairs) return 'A sample, until you add pairs of your own.';
    return this.#dealt && this.#dealt < currentPairs.length
      ? `This board holds ${this.#dealt} of your ${count(currentPairs.length, 'pair')}. Next deals others.`
      : 'This is your game, as it will play.';
  }

  #deal(): void {
    const pairs = playablePairs(editor.game.rows);
    this.#game.pairs = pairs.length ? pairs : undefined;
    this.requestUpdate();
  }
}
