import { html, nothing } from 'lit/html.js';
import { copyFrom } from './copy.js';
import { Dialog } from './dialog.js';
import type { LinkWords } from './link-words.js';
import { scanButtons } from './switches.js';

export interface Passing {
  title: string;
  hint: string;
  address: string;
  /** What goes with it in a message. */
  text: string;
  /** The game's option for switches. */
  scan: string | undefined;
}

/** Shows a link, to be copied or handed to one of the device's apps. */
export function passOn({ title, hint, address, text, scan }: Passing, words: LinkWords): void {
  const dialog = new Dialog(title, words('close'));
  const maySend = 'share' in navigator;
  const field = (): HTMLInputElement => dialog.element.querySelector('input')!;
  const copy = async (): Promise<void> =>
    draw(words((await copyFrom(field())) ? 'linkCopied' : 'linkSelected'));
  // To close the device's list of apps counts as an error.
  const send = (): unknown => navigator.share({ text, url: address }).catch(() => {});

  function draw(news: string): void {
    dialog.draw(
      html`<h2>${title}</h2>
        <input
          class="address"
          readonly
          dir="ltr"
          aria-label=${title}
          .value=${address}
          @focus=${() => field().select()}
        />
        <p role="status" .textContent=${news}></p>`,
      html`${maySend ? html`<button class="main" autofocus @click=${send}>${words('send')}</button>` : nothing}
        <button id="copyLink" class=${maySend ? nothing : 'main'} autofocus @click=${copy}>
          ${words('copyLink')}
        </button>`,
    );
  }
  draw(hint);
  scanButtons(dialog.element, scan);
  dialog.open();
}
