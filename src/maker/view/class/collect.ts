import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { describeTaken, takeCodes } from '../../classroom/codes.js';
import { explain, fresh, say, t } from '../../words/index.js';
import { button, field, valueOf } from '../controls.js';
import { Panel } from '../panel.js';
import { Scanner } from './scanner.js';

/** Takes results by hand: from the camera, or from pasted messages. */
export class CollectPanel extends Panel {
  static override properties: PropertyDeclarations = { which: { attribute: false } };

  /** The assignment that is on screen. */
  declare which?: string;

  #thread = '';
  /** What became of the last thread. */
  #report = '';

  override render(): TemplateResult {
    const { which } = this;
    const scan = (): unknown => Object.assign(new Scanner(), { which }).open();
    const box = html`<textarea
      id="thread"
      rows="2"
      dir="auto"
      .value=${live(this.#thread)}
      @input=${this.#type}
    ></textarea>`;
    return html`<p>${say('collectHint')}</p>
      <div class="buttons">${button('scanCodes', scan, { icon: 'camera' })}</div>
      ${field(t('pasteThread'), box)}
      <div class="buttons">${button('findCodes', () => this.#take())}</div>
      <p id="report" role="status">${fresh(this.#report)}</p>`;
  }

  #type(event: InputEvent): void {
    this.#thread = valueOf(event);
    if (event.inputType === 'insertFromPaste') void this.#take();
  }

  async #take(): Promise<void> {
    const text = this.#thread;
    try {
      const taken = await takeCodes(text);
      this.#report = describeTaken(taken, this.which);
      // A damaged code stays, so that it can be seen whose it is.
      const isDone = taken.length && taken.every(({ fate }) => fate !== 'damaged');
      if (isDone && this.#thread === text) this.#thread = '';
    } catch (error) {
      this.#report = explain(error);
    }
    this.requestUpdate();
  }
}
