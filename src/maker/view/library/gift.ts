import { html, nothing, type TemplateResult } from 'lit';
import { missingNames } from '../../input/missing.js';
import { giftFile } from '../../output/gift.js';
import { giftOf } from '../../private.js';
import { SIDES, type Project } from '../../project.js';
import { explain, fresh, say, t } from '../../words/index.js';
import { handOver } from '../backup.js';
import { alert, button } from '../controls.js';
import { Dialog } from '../dialog.js';

/** What goes out with a game, though it stands on no card. */
function unseenIn(game: Project): string[] {
  const { rows, options } = game;
  const descriptions = rows.flatMap((row) => SIDES.flatMap((side) => row[side].alt?.trim() || []));
  const notes = rows.flatMap((row) => row.note.trim() || []);
  return [
    options.message || [],
    options.link || [],
    descriptions,
    notes,
    missingNames(game),
  ].flat();
}

/** Says what a file for a colleague holds, and makes it. */
export class GiftDialog extends Dialog {
  games!: Project[];

  readonly #stop = new AbortController();
  #isBusy = false;
  #failure?: string;

  protected get heading(): string {
    return t('give');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop.abort();
  }

  protected content(): TemplateResult {
    const unseen = [...new Set(this.games.map(giftOf).flatMap(unseenIn))];
    const list = html`<div id="unseen" class="notice">
      <b>${say('alsoShared')}</b>
      <ul tabindex="0" aria-label=${t('alsoShared')} translate="no">
        ${unseen.map((text) => html`<li><bdi>${fresh(text)}</bdi></li>`)}
      </ul>
    </div>`;
    return html`<div class="stack">
      <p>${say('giftHint')}</p>
      ${unseen.length ? list : nothing} ${alert(this.#failure, 'failure')}
      <div class="buttons end">
        ${button('cancel', () => this.close())}
        ${button(this.#isBusy ? 'packing' : 'getGift', () => this.#make(), { kind: 'primary', icon: 'download', isOff: this.#isBusy })}
      </div>
    </div>`;
  }

  async #make(): Promise<void> {
    [this.#isBusy, this.#failure] = [true, undefined];
    this.requestUpdate();
    try {
      handOver(await giftFile(this.games, this.#stop.signal));
      this.close();
    } catch (error) {
      if (!this.#stop.signal.aborted) this.#failure = explain(error);
    }
    this.#isBusy = false;
    this.requestUpdate();
  }
}

customElements.define('maker-gift', GiftDialog);
