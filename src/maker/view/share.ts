import { html, nothing, type TemplateResult } from 'lit';
import { deckOf } from '../deck.js';
import { fileOpener } from '../reach.js';
import { frameSnippet } from '../output/snippet.js';
import { relay } from '../relay/finding.js';
import { hostKey } from '../relay/host-key.js';
import { sharingOf } from '../output/sharing.js';
import { addressOf } from '../route.js';
import { say, t, titleOf, type Key } from '../words/index.js';
import { button, copyBox, warning } from './controls.js';
import { icon } from './icons.js';
import { linkOf, qrCode, showOnProjector, type Link } from './link.js';
import { flag } from './menus.js';
import { leftOut, noPairs, linkWarnings, reachWarning } from './notes.js';
import { GamePanel } from './panel.js';
import { unseenWords } from './unseen.js';

/** Every way to hand a game out, with the link first. */
export class ShareScreen extends GamePanel {
  override connectedCallback(): void {
    super.connectedCallback();
    void relay.find();
    void sharingOf(this.editor).check();
  }

  override render(): TemplateResult {
    const { editor, project } = this;
    if (!deckOf(project).pairs.length) return noPairs(editor);
    return html`<div class="share-screen">
      ${leftOut(project)} ${unseenWords(editor)} ${this.#links()}
      <section class="panel">
        <h2>${icon('people')}<span>${say('forClass')}</span></h2>
        ${flag(editor, 'switch', 'maySwitch')}
        ${flag(editor, 'results', 'askResults', 'askResultsHint')}
        ${
          project.options.results
            ? html`<div class="buttons">
                <a class="button" href=${addressOf(editor.id, 'results')}>${say('seeResults')}</a>
              </div>`
            : nothing
        }
      </section>
      <maker-downloads .editor=${editor}></maker-downloads>
    </div>`;
  }

  #links(): TemplateResult {
    const { editor } = this;
    const link = linkOf(editor);
    const hasRelay = !!relay.limits || !!this.project.link;
    const panel = (id: string, heading: Key, content: unknown): TemplateResult =>
      html`<section id=${id} class="panel">
        <h2 tabindex="-1">${icon('link')}<span>${say(heading)}</span></h2>
        ${content}
      </section>`;
    const short = html`<maker-short-link .editor=${editor}></maker-short-link>`;
    if (typeof link === 'string')
      return panel('link', 'linkAndCode', hasRelay ? [reachWarning(), short] : this.#advice(link));
    if (sharingOf(editor).isLive) return panel('link', 'linkAndCode', this.#link(link, short));
    const long = panel('link', 'linkAndCode', this.#link(link));
    const offer = hasRelay ? panel('short', 'shortLink', short) : nothing;
    // What holds all of the game comes first, and so does a link of hers that has stopped working.
    const isLesser = (link.plain!.lacksSounds && hostKey()) || this.project.link?.shows;
    return isLesser ? html`${offer}${long}` : html`${long}${offer}`;
  }

  #advice(reason: 'media' | 'tooLarge'): unknown {
    if (!relay.isKnown) return html`<p class="hint">${say('loading')}</p>`;
    const advice = t(fileOpener() ? 'sendFile' : 'sendFileLocal');
    return warning(`${t(reason === 'media' ? 'noLinkMedia' : 'noLinkLong')} ${advice}`, 'no-link');
  }

  /** @param management That of a short link. */
  #link({ address, code }: Link, management?: TemplateResult): TemplateResult {
    const title = titleOf(this.project.options);
    return html`${linkWarnings(this.editor)}
      <div class="link">
        ${code ? qrCode(code) : nothing}
        <div class="stack">
          ${warning(code ? undefined : t('tooLongToScan'), 'no-code')}
          ${copyBox('address', t(management ? 'shortLinkHint' : 'linkHint'), address, management ? 1 : 2, 'copyLink')}
          <div class="buttons">
            ${code ? button('projector', () => showOnProjector(this.editor), { icon: 'screen' }) : nothing}
            <a id="tryLink" class="button" href=${address} target="_blank" rel="noopener"
              >${say('tryLink')}</a
            >
          </div>
          ${management}
          <details>
            <summary>${say('inSiteBuilder')}</summary>
            ${copyBox('frame', t('frameHint'), frameSnippet(address, title, !!this.project.options.scan), 3)}
          </details>
        </div>
      </div>`;
  }
}
