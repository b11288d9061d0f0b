import { html, type TemplateResult } from 'lit';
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
