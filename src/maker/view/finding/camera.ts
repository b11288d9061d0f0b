import { html, nothing, type TemplateResult } from 'lit';
import { openCamera } from '../../input/camera.js';
import type { Source } from '../../input/files.js';
import { explain, t } from '../../words/index.js';
import { alert, button } from '../controls.js';
import { Dialog } from '../dialog.js';

/** Takes one photo. */
export class CameraDialog extends Dialog {
  declare take: (photo: Source) => unknown;

  readonly #video = Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
  });
  #stream?: MediaStream;
  #failure?: string;

  protected get heading(): string {
    return t('takePhoto');
  }

  protected content(): TemplateResult {
    const isOff = !this.#video.videoWidth;
    return html`${alert(this.#failure, 'camera-failure')} ${this.#failure ? nothing : this.#video}
      <div class="buttons end sticky">
        ${button('cancel', () => this.close())}
        ${button('shutter', () => this.#shoot(), { kind: 'primary', icon: 'camera', isOff })}
      </div>`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#release();
  }

  #release(): void {
    for (const track of this.#stream?.getTracks() ?? []) track.stop();
  }

  async #start(): Promise<void> {
    try {
      this.#video.srcObject = this.#stream = await openCamera();
      // She may have closed it while the browser was asking.
      if (!this.isConnected) return this.#release();
      await this.#video.play();
    } catch (error) {
      if (this.isConnected) this.#failure = explain(error);
    }
    this.requestUpdate();
  }

  #shoot(): void {
    const { videoWidth: width, videoHeight: height } = this.#video;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')!.drawImage(this.#video, 0, 0);
    // A name like a camera's own, of which no description is made.
    canvas.toBlob((blob) => blob && this.take({ path: 'IMG_0001.jpg', blob }), 'image/jpeg');
    this.close();
  }
}

export const photograph = (take: CameraDialog['take']): void =>
  Object.assign(new CameraDialog(), { take }).open();
