import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { addFiles, addText } from '../input/adding.js';
import type { Row } from '../project.js';
import { say, t } from '../words/index.js';
import { alert, button, fileButton, valueOf } from './controls.js';
import { GamePanel } from './panel.js';

/** Takes a list, photos or a file into a game. */
export class AddPanel extends GamePanel {
  /** The rows as they were when Add met an empty box. The refusal goes with any change. */
  #refusedWith?: Row[];

  override firstUpdated(): void {
    // On a phone the keyboard would hide the other ways in.
    if (!this.project.rows.length && matchMedia('(pointer: fine)').matches) this.focusOn('#list');
  }

  override render(): TemplateResult {
    const { editor } = this;
    const { list, rows } = this.project;
    if (list || rows !== this.#refusedWith) this.#refusedWith = undefined;
    return html`
      <label for="list" class="lead">${say(rows.length ? 'addMore' : 'addFirst')}</label>
      <p id="list-hint" class="hint">${say('listHint')}</p>
      <textarea
        id="list"
        rows=${rows.length ? 3 : 6}
        dir="auto"
        wrap="off"
        spellcheck="false"
        aria-describedby="list-hint"
        placeholder=${t('listExample')}
        .value=${live(list)}
        @input=${(event: Event) => editor.change({ list: valueOf(event) }, 'list')}
      ></textarea>
      ${alert(this.#refusedWith ? t('boxEmpty') : undefined, 'box-empty')}
      <div class="buttons">
        ${button('addList', () => this.#add(), { kind: 'primary', icon: 'add' })}
        ${fileButton('choosePhotos', (sources) => addFiles(sources, editor), { icon: 'image', accept: 'image/*', multiple: true })}
        ${fileButton('openFile', (sources) => addFiles(sources, editor), { icon: 'open', multiple: true })}
      </div>
      ${rows.length ? nothing : html`<p class="hint">${say('filesHint')}</p>`}
    `;
  }

  #add(): void {
    const { list } = this.project;
    if (list.trim()) return void addText(list, this.editor);
    this.#refusedWith = this.project.rows;
    this.requestUpdate();
    this.focusOn('#list');
  }
}
