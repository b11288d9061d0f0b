import { html, nothing, type TemplateResult } from 'lit';
import { withoutFile } from '../card.js';
import { settle } from '../deck.js';
import { tellWhenSaved } from '../input/adding.js';
import type { Source } from '../input/files.js';
import { intake } from '../input/intake.js';
import { Job } from '../input/job.js';
import { isMissing, MISSING, sidesOf, type Card, type Medium, type Side } from '../project.js';
import type { Editor } from '../store/editor.js';
import { explain, say, t } from '../words/index.js';
import { alert, button, field, fileButton, textField, warning } from './controls.js';
import { Dialog } from './dialog.js';
import { hush, isAudible, listen } from './listen.js';
import { loadFinding } from './pictures.js';
import { openRecorder } from './recorder.js';
import { nameOfCard } from './sides.js';

/** A card's picture, its crop, its sound and its description. */
export class CardDialog extends Dialog {
  rowId!: string;
  side!: Side;
  /** Why a file was refused, and the card as it was then. It holds until that changes. */
  #refusal?: [text: string, card?: Card];

  get #card(): Card | undefined {
    return this.editor.cardOf(this.rowId, this.side);
  }

  protected get heading(): string {
    return nameOfCard(this.project.rows.findIndex(({ id }) => id === this.rowId) + 1, this.side);
  }

  refuse(text: string): void {
    this.#refusal = [text, this.#card];
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    loadFinding().catch((error) => this.refuse(explain(error)));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    hush();
  }

  protected content(): unknown {
    const card = this.#card;
    // Another tab has removed it.
    if (!card) return (this.close(), nothing);
    const [refusal, refused] = this.#refusal ?? [];
    const describe = (alt: string): void => this.#change({ alt, autoAlt: undefined }, 'alt');
    return html`<div class="stack" data-row=${this.rowId} data-side=${this.side}>
      ${alert(refused === card ? refusal : undefined, 'refusal')} ${this.#picture(card)}
      ${this.#sound(card)}
      ${
        card.image || card.audio || card.alt !== undefined
          ? field(t('description'), textField('alt', card.alt ?? '', describe))
          : nothing
      }
      <div class="buttons end">${button('done', () => this.close(), { kind: 'primary' })}</div>
    </div>`;
  }

  #picture({ image }: Card): TemplateResult {
    const crop = html`<maker-crop
      .editor=${this.editor}
      .rowId=${this.rowId}
      .side=${this.side}
    ></maker-crop>`;
    const search = html`<maker-emoji
      .editor=${this.editor}
      .rowId=${this.rowId}
      .side=${this.side}
    ></maker-emoji>`;
    return html`<h3>${say('picture')}</h3>
      ${image ? (this.#awaited(image) ?? crop) : search}
      <div class="buttons">
        ${this.#picker('image')}
        ${!image && navigator.mediaDevices ? button('takePhoto', () => this.#photograph(), { icon: 'camera' }) : nothing}
        ${image ? button('removePicture', () => this.#remove('image'), { icon: 'remove' }) : nothing}
      </div>
      ${image ? nothing : html`<p class="hint">${say('pictureHint')}</p>`}`;
  }

  #photograph(): void {
    const take = (photo: Source): unknown =>
      putOnCard(this.editor, this.rowId, this.side, photo, 'image');
    loadFinding().then(
      ({ photograph }) => photograph(take),
      (error) => this.refuse(explain(error)),
    );
  }

  #sound(card: Card): TemplateResult {
    const options = settle(this.project);
    const record = (): void => {
      this.close();
      openRecorder(this.editor, { rowId: this.rowId, side: this.side });
    };
    const row = this.project.rows.find(({ id }) => id === this.rowId)!;
    const pair = sidesOf(options).map((side) => row[side]);
    const hear = (): unknown => listen(card, options, (why) => this.refuse(why), pair);
    return html`<h3>${say('sound')}</h3>
      ${this.#awaited(card.audio)}
      <div class="buttons">
        ${isAudible(card, this.side, options) ? button('listen', hear, { icon: 'audio' }) : nothing}
        ${button('recordThis', record, { icon: 'microphone' })} ${this.#picker('audio')}
        ${card.audio ? button('removeSound', () => this.#remove('audio'), { icon: 'remove' }) : nothing}
      </div>`;
  }

  #awaited(address?: string): unknown {
    if (!isMissing(address)) return undefined;
    return warning(t('fileAwaited', { name: address!.slice(MISSING.length) }));
  }

  #picker(medium: Medium): TemplateResult {
    return fileButton(
      medium === 'image' ? 'choosePicture' : 'chooseSound',
      ([source]) => putOnCard(this.editor, this.rowId, this.side, source!, medium),
      { icon: medium === 'image' ? 'image' : 'open', accept: `${medium}/*` },
    );
  }

  #remove(medium: Medium): void {
    this.#change(withoutFile(this.#card!, medium));
    this.focusOn(medium === 'image' ? '#choosePicture' : '#chooseSound');
  }

  #change(part: Card, run?: string): void {
    this.editor.changeCard(this.rowId, this.side, part, run && this.rowId + this.side + run);
  }
}

export function openCard(editor: Editor, rowId: string, side: Side): CardDialog {
  const dialog = Object.assign(new CardDialog(), { editor, rowId, side });
  dialog.open();
  return dialog;
}

/** A refusal is shown with the card that it concerns. */
export function putOnCard(
  editor: Editor,
  rowId: string,
  side: Side,
  source: Source,
  medium?: Medium,
): Promise<void> {
  return intake.run(async (work) => {
    try {
      await new Job(editor, work).attach(rowId, side, source, medium);
      await tellWhenSaved(t('placed', { count: 1 }));
    } catch (error) {
      const dialog =
        document.querySelector<CardDialog>('maker-card') ?? openCard(editor, rowId, side);
      dialog.refuse(`${source.path}: ${explain(error)}`);
    }
  });
}
