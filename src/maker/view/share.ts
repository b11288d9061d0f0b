import { html, type TemplateResult } from 'lit';
import { deckOf } from '../deck.js';
import { gameHolder } from '../output/holders.js';
import { leftOut, noPairs } from './notes.js';
import { GamePanel } from './panel.js';
import { unseenWords } from './unseen.js';

/** Every way to send a game, with the link first. */
export class ShareScreen extends GamePanel {
  override render(): TemplateResult {
    const { editor, project } = this;
    if (!deckOf(project).pairs.length) return noPairs(editor);
    const holder = gameHolder(editor);
    return html`<div class="share-screen">
      ${leftOut(project)} ${unseenWords(editor)}
      <maker-link .holder=${holder}></maker-link>
      <maker-downloads .holder=${holder} .gameId=${editor.id}></maker-downloads>
    </div>`;
  }
}
