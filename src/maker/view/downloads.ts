import { html, nothing, type TemplateResult } from 'lit';
import { lacksFile, playablePairs, type Project } from '../project.js';
import { nameOf, oneFile, scormZip, siteZip } from '../output/downloads.js';
import { snippet } from '../output/markup.js';
import { count, explain, fileSize } from '../words.js';
import { icon, type IconName } from './icons.js';
import { editor, intake, Panel } from './panel.js';

interface Output {
  id: IconName;
  title: string;
  use: string;
  action: string;
  make(game: Project): Promise<File>;
}

const OUTPUTS: Output[] = [
  {
    id: 'page',
    title: 'One file',
    use: 'To send or keep. It opens in a web browser and plays offline.',
    action: 'Download the file',
    make: oneFile,
  },
  {
    id: 'site',
    title: 'For your website',
    use: 'A folder to upload, and two lines to paste into a page.',
    action: 'Download the zip',
    make: siteZip,
  },
  {
    id: 'school',
    title: 'For Moodle and others',
    use: 'A SCORM 1.2 package for one player. It reports completion, time and a score out of 100.',
    action: 'Download SCORM',
    make: scormZip,
  },
];

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the address only once its own question is answered.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

/** Step 5: the three downloads. */
export class DownloadsPanel extends Panel {
  #busy?: Output;
  #failure = '';
  #hasSite = false;

  override render(): TemplateResult {
    const { rows, options } = editor.game;
    const waiting = rows.filter(lacksFile).length;
    return html`
      ${
        waiting
          ? html`<p id="left-out" class="notice">
              The game will leave out ${count(waiting, 'pair')} whose picture or sound is missing.
              See step 2.
            </p>`
          : nothing
      }
      <div class="outputs">
        ${OUTPUTS.map(
          (output) =>
            html`<div class="output">
              ${icon(output.id)}
              <h3>${output.title}</h3>
              <p>${output.use}</p>
              <button
                id="get-${output.id}"
                class="button primary"
                aria-disabled=${!!this.#busy}
                @click=${() => this.#download(output)}
              >
                ${icon('download')} ${this.#busy === output ? 'Packing…' : output.action}
              </button>
            </div>`,
        )}
      </div>
      <div id="failure" role="alert">
        ${this.#failure ? html`<p class="notice">${this.#failure}</p>` : nothing}
      </div>
      ${
        this.#hasSite
          ? html`<div class="snippet">
              <label for="snippet"
                >Unzip it, upload the folder <b>${nameOf(options)}</b> beside your page, and paste
                this into the page:</label
              >
              <textarea
                id="snippet"
                readonly
                rows="4"
                .value=${snippet(options, nameOf(options))}
              ></textarea>
              <button id="copy" class="button" @click=${this.#copy}>Copy</button>
            </div>`
          : nothing
      }
      <p class="hint">To change a game later, open its download in step 1.</p>
    `;
  }

  async #download(output: Output): Promise<void> {
    if (this.#busy) return;
    this.#busy = output;
    this.#failure = '';
    this.requestUpdate();
    await this.updateComplete;
    try {
      if (intake.progress)
        throw new Error('Your files are still being read. Wait for the last one.');
      if (!playablePairs(editor.game.rows).length)
        throw new Error('There is no pair to play yet. Add some in step 1.');
      const file = await output.make(editor.game);
      save(file);
      this.#hasSite ||= output.make === siteZip;
      editor.show(
        editor.game,
        `Made ${file.name} (${fileSize(file.size)}). Look in your downloads.`,
      );
    } catch (error) {
      this.#failure = explain(error);
    }
    this.#busy = undefined;
    this.requestUpdate();
  }

  async #copy(): Promise<void> {
    const field = this.querySelector('textarea')!;
    try {
      await navigator.clipboard.writeText(field.value);
      editor.show(editor.game, 'Copied.');
    } catch {
      field.focus();
      field.select();
      editor.show(editor.game, 'The lines are selected. Copy them with your keyboard or menu.');
    }
  }
}
