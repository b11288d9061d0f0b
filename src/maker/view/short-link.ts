import { html, nothing, type TemplateResult } from 'lit';
import { addressIn, facesOf, SHORT } from '../../player/index.js';
import { handoutOf } from '../deck.js';
import { news } from '../news.js';
import { playAddress } from '../reach.js';
import { hostKey, keepHostKey, keyIn } from '../relay/host-key.js';
import { sharingOf, type Sharing, type Status } from '../output/sharing.js';
import { fresh, say, t, type Key } from '../words/index.js';
import { alert, button, field, textField, warning } from './controls.js';
import { linkOf } from './link.js';
import { GamePanel } from './panel.js';

const TROUBLES: Partial<Record<Status, Key>> = {
  unfinished: 'linkUnfinished',
  stopped: 'linkWasStopped',
  expired: 'linkExpired',
  lost: 'linkLost',
};

/** Makes a game's short link, and manages it. */
export class ShortLinkPanel extends GamePanel {
  #typedKey = '';

  get #sharing(): Sharing {
    return sharingOf(this.editor);
  }

  override render(): TemplateResult {
    const { work, failure, isLive } = this.#sharing;
    return html`<div class="stack">
      ${alert(failure, 'relay-failure')}
      ${work ? this.#progress(work) : isLive ? this.#management() : this.#offer()}
    </div>`;
  }

  #progress({ done, total, stop }: NonNullable<Sharing['work']>): TemplateResult {
    return html`<div class="buttons uploading">
      <label>
        <span>${say(stop ? 'uploading' : 'stopping')}</span>
        <progress max=${total || nothing} value=${total ? done : nothing}></progress>
      </label>
      ${stop ? html`<button id="cancelUpload" class="button" @click=${() => stop.abort()}>${say('cancel')}</button>` : nothing}
    </div>`;
  }

  /** Says what an upload takes. */
  #contents(): TemplateResult {
    const { pairs, options } = handoutOf(this.project);
    const faces = pairs.flatMap(facesOf);
    const count = (addresses: (string | undefined)[]): number =>
      new Set(addresses.filter(Boolean)).size;
    const pictures = count([...faces.map(({ image }) => image), options['back-image']]);
    const sounds = count(faces.map(({ audio }) => audio));
    const parts = [
      t('pairs', { count: pairs.length }),
      pictures && t('pictureCount', { count: pictures }),
      sounds && t('soundCount', { count: sounds }),
    ];
    const text = t('uploadHint', { parts: parts.filter(Boolean).join(' · '), host: location.host });
    return html`<p id="upload-hint" class="hint">${fresh(text)}</p>`;
  }

  #offer(): TemplateResult {
    const { status } = this.#sharing;
    const isBack = status === 'expired' || status === 'lost';
    const kind = isBack || typeof linkOf(this.editor) === 'string' ? 'primary' : '';
    const trouble = TROUBLES[status];
    const setKey = (typed: string): void => void (this.#typedKey = typed);
    const share = (): unknown => this.#share('linkMade', isBack);
    return html`${warning(trouble && t(trouble), 'link-trouble')} ${this.#contents()}
      <div @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && share()}>
        ${hostKey() ? nothing : field(t('hostKey'), textField('host-key', this.#typedKey, setKey))}
      </div>
      <div class="buttons">
        ${button(isBack ? 'putBack' : 'makeShortLink', share, { kind, icon: 'link' })}
        ${status === 'none' || status === 'stopped' ? nothing : button('stopSharing', () => this.#stop())}
      </div>`;
  }

  #management(): TemplateResult {
    const isCurrent = this.#sharing.status === 'current';
    const game = SHORT + this.project.link!.secret;
    const together = addressIn(playAddress(), { game, purpose: 'with', data: 'new' });
    const share = (): unknown => this.#share('linkUpdated', isCurrent);
    return html`${isCurrent ? nothing : this.#contents()}
      <div class="buttons">
        ${isCurrent ? nothing : button('updateLink', share, { kind: 'primary' })}
        <a id="playWith" class="button" href=${together} target="_blank" rel="noopener"
          >${say('playWith')}</a
        >
        ${isCurrent ? button('uploadAgain', share) : nothing}
        ${button('stopSharing', () => this.#stop())}
      </div>`;
  }

  async #share(done: Key, isWhole: boolean): Promise<void> {
    const sharing = this.#sharing;
    const { status, isLive } = sharing;
    // A room that is there needs only her own token.
    if (!isLive && !hostKey() && (this.#typedKey || status === 'none' || status === 'stopped')) {
      const key = keyIn(this.#typedKey);
      sharing.failure = key ? undefined : t(this.#typedKey.trim() ? 'keyWrong' : 'keyFirst');
      keepHostKey(key);
      if (!key) return this.focusOn('[name=host-key]');
    }
    if (await sharing.share(isWhole)) news.tell(t(done));
  }

  async #stop(): Promise<void> {
    if (confirm(t('askStopSharing')) && (await this.#sharing.stop())) news.tell(t('linkStopped'));
  }
}
