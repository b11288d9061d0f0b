import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { describeTaken, takeCodes } from '../../classroom/codes.js';
import { openCamera } from '../../input/camera.js';
import type { Source } from '../../input/files.js';
import { loadPart } from '../../parts.js';
import { explain, fresh, refusal, say, t } from '../../words/index.js';
import { alert, button, fileButton } from '../controls.js';
import { Dialog } from '../dialog.js';
import { icon } from '../icons.js';
import { personName } from './parts.js';

/** The milliseconds between two looks at the camera's picture. */
const PAUSE = 80;

const loadReader = (): Promise<typeof import('../../input/qr.js')> =>
  loadPart('qr', import('../../input/qr.js'));

/** Reads one pupil's code after another, with a tick for each. */
export class Scanner extends Dialog {
  /** The assignment that is on screen. */
  declare which?: string;

  readonly #video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
  });
  #stream?: MediaStream;
  /** The code that is still in front of the camera. */
  #last?: string;
  /** The latest first. */
  #ticks: { pupil: string; name: string }[] = [];
  #remark = '';
  #failure?: string;

  protected get heading(): string {
    return t('scanCodes');
  }

  protected content(): TemplateResult {
    const tick = ({ name }: { name: string }): TemplateResult =>
      html`<li>${icon('check')}${personName(name)}</li>`;
    return html`<div class="scanner">
        <div class="stack">
          ${alert(this.#failure, 'camera-failure')} ${this.#stream ? this.#video : nothing}
          <p class="hint" role="status">
            ${this.#remark || !this.#stream ? fresh(this.#remark) : say('scanHint')}
          </p>
        </div>
        <ul id="ticks" aria-live="polite">
          ${repeat(this.#ticks, (each) => each, tick)}
        </ul>
      </div>
      <div class="buttons end sticky">
        ${fileButton('scanPhoto', (photos) => this.#readPhotos(photos), { icon: 'image', accept: 'image/*', multiple: true })}
        ${button('done', () => this.close(), { kind: 'primary' })}
      </div>`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watch().catch((error) => this.#fail(error));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release();
  }

  #release(): void {
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
  }

  #fail(error: unknown): void {
    this.#failure = explain(error);
    this.requestUpdate();
  }

  async #watch(): Promise<void> {
    const { readQrCode } = await loadReader();
    const video = this.#video;
    video.srcObject = this.#stream = await openCamera();
    // She may have closed it while the browser was asking.
    if (!this.isConnected) return this.#release();
    this.requestUpdate();
    await this.updateComplete;
    video.play().catch(() => {});
    while (this.isConnected) {
      const text = video.videoWidth > 0 && readQrCode(video, video.videoWidth, video.videoHeight);
      if (text && text !== this.#last) await this.#take((this.#last = text));
      await new Promise((resume) => setTimeout(resume, PAUSE));
    }
  }

  async #readPhotos(photos: Source[]): Promise<void> {
    for (const { blob, path } of photos) {
      try {
        const { readQrCode } = await loadReader();
        const photo = await createImageBitmap(blob).catch(() => undefined);
        const text = photo && readQrCode(photo, photo.width, photo.height);
        photo?.close();
        if (!text) throw refusal('noQrCode', { name: path });
        await this.#take(text);
      } catch (error) {
        this.#fail(error);
      }
    }
  }

  /** The tick comes once the result is on the disk. */
  async #take(text: string): Promise<void> {
    try {
      const taken = await takeCodes(text);
      const { fate, result } = taken[0] ?? {};
      const isIn = result && (fate === 'new' || fate === 'known' || fate === 'older');
      const isPlain = isIn && result.mark === (this.which ?? result.mark);
      this.#remark = isPlain ? '' : describeTaken(taken, this.which);
      if (isIn) {
        const { pupil, name } = result;
        this.#ticks = [{ pupil, name }, ...this.#ticks.filter((each) => each.pupil !== pupil)];
      }
      this.requestUpdate();
    } catch (error) {
      this.#last = undefined;
      this.#fail(error);
    }
  }
}
