import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Obstacle } from '../store/draft.js';
import { autosave, editor, intake, Panel } from './panel.js';

const OBSTACLES: Record<Obstacle, string> = {
  blocked: 'This browser does not let the maker keep a draft.',
  full: 'This browser has no room left for your latest changes.',
  newer: 'A newer maker has stored a draft here, and it is left as it is.',
  damaged: 'The draft stored here cannot be read, and it is left as it is.',
  elsewhere: 'The draft was changed in another tab. Reload to see that one.',
};

/** Says whether the draft is being kept. */
export class DraftPanel extends Panel {
  override render(): TemplateResult {
    const { obstacle, isSaved } = autosave;
    const canReplace = obstacle === 'damaged' || obstacle === 'elsewhere';
    return html`
      <div role="alert">
        ${
          obstacle
            ? html`<div id="unsaved" class="notice">
                <p>
                  <b>Your work is not being saved.</b> ${OBSTACLES[obstacle]} Download your game
                  before you leave: you can open it here again.
                </p>
                ${canReplace ? html`<button class="button" @click=${() => autosave.takeOver()}>Keep this game as the draft</button>` : nothing}
              </div>`
            : nothing
        }
      </div>
      <p id="saved" class="hint">
        ${obstacle || !editor.game.rows.length ? '' : isSaved ? 'Draft saved in this browser' : 'Saving…'}
      </p>
    `;
  }
}

/** Progress and news, at the foot of the screen wherever the page is scrolled to. */
export class StatusPanel extends Panel {
  #news = 0;

  constructor() {
    super();
    // The same words twice are two pieces of news.
    editor.addEventListener('change', () => this.#news++);
  }

  override render(): TemplateResult {
    const { progress } = intake;
    const status = progress ? 'Reading your files…' : editor.status;
    return html`
      <div role="status">
        ${status ? keyed(progress ? 0 : this.#news, html`<p class=${progress ? 'unseen' : 'toast'}>${status}</p>`) : nothing}
      </div>
      ${
        progress
          ? html`<div class="progress">
              <label>
                <span>${progress.done + 1} of ${progress.total}: <bdi>${progress.name}</bdi></span>
                <progress max=${progress.total} value=${progress.done}></progress>
              </label>
              <button class="button" @click=${() => intake.stop()}>Stop</button>
            </div>`
          : nothing
      }
    `;
  }
}
