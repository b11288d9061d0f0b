import { html, nothing, type TemplateResult } from 'lit';
import { hasRounds, webAddress, type Handout } from '../../player/index.js';
import { handoutOf } from '../deck.js';
import { intake } from '../input/intake.js';
import { folderOf, oneFile, scormZip, siteZip } from '../output/downloads.js';
import type { Holder } from '../output/holders.js';
import { nameOf } from '../output/names.js';
import { fileOpener } from '../reach.js';
import { classSnippet, tagSnippet } from '../output/snippet.js';
import type { Project } from '../project.js';
import { addressOf } from '../route.js';
import { explain, refusal, say, t, type Key } from '../words/index.js';
import { handOver } from './backup.js';
import { alert, button, copyBox, field, textField, warning } from './controls.js';
import { icon, type IconName } from './icons.js';
import { HolderPanel } from './panel.js';

interface Output {
  icon: IconName;
  title: Key;
  use: Key;
  action: Key;
  make(project: Project, stop: AbortSignal): Promise<File>;
}

const OUTPUTS: Output[] = [
  { icon: 'page', title: 'oneFile', use: 'oneFileUse', action: 'getFile', make: oneFile },
  { icon: 'school', title: 'scorm', use: 'scormUse', action: 'getScorm', make: scormZip },
  { icon: 'site', title: 'site', use: 'siteUse', action: 'getSite', make: siteZip },
];

function onTablets(): unknown {
  const address = fileOpener();
  return address ? say('oneFileTablets', { address }) : say('oneFileLocal');
}

/** The game as it went into each last site zip. The lines to paste must fit that, and no later edit. */
const zipped = new WeakMap<Holder, Project>();

/** Paper, and the three downloads. */
export class DownloadsPanel extends HolderPanel {
  /** An assignment has none. It is not printed, and a learning system has results of its own. */
  declare gameId?: string;

  #busy?: { output: Output; stop: AbortController };
  /** It holds for as long as the game is as it was. */
  #failure?: { output: Output; project: Project; text: string };
  #folderAddress = '';

  override render(): TemplateResult {
    const site = zipped.get(this.holder);
    const { gameId } = this;
    const paper = html`<section class="panel">
      <h2>${icon('print')}<span>${say('paper')}</span></h2>
      <p class="hint">${say('paperUse')}</p>
      <a id="printCards" class="button" href=${addressOf(gameId ?? '', 'print')}>${say('print')}</a>
    </section>`;
    const outputs = OUTPUTS.filter(({ make }) => gameId || make !== scormZip);
    return html`<div class="outputs">
        ${outputs.map((output, at) => [this.#output(output), gameId && !at ? paper : nothing])}
      </div>
      ${site ? this.#snippets(handoutOf(site), JSON.stringify(handoutOf(site)) !== JSON.stringify(handoutOf(this.project))) : nothing}`;
  }

  #output(output: Output): TemplateResult {
    const isPacking = this.#busy?.output === output;
    const failure = this.#failure;
    const holds = failure?.output === output && failure.project === this.project;
    return html`<section class="panel">
      <h2>${icon(output.icon)}<span>${say(output.title)}</span></h2>
      <p class="hint">${say(output.use)} ${output.make === oneFile ? onTablets() : nothing}</p>
      ${alert(holds ? failure.text : undefined, 'failure')}
      <div class="buttons">
        <button
          id=${output.action}
          class="button"
          aria-disabled=${!!this.#busy}
          @click=${() => this.#download(output)}
        >
          ${icon('download')}<span>${say(isPacking ? 'packing' : output.action)}</span>
        </button>
        ${isPacking ? button('cancel', () => this.#busy!.stop.abort()) : nothing}
      </div>
    </section>`;
  }

  #snippets(handout: Handout, isOutdated: boolean): TemplateResult {
    const typed = this.#folderAddress.trim();
    const url = webAddress(typed.replace(/\/?(index\.html)?$/, '/'));
    const folder = url ? url.origin + url.pathname : folderOf(handout);
    const setAddress = (address: string): void => {
      this.#folderAddress = address;
      this.requestUpdate();
    };
    return html`<section id="snippets" class="panel">
      ${warning(isOutdated ? t('zipOutdated') : undefined, 'outdated')}
      ${warning(handout.options.results || handout.options.switch ? t('snippetLacks') : undefined, 'snippet-lacks')}
      ${copyBox('snippet', t('siteSteps', { name: nameOf(handout.options) }), tagSnippet(handout, folder), 4)}
      ${hasRounds(handout.options) ? html`<p class="hint">${say('snippetRounds')}</p>` : nothing}
      ${field(t('folderAddress'), textField('folder', this.#folderAddress, setAddress, `https://…/${folderOf(handout)}`))}
      ${warning(typed && !url ? t('badAddress') : undefined)}
      ${url ? copyBox('class-snippet', t('classSteps'), classSnippet(handout, folder), 4) : nothing}
    </section>`;
  }

  async #download(output: Output): Promise<void> {
    if (this.#busy) return;
    const { holder, project } = this;
    const stop = new AbortController();
    [this.#busy, this.#failure] = [{ output, stop }, undefined];
    this.requestUpdate();
    try {
      if (intake.isBusy) throw refusal('stillReading');
      const file = await output.make(project, stop.signal);
      stop.signal.throwIfAborted();
      handOver(file);
      if (output.make === siteZip) zipped.set(holder, project);
    } catch (error) {
      if (!stop.signal.aborted) this.#failure = { output, project, text: explain(error) };
    }
    this.#busy = undefined;
    this.requestUpdate();
    await this.updateComplete;
    const result = this.querySelector(output.make === siteZip ? '#failure, #snippets' : '#failure');
    result?.scrollIntoView({ block: 'nearest' });
  }
}
