import { html, nothing, type TemplateResult } from 'lit';
import { directionOf } from '../../i18n/languages.js';
import { hasRounds } from '../../player/index.js';
import { deckOf } from '../deck.js';
import { say } from '../words/index.js';
import { noPairs } from './notes.js';
import { GamePanel } from './panel.js';
import { Preview } from './preview.js';
import { ways } from './ways.js';

/** The real game, and all that can be chosen about it. */
export class PlayScreen extends GamePanel {
  readonly #preview = new Preview(() => this.requestUpdate());

  override willUpdate(): void {
    this.#preview.follow(this.project);
  }

  override render(): TemplateResult {
    const { editor, project } = this;
    const { game, dealt } = this.#preview;
    const count = deckOf(project).pairs.length;
    const hasGame = count && game.pairs?.length;
    const hint = hasRounds(project.options) ? 'roundsHint' : 'boardHolds';
    return html`<div class="play-screen">
      <div class="choice">${ways(project.options, (part) => editor.changeOptions(part))}</div>
      <div class="preview" dir=${directionOf(game.lang)}>
        ${count ? nothing : noPairs(editor)} ${hasGame ? game : nothing}
      </div>
      <div class="settings stack">
        ${hasGame && dealt && dealt < count ? html`<p class="hint">${say(hint, { number: dealt, count })}</p>` : nothing}
        <maker-options class="panel" .editor=${editor}></maker-options>
      </div>
    </div>`;
  }
}
