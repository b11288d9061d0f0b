import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Source } from '../../input/files.js';
import { intake } from '../../input/intake.js';
import { Job } from '../../input/job.js';
import { otherOf, unpictured, wordsOn } from '../../input/offers.js';
import type { Row, Side } from '../../project.js';
import { explain, say, t } from '../../words/index.js';
import { alert, button, fileButton, iconButton } from '../controls.js';
import { icon } from '../icons.js';
import { GamePanel } from '../panel.js';
import { photograph } from './camera.js';
import { BATCH, wordView } from './parts.js';

/** The words that still have no picture. One at a time is open, with all the ways to give it one. */
export class LackingList extends GamePanel {
  static override properties: PropertyDeclarations = {
    side: { attribute: false },
    wordsLang: { attribute: false },
  };

  /** The column of the words. */
  declare side: Side;
  declare wordsLang?: string;

  /** Its place in the list, so that the next word opens when this one is done. */
  #open = 0;
  #shown = BATCH;
  /** How many there were at first. Undo here goes no further back. */
  #atFirst?: number;
  /** Why a file was refused, and for which row. */
  #refusal?: [rowId: string, text: string];

  override render(): TemplateResult {
    const rows = unpictured(this.project.rows);
    this.#atFirst ??= rows.length;
    const open = rows[Math.min(this.#open, rows.length - 1)];
    const more = (): void => {
      this.#shown += BATCH;
      this.requestUpdate();
    };
    return html`<div class="lacking-head">
        <h3 tabindex="-1" class=${open ? '' : 'refocus'} aria-live="polite">
          ${open ? say('wordsLacking', { count: rows.length }) : say('noneLacking')}
        </h3>
        ${iconButton('undo', t('undo'), () => this.editor.undo(), { isOff: rows.length >= this.#atFirst, kind: 'repeats' })}
      </div>
      <ul class="lacking">
        ${repeat(
          rows.slice(0, this.#shown),
          ({ id }) => id,
          (row, at) => this.#row(row, at, row === open),
        )}
      </ul>
      ${rows.length > this.#shown ? button('showMore', more) : nothing}`;
  }

  #row(row: Row, at: number, isOpen: boolean): TemplateResult {
    const side = wordsOn(row[this.side]) ? this.side : otherOf(this.side);
    const open = (): void => {
      this.#open = at;
      this.requestUpdate();
    };
    const leaveOut = (): void => {
      if (at < this.#open) this.#open--;
      this.editor.change({ rows: this.project.rows.filter(({ id }) => id !== row.id) });
    };
    return html`<li>
      <button class="opener ${isOpen ? 'refocus' : ''}" aria-expanded=${isOpen} @click=${open}>
        ${icon('forward')}${wordView(row, side)}
      </button>
      <button
        class="button quiet leave-out"
        aria-label="${t('leaveOut')}: ${wordsOn(row[side])}"
        @click=${leaveOut}
      >
        ${say('leaveOut')}
      </button>
      ${isOpen ? this.#ways(row.id, otherOf(side)) : nothing}
    </li>`;
  }

  /** A picture that is pasted or dropped goes to the card that `data-row` names. */
  #ways(rowId: string, side: Side): TemplateResult {
    const { editor } = this;
    const take = (photo: Source): unknown => this.#attach(rowId, side, photo);
    const [refusedRow, refusal] = this.#refusal ?? [];
    return html`<div class="stack" data-row=${rowId} data-side=${side}>
      <maker-emoji
        .editor=${editor}
        .rowId=${rowId}
        .side=${side}
        .wordsLang=${this.wordsLang}
      ></maker-emoji>
      <div class="buttons">
        ${fileButton('choosePicture', ([photo]) => take(photo!), { icon: 'image', accept: 'image/*' })}
        ${navigator.mediaDevices ? button('takePhoto', () => photograph(take), { icon: 'camera' }) : nothing}
        <span class="hint">${say('pasteHint')}</span>
      </div>
      ${alert(refusedRow === rowId ? refusal : undefined, 'refusal')}
    </div>`;
  }

  async #attach(rowId: string, side: Side, photo: Source): Promise<void> {
    this.#refusal = undefined;
    try {
      await intake.run((work) => new Job(this.editor, work).attach(rowId, side, photo, 'image'));
    } catch (error) {
      this.#refusal = [rowId, `${photo.path}: ${explain(error)}`];
    }
    this.requestUpdate();
  }
}
