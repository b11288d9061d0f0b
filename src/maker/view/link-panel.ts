import { html, nothing, type TemplateResult } from 'lit';
import { addressIn, SHORT } from '../../player/index.js';
import { sharingOf } from '../output/sharing.js';
import { frameSnippet } from '../output/snippet.js';
import { fileOpener, playAddress } from '../reach.js';
import { relay } from '../relay/finding.js';
import { hostKey } from '../relay/host-key.js';
import { say, t, titleOf, type Key } from '../words/index.js';
import { button, copyBox, warning } from './controls.js';
import { icon } from './icons.js';
import { codeToType, linkOf, qrCode, type Link } from './link.js';
import { linkLacks, reachWarning } from './notes.js';
import { HolderPanel } from './panel.js';
import { Projector } from './projector.js';
import { share, stopSharing } from './short-link.js';

const panel = (id: string, heading: Key, content: unknown): TemplateResult =>
  html`<section id=${id} class="panel">
    <h2 class="refocus" tabindex="-1">${icon('link')}<span>${say(heading)}</span></h2>
    ${content}
  </section>`;

const inNewTab = (key: Key, address: string): TemplateResult =>
  html`<a id=${key} class="button" href=${address} target="_blank" rel="noopener">${say(key)}</a>`;

/** The best link that there is to a game or an assignment, and the way to a better one. */
export class LinkPanel extends HolderPanel {
  override connectedCallback(): void {
    super.connectedCallback();
    void relay.find();
    void sharingOf(this.holder).check();
  }

  override render(): TemplateResult {
    const { holder, project } = this;
    const link = linkOf(holder);
    const hasRelay = !!relay.limits || !!project.link;
    const short = html`<maker-short-link class="stack" .holder=${holder}></maker-short-link>`;
    const main = (content: unknown): TemplateResult => panel('link', 'linkAndCode', content);
    // A race is nothing without the relay, and a first upload is about to outdate the long link.
    const isAwaited = project.assigned?.race || sharingOf(holder).work;
    if (typeof link !== 'string' && link.secret) return main([short, this.#link(link)]);
    if (typeof link === 'string' && !hasRelay) return main(this.#advice(link));
    if (typeof link === 'string' || isAwaited) return main([short, reachWarning()]);

    const why = html`<p>${say(project.assigned ? 'shortForResults' : 'shortForGames')}</p>`;
    const offer = hasRelay ? panel('short', 'shortLink', [why, short]) : nothing;
    // What holds all of the game comes first, and so does a link of hers that is in trouble.
    const isFirst = (link.plain!.lacksSounds && hostKey()) || project.link;
    return html`${isFirst ? offer : nothing} ${main(this.#link(link))} ${isFirst ? nothing : offer}`;
  }

  #advice(reason: 'media' | 'tooLarge'): unknown {
    if (!relay.isKnown) return html`<p class="hint">${say('loading')}</p>`;
    const advice = t(fileOpener() ? 'sendFile' : 'sendFileLocal');
    return warning(`${t(reason === 'media' ? 'noLinkMedia' : 'noLinkLong')} ${advice}`, 'no-link');
  }

  #link(link: Link): TemplateResult {
    const { holder, project } = this;
    const { address, code, secret } = link;
    const sharing = sharingOf(holder);
    const frame = frameSnippet(address, titleOf(project.options), !!project.options.scan);
    const together = addressIn(playAddress(), {
      game: SHORT + secret,
      purpose: 'with',
      data: 'new',
    });
    const show = (): unknown => Object.assign(new Projector(), { holder }).open();
    const isLoud = sharing.status !== 'outdated';
    return html`${linkLacks(link)}
      <div class="link">
        ${code ? qrCode(code) : nothing}
        <div class="stack">
          ${warning(code ? undefined : t('tooLongToScan'), 'no-code')}
          ${copyBox('address', t(secret ? 'shortLinkHint' : 'linkHint'), address, secret ? 1 : 3, {
            action: 'copyLink',
            folded: secret ? undefined : 'showLink',
            isLoud,
            beside: [
              code ? button('projector', show, { icon: 'screen' }) : nothing,
              // To try an assignment would put her among its pupils.
              project.assigned ? nothing : inNewTab('tryLink', address),
              secret && !project.assigned ? inNewTab('playWith', together) : nothing,
            ],
          })}
          ${project.assigned ? codeToType(link) : nothing} ${reachWarning()}
          <details>
            <summary>${say('inSiteBuilder')}</summary>
            ${copyBox('frame', t('frameHint'), frame, 3)}
          </details>
          ${
            secret
              ? html`<div class="buttons">
                  ${button('stopSharing', () => stopSharing(sharing), { kind: 'quiet' })}
                  ${sharing.status === 'current' ? button('uploadAgain', () => share(sharing, 'linkUpdated', true), { kind: 'quiet' }) : nothing}
                </div>`
              : nothing
          }
        </div>
      </div>`;
  }
}
