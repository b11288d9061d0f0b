import { html, nothing } from 'lit/html.js';
import { button } from '../button.js';
import { copyFrom } from '../copy.js';
import { Dialog } from '../dialog.js';
import { writeCode } from '../formats/code.js';
import { qrCodeOf, renderQrCode } from '../qr.js';
import type { Session } from '../session.js';
import { scanButtons } from '../switches.js';
import type { PupilKey } from '../words/pupil.js';
import { resultOf } from './people.js';
import type { PupilWords } from './words.js';

/** Shows what she has done so far, for a camera to read or to be copied. The game's clock waits. */
export function openHandIn(session: Session, words: PupilWords): void {
  session.catchUp();
  const { progress, handout, game } = session;
  const code = writeCode(resultOf(progress, handout));
  const dots = qrCodeOf(code);
  const dialog = new Dialog(words('handIn'), words('close'));

  function draw(news: PupilKey): void {
    dialog.draw(
      html`${dots ? renderQrCode(dots, words('yourCode')) : nothing}
        <h2 tabindex="-1" autofocus dir="auto" translate="no">${progress.name}</h2>
        <p role="status" .textContent=${words(news)}></p>
        <input class="code" readonly dir="ltr" aria-label=${words('yourCode')} .value=${code} />`,
      button(words('copy'), copy, { id: 'copyCode', look: dots ? undefined : 'main' }),
    );
  }

  async function copy(): Promise<void> {
    draw((await copyFrom(dialog.element.querySelector('input')!)) ? 'copied' : 'copyByHand');
  }

  game.pause();
  dialog.element.className = dots ? 'hand-in' : '';
  dialog.element.addEventListener('close', () => game.resume());
  draw(dots ? 'codeHint' : 'codeLong');
  scanButtons(dialog.element, handout.options.scan);
  dialog.open();
}
