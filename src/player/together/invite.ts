import { html } from 'lit/html.js';
import { Dialog } from '../dialog.js';
import { linkField, passOn } from '../pass-on.js';
import type { TableWords } from './english.js';

export function openInvitation(address: string, words: TableWords): void {
  const title = words('inviteTitle');
  const dialog = new Dialog(title, words('close'));
  function draw(news: string): void {
    dialog.draw(
      html`<h2>${title}</h2>
        ${linkField(address, title)}
        <p role="status" .textContent=${news}></p>`,
      passOn({ address, text: words('inviteText'), onCopy: draw }, words),
    );
  }
  draw(words('inviteHint'));
  dialog.open();
}
