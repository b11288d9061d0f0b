import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ratioValue, settle } from '../deck.js';
import { intake } from '../input/intake.js';
import { cropBox, cutPicture } from '../input/picture.js';
import type { Card, Crop, Side } from '../project.js';
import { heldBlob } from '../store/media.js';
import { explain, say, t, type Key } from '../words/index.js';
import { alert, button, field, valueOf } from './controls.js';
import { GamePanel } from './panel.js';
import { sourceOf } from './tile.js';

const MIDDLE: Crop = { x: 0.5, y: 0.5, zoom: 1 };
const MAX_ZOOM = 3;

/** A picture with a frame on it, which is moved to choose the part that a tile shows. */
export class CropPanel extends GamePanel {
  static override properties: PropertyDeclarations = { rowId: {}, side: {} };

  declare rowId: string;
  declare side: Side;

  /** While it is being moved, and until that is stored. */
  #moved?: Crop;
  /** Known once the picture has loaded. */
  #pictureRatio = 1;
  #failure?: string;

  get #card(): Card {
    return this.editor.cardOf(this.rowId, this.side) ?? {};
  }

  get #crop(): Crop {
    return this.#moved ?? this.#card.crop ?? MIDDLE;
  }

  get #shape(): number {
    return ratioValue(settle(this.project).ratio || '1');
  }

  #boxOf(crop: Crop): DOMRect {
    return cropBox(crop, this.#pictureRatio, this.#shape);
  }

  override render(): TemplateResult | typeof nothing {
    const { whole, image = whole } = this.#card;
    if (!image) return nothing;
    const { x, y, width, height } = this.#boxOf(this.#crop);
    const [left, top, wide, high] = [x, y, width, height].map((share) => `${share * 100}%`);
    return html`
      <div class="crop" @pointerdown=${this.#drag}>
        <img alt="" draggable="false" src=${sourceOf(whole ?? image)} @load=${this.#measure} />
        <span style="left:${left};top:${top};width:${wide};height:${high}"></span>
      </div>
      <p class="hint">${say('cropHint')}</p>
      <div class="sliders" dir="ltr">
        ${this.#slider('x', 'cropAcross', 0, 1)} ${this.#slider('y', 'cropDown', 0, 1)}
        ${this.#slider('zoom', 'cropZoom', 1, MAX_ZOOM)}
      </div>
      ${whole ? button('uncrop', () => this.#change({ image: whole, whole: undefined, crop: undefined })) : nothing}
      ${alert(this.#failure)}
    `;
  }

  #slider(name: keyof Crop, label: Key, min: number, max: number): TemplateResult {
    return field(
      t(label),
      html`<input
        type="range"
        name=${name}
        min=${min}
        max=${max}
        step=${(max - min) / 40}
        .value=${live(`${this.#crop[name]}`)}
        @input=${(event: Event) => this.#move({ [name]: +valueOf(event) })}
        @change=${this.#store}
      />`,
    );
  }

  #measure({ target }: Event): void {
    const { naturalWidth, naturalHeight } = target as HTMLImageElement;
    this.#pictureRatio = naturalWidth / naturalHeight;
    this.requestUpdate();
  }

  #move(part: Partial<Crop>): void {
    this.#moved = { ...this.#crop, ...part };
    this.requestUpdate();
  }

  #drag(start: PointerEvent): void {
    const area = start.currentTarget as HTMLElement;
    const { width, height } = area.getBoundingClientRect();
    const from = this.#boxOf(this.#crop);
    const within = (share: number): number => +Math.max(0, Math.min(1, share)).toFixed(3);
    area.setPointerCapture(start.pointerId);
    area.onpointermove = ({ clientX, clientY }) =>
      this.#move({
        x: within(from.x + from.width / 2 + (clientX - start.clientX) / width),
        y: within(from.y + from.height / 2 + (clientY - start.clientY) / height),
      });
    area.onpointerup = area.onpointercancel = () => {
      area.onpointermove = null;
      this.#store();
    };
  }

  #store(): void {
    const crop = this.#moved;
    const { image, whole = image } = this.#card;
    if (!crop || !whole) return;
    intake.run(async () => {
      // A held key has moved it on since.
      if (crop !== this.#moved) return;
      try {
        const part = await cutPicture(await heldBlob(whole), crop, this.#shape);
        if ((this.#card.whole ?? this.#card.image) === whole)
          this.#change({ image: part, whole, crop });
        this.#failure = undefined;
      } catch (error) {
        this.#failure = explain(error);
      }
      if (crop === this.#moved) this.#moved = undefined;
    });
  }

  #change(part: Card): void {
    this.editor.changeCard(this.rowId, this.side, part, part.crop && this);
  }
}
