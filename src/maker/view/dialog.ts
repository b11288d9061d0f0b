import { html, type TemplateResult } from 'lit';
import { inTime } from '../request.js';
import { fresh, t } from '../words/index.js';
import { iconButton } from './controls.js';
import { storageAlert } from './dock.js';
import { GamePanel } from './panel.js';

/** A job of its own, over the screen. Escape, Back and its cross close it. */
export abstract class Dialog extends GamePanel {
  protected abstract get heading(): string;
  protected abstract content(): unknown;

  open(): void {
    document.body.append(this);
  }

  close(): void {
    this.querySelector('dialog')?.close();
  }

  override render(): TemplateResult {
    return html`<dialog aria-label=${this.heading} @close=${() => this.remove()}>
      <div class="head">
        <h2 tabindex="-1">${fresh(this.heading)}</h2>
        ${iconButton('close', t('close'), () => this.close())}
      </div>
      ${storageAlert()} ${this.content()}
    </dialog>`;
  }

  protected override firstUpdated(): void {
    this.querySelector('dialog')!.showModal();
  }
}

/** A dialog for the projector. */
export abstract class FullScreen extends Dialog {
  override open(): void {
    // First, or the page would lie over the dialog. Where it is refused, the dialog fills the window.
    const filled = document.documentElement.requestFullscreen?.() ?? Promise.resolve();
    this.classList.add('full-screen');
    void inTime(filled, 1000)
      .catch(() => {})
      .then(() => document.querySelector('.full-screen') || super.open());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (document.fullscreenElement) document.exitFullscreen();
  }
}
