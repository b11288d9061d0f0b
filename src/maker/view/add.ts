import { html, nothing, type TemplateResult } from 'lit';
import { dropped, toSources, type Source } from '../input/files.js';
import { icon } from './icons.js';
import { intake, Panel } from './panel.js';

const MAX_NOTICES = 200;

/** The chosen files. The field is emptied, so that the same file can be chosen again. */
export function chosen(event: Event): Source[] {
  const input = event.target as HTMLInputElement;
  const sources = toSources(input.files!);
  input.value = '';
  return sources;
}

const addText = (text: string): Promise<boolean> =>
  intake.run((job) => job.addFiles([{ path: 'Pasted list', blob: new Blob([text]) }]));

/** Step 1: takes files and lists, by button, or dropped or pasted anywhere on the page. */
export class AddPanel extends Panel {
  constructor() {
    super();
    const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');
    addEventListener('dragover', (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      document.body.classList.add('dropping');
    });
    addEventListener('dragleave', () => document.body.classList.remove('dropping'));
    addEventListener('drop', (event) => {
      document.body.classList.remove('dropping');
      if (!hasFiles(event)) return;
      event.preventDefault();
      const sources = dropped(event.dataTransfer!, (path) =>
        intake.notice(path, 'The browser could not open this. Add it with “Choose photos”.'),
      );
      intake.run(async (job) => job.addFiles(await sources));
    });
    addEventListener('paste', (event) => this.#paste(event));
  }

  override render(): TemplateResult {
    return html`
      <div class="ways">
        <div class="drop">
          ${icon('image')}
          <p>
            <strong>Photos</strong>
            <span>Drop them here, or a whole folder. Each becomes a pair.</span>
          </p>
          <label class="button primary">
            Choose photos
            <input id="photos" type="file" accept="image/*" multiple @change=${this.#choose} />
          </label>
        </div>
        <div class="paste">
          <label for="list"
            ><strong>Words</strong>
            <span>Paste two columns from a spreadsheet, or type a pair on each line.</span></label
          >
          <textarea
            id="list"
            rows="3"
            dir="auto"
            wrap="off"
            spellcheck="false"
            placeholder=${'Hund - dog\nKatze - cat'}
          ></textarea>
          <button id="add-list" class="button primary" @click=${this.#addList}>
            Add these pairs
          </button>
        </div>
      </div>
      <p class="other">
        <label class="button">
          Open a file
          <input id="files" type="file" multiple @change=${this.#choose} />
        </label>
        <span
          >A list as CSV, text, a workbook or a Word file, an H5P game, sounds, or a game you made
          here before.</span
        >
      </p>
      ${this.#notices()}
    `;
  }

  #notices(): TemplateResult | typeof nothing {
    const { notices } = intake;
    if (!notices.length) return nothing;
    return html`<div id="notices" class="notice">
      <ul tabindex="0" aria-label="Notices">
        ${notices.slice(0, MAX_NOTICES).map(
          ({ name, text }) =>
            html`<li>
              <b><bdi>${name}</bdi>:</b> ${text}
            </li>`,
        )}
        ${notices.length > MAX_NOTICES ? html`<li>And ${notices.length - MAX_NOTICES} more.</li>` : nothing}
      </ul>
      <button class="button" @click=${() => intake.clear()}>Dismiss</button>
    </div>`;
  }

  #choose(event: Event): void {
    const sources = chosen(event);
    if (sources.length) intake.run((job) => job.addFiles(sources));
  }

  async #addList(): Promise<void> {
    const field = this.querySelector('textarea')!;
    const text = field.value;
    if (!text.trim()) {
      intake.clear();
      intake.notice('Words', 'The box is empty. Paste or type your list into it first.');
      return field.focus();
    }
    // With a row skipped the list stays, so that the row can be found.
    if ((await addText(text)) && !intake.notices.length && field.value === text) field.value = '';
  }

  #paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = toSources(event.clipboardData?.files ?? []);
    const field = (event.target as Element).closest?.('textarea, input:not([type=file])');
    const lines = text.trim().split('\n').length;
    // Columns pasted on a tile are a list. A text box takes seconds to lay out a very long one.
    const isList =
      field?.id === 'list'
        ? lines > 500
        : field
          ? field.matches('.text') && text.trim().includes('\t')
          : lines > 1;
    // A spreadsheet also offers a picture of its cells, so text comes first.
    if (isList) addText(text);
    else if (files.length && !(field && text)) intake.run((job) => job.addFiles(files));
    else return;
    event.preventDefault();
  }
}
