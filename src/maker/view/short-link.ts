import { html, nothing, type TemplateResult } from 'lit';
import { news } from '../news.js';
import { sharingOf, type Sharing, type Status } from '../output/sharing.js';
import { hostKey, keepHostKey, keyIn } from '../relay/host-key.js';
import { say, t, type Key } from '../words/index.js';
import { alert, button, field, textField, warning } from './controls.js';
import { linkOf } from './link.js';
import { uploadHint } from './notes.js';
import { HolderPanel } from './panel.js';

const TROUBLES: Partial<Record<Status, Key>> = {
  unfinished: 'linkUnfinished',
  stopped: 'linkWasStopped',
  expired: 'linkExpired',
  lost: 'linkLost',
};

export async function share(sharing: Sharing, done: Key, isWhole = false): Promise<void> {
  if (sharing.isLive) {
    await sharing.check();
    // She has asked for an update, and not for a new link in place of one that was stopped.
    if (sharing.status === 'stopped') return;
  }
  if (sharing.status === 'foreign' && !confirm(`${t('linkForeign')} ${t('askReplace')}`)) return;
  if (await sharing.share(isWhole)) news.tell(t(done));
}

export async function stopSharing(sharing: Sharing): Promise<void> {
  const question = `${t('askStopSharing')} ${sharing.collects ? t('resultsStayHere') : ''}`.trim();
  if (confirm(question) && (await sharing.stop())) news.tell(t('linkStopped'));
}

/** Whatever a short link needs of her: to be made, updated or put back. */
export class ShortLinkPanel extends HolderPanel {
  #typedKey = '';

  get #sharing(): Sharing {
    return sharingOf(this.holder);
  }

  override render(): TemplateResult {
    const { work, failure, status, isLive } = this.#sharing;
    const need = isLive ? this.#update() : this.#offer();
    return html`${alert(failure, 'relay-failure')}
    ${work ? this.#progress(work) : status === 'current' ? nothing : need}`;
  }

  #progress({ done, total, stop }: NonNullable<Sharing['work']>): TemplateResult {
    return html`<div class="buttons uploading">
      <label class="refocus" tabindex="-1">
        <span>${say(stop ? 'uploading' : 'stopping')}</span>
        <progress max=${total || nothing} value=${total ? done : nothing}></progress>
      </label>
      ${stop ? html`<button id="cancelUpload" class="button" @click=${() => stop.abort()}>${say('cancel')}</button>` : nothing}
    </div>`;
  }

  #update(): TemplateResult {
    const isForeign = this.#sharing.status === 'foreign';
    return html`<div class="notice">
      <b id="link-outdated">${say(isForeign ? 'linkForeign' : 'linkOutdated')}</b>
      ${uploadHint(this.project)}
      ${button('updateLink', () => share(this.#sharing, 'linkUpdated'), { kind: isForeign ? '' : 'primary' })}
    </div>`;
  }

  #offer(): TemplateResult {
    const sharing = this.#sharing;
    const { status } = sharing;
    const isBack = status === 'expired' || status === 'lost';
    const kind = isBack || typeof linkOf(this.holder) === 'string' ? 'primary' : '';
    const trouble = TROUBLES[status];
    const setKey = (typed: string): void => void (this.#typedKey = typed);
    const make = (): unknown => this.#make(isBack);
    const key = html`<div @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && make()}>
      ${field(t('hostKey'), textField('host-key', this.#typedKey, setKey))}
    </div>`;
    return html`${warning(trouble && t(trouble), 'link-trouble')} ${uploadHint(this.project)}
      ${hostKey() ? nothing : key}
      <div class="buttons">
        ${button(isBack ? 'putBack' : 'makeShortLink', make, { kind, icon: 'link' })}
        ${isBack ? button('stopSharing', () => stopSharing(sharing)) : nothing}
        ${status === 'unfinished' ? button('discardUpload', () => sharing.stop()) : nothing}
      </div>`;
  }

  async #make(isWhole: boolean): Promise<void> {
    const sharing = this.#sharing;
    // A room that is there needs only her own token.
    if (!hostKey() && (this.#typedKey || ['none', 'stopped'].includes(sharing.status))) {
      const key = keyIn(this.#typedKey);
      sharing.failure = key ? undefined : t(this.#typedKey.trim() ? 'keyWrong' : 'keyFirst');
      keepHostKey(key);
      if (!key) return this.focusOn('[name=host-key]');
    }
    await share(sharing, 'linkMade', isWhole);
  }
}
