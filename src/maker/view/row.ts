import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Face } from '../../memory/authoring.js';
import { isMissing, MEDIA, MISSING, showsSomething, SIDES } from '../project.js';
import type { Medium, Row, Side } from '../project.js';
import { chosen } from './add.js';
import { icon } from './icons.js';
import { editor, intake, valueOf } from './panel.js';

const NOUNS = { image: 'picture', audio: 'sound' };

/** One side of a row, and what it is called. */
interface Place {
  row: Row;
  side: Side;
  name: string;
}

function edit({ row, side }: Place, change: Face, step?: string): void {
  editor.changeRow(row.id, (now) => ({ [side]: { ...now[side], ...change } }), step && side + step);
}

function picker({ row, side, name }: Place, medium: Medium): TemplateResult {
  const action = `${row[side][medium] ? 'Change the' : 'Add a'} ${NOUNS[medium]}`;
  const attach = (event: Event): void => {
    const [source] = chosen(event);
    if (source) intake.run((job) => job.attach(row.id, side, medium, source));
  };
  return html`<label class="tool" title=${action}>
    ${icon(medium)}
    <input
      type="file"
      class=${medium}
      accept="${medium}/*"
      aria-label="${action}: ${name}"
      @change=${attach}
    />
  </label>`;
}

function attachment(place: Place, medium: Medium): TemplateResult | typeof nothing {
  const face = place.row[place.side];
  const address = face[medium];
  if (!address) return nothing;
  const action = `Remove the ${NOUNS[medium]}`;
  const remove = (event: Event): void => {
    (event.target as Element)
      .closest('.side')!
      .querySelector<HTMLElement>(`input.${medium}`)!
      .focus();
    // The description goes with the last thing that it describes.
    edit(place, { [medium]: undefined, alt: face.image && face.audio && face.alt });
  };
  const content = isMissing(address)
    ? html`<span class="missing">Missing: <bdi>${address.slice(MISSING.length)}</bdi></span>`
    : medium === 'image'
      ? html`<img src=${address} alt="Picture on ${place.name}" />`
      : html`<audio
          controls
          preload="metadata"
          src=${address}
          aria-label="Sound on ${place.name}"
        ></audio>`;
  return html`<div class="attachment">
    ${content}
    <button class="tool" title=${action} aria-label="${action}: ${place.name}" @click=${remove}>
      ${icon('close')}
    </button>
  </div>`;
}

function sideView(place: Place): TemplateResult {
  const { row, side, name } = place;
  const face = row[side];
  const isTwin = !showsSomething(face) && SIDES.some((other) => showsSomething(row[other]));
  const hasMedia = face.image || face.audio;
  return html`<div class="side ${side} ${isTwin ? 'twin' : ''}">
    <div class="line">
      <textarea
        class="text"
        rows="1"
        dir="auto"
        aria-label="Text: ${name}"
        placeholder=${isTwin ? 'Same again' : hasMedia ? 'Caption' : 'Text'}
        .value=${live(face.text ?? '')}
        @input=${(event: Event) => edit(place, { text: valueOf(event) }, 'text')}
      ></textarea>
      ${MEDIA.map((medium) => picker(place, medium))}
    </div>
    ${MEDIA.map((medium) => attachment(place, medium))}
    ${
      hasMedia || face.alt !== undefined
        ? html`<input
            class="alt"
            dir="auto"
            aria-label="Description for screen readers: ${name}"
            placeholder="Description for screen readers"
            .value=${live(face.alt ?? '')}
            @input=${(event: Event) => edit(place, { alt: valueOf(event) }, 'alt')}
          />`
        : nothing
    }
  </div>`;
}

export interface RowActions {
  hasNote: boolean;
  openNote(): void;
  remove(): void;
}

export function rowView(row: Row, number: number, actions: RowActions): TemplateResult {
  return html`<li class="row" id="row-${row.id}">
    <span class="number" aria-hidden="true">${number}</span>
    ${SIDES.map((side, index) => sideView({ row, side, name: `pair ${number}, ${index ? 'second' : 'first'} tile` }))}
    <div class="tools">
      <button
        class="tool add-note"
        title="Add a note"
        aria-label="Add a note: pair ${number}"
        @click=${actions.openNote}
      >
        ${icon('note')}
      </button>
      <button
        class="tool remove"
        title="Remove this pair"
        aria-label="Remove pair ${number}"
        @click=${actions.remove}
      >
        ${icon('remove')}
      </button>
    </div>
    ${
      actions.hasNote
        ? html`<label class="note">
            <span>Note<span class="unseen">: pair ${number}</span></span>
            <input
              dir="auto"
              placeholder="Shown when the pair is found"
              .value=${live(row.note)}
              @input=${(event: Event) => editor.changeRow(row.id, () => ({ note: valueOf(event) }), 'note')}
            />
          </label>`
        : nothing
    }
  </li>`;
}
