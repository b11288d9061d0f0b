import { html } from 'lit';
import type { Holder } from '../output/holders.js';
import { fresh, t } from '../words/index.js';
import { FullScreen } from './dialog.js';
import { codeToType, linkOf, qrCode } from './link.js';

/** The code, as large as the screen allows. */
export class Projector extends FullScreen {
  declare holder: Holder;

  protected get heading(): string {
    return this.holder.project.options.heading?.trim() || t('qrCode');
  }

  protected content(): unknown {
    const link = linkOf(this.holder);
    if (typeof link === 'string' || !link.code) return fresh(t('tooLongToScan'));
    return html`<div class="joining">${qrCode(link.code)} ${codeToType(link)}</div>`;
  }
}
