import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Words } from '../i18n/words.js';
import { copyFrom } from './copy.js';
import type { Key } from './english.js';

export interface Passing {
  address: string;
  /** What goes with it in a message. */
  text: string;
  /** Is told whether it was copied. */
  onCopy(news: string): void;
}

/** A link to send, in a field. */
export const linkField = (address: string, label: string): TemplateResult =>
  html`<input
    class="address"
    readonly
    dir="ltr"
    aria-label=${label}
    .value=${address}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
  />`;

/** Buttons that copy the `linkField` near them, or hand it to one of the device's apps. */
export function passOn({ address, text, onCopy }: Passing, words: Words<Key>): TemplateResult {
  async function copy({ target }: Event): Promise<void> {
    const around = (target as Element).closest('dialog, main')!;
    const isCopied = await copyFrom(around.querySelector<HTMLInputElement>('.address')!);
    onCopy(words(isCopied ? 'linkCopied' : 'linkSelected'));
  }
  // To close the device's list of apps counts as an error.
  const send = (): unknown => navigator.share({ text, url: address }).catch(() => {});
  const maySend = 'share' in navigator;
  return html`${maySend ? html`<button class="main" autofocus @click=${send}>${words('send')}</button>` : nothing}
    <button id="copyLink" class=${maySend ? nothing : 'main'} autofocus @click=${copy}>
      ${words('copyLink')}
    </button>`;
}
