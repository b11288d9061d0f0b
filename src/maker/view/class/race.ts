import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { classroom } from '../../classroom/classroom.js';
import { eraseResults } from '../../classroom/erasing.js';
import { loadInbox } from '../../classroom/loading.js';
import { leadersOf } from '../../classroom/needs.js';
import type { Pupil, Report, Sheet } from '../../classroom/report.js';
import type { Assignment } from '../../classroom/types.js';
import { assignmentHolder } from '../../output/holders.js';
import { explainRelay } from '../../relay/loading.js';
import { fresh, numeral, refusal, say, t, titleOf } from '../../words/index.js';
import { alert, button } from '../controls.js';
import { FullScreen } from '../dialog.js';
import { icon } from '../icons.js';
import { codeToType, linkOf, qrCode } from '../link.js';
import { Findings } from './findings.js';
import { contact } from './following.js';
import { personName, sheetFor } from './parts.js';

const MAX_HARD = 4;

/** A live race on the projector. The page under it takes the results in. */
export class RaceScreen extends FullScreen {
  declare which: string;

  #failure?: string;

  protected get heading(): string {
    return titleOf(classroom.assignment(this.which)?.options ?? {});
  }

  protected content(): unknown {
    const [report, sheet] = sheetFor(this.which) ?? [];
    if (!report || !sheet) return nothing;
    const { race } = sheet.assignment;
    return html`${alert(this.#failure ?? contact.trouble, 'race-failure')}
    ${race === 'waiting' ? this.#lobby(report, sheet) : race === 'on' ? this.#course(report, sheet) : this.#ending(report, sheet)}`;
  }

  #joining(assignment: Assignment): TemplateResult {
    const holder = assignmentHolder(assignment);
    const link = linkOf(holder);
    if (typeof link === 'string' || !link.secret)
      return html`<maker-short-link class="stack" .holder=${holder}></maker-short-link>`;
    return html`<div class="joining">
      ${link.code ? qrCode(link.code) : nothing} ${codeToType(link)}
    </div>`;
  }

  /** In the order of the alphabet, which tells nothing of how anyone does. */
  #names(report: Report, { works, assignment }: Sheet): TemplateResult {
    const chip = (pupil: Pupil): TemplateResult =>
      html`<li>
        <button
          class="button"
          aria-label="${t('removeName')}: ${pupil.name}"
          @click=${() => this.#remove(report, assignment, pupil)}
        >
          ${personName(pupil.name)}${icon('close')}
        </button>
      </li>`;
    const joined = report.pupils.filter(({ key }) => works.has(key));
    return html`<ul id="racers" class="chips">
      ${repeat(joined, ({ key }) => key, chip)}
    </ul>`;
  }

  #lobby(report: Report, sheet: Sheet): TemplateResult {
    const count = sheet.works.size;
    const start = async (): Promise<void> =>
      (await loadInbox()).announce(this.which, { starts: true });
    return html`<div class="race lobby">
      ${this.#joining(sheet.assignment)}
      <div class="field-of-race">
        <h3 aria-live="polite">${say('joined', { count })}</h3>
        ${this.#names(report, sheet)}
        ${button('startRace', () => this.#do(start), { kind: 'primary big', isOff: !count })}
      </div>
    </div>`;
  }

  #leaders({ pupils }: Report, sheet: Sheet): TemplateResult {
    const { count } = sheet;
    const line = (key: string, place: number): TemplateResult => {
      const { found, isFinished } = sheet.works.get(key)!;
      return html`<li style="--share:${found / count}">
        <b class="place">${fresh(numeral(place + 1))}</b>
        ${personName(pupils.find((pupil) => pupil.key === key)!.name)}
        <span
          >${isFinished ? icon('flag') : nothing}${say('pupilsOf', { number: found, count })}</span
        >
      </li>`;
    };
    const leaders = leadersOf(sheet);
    return html`<div class="stack">
      ${leaders.length ? html`<h3>${say(sheet.assignment.race === 'over' ? 'results' : 'leaders')}</h3>` : nothing}
      <ol id="leaders">
        ${repeat(leaders, (key) => key, line)}
      </ol>
    </div>`;
  }

  #course(report: Report, sheet: Sheet): TemplateResult {
    const { works, assignment } = sheet;
    const all = [...works.values()];
    const count = all.length * sheet.count;
    const number = all.reduce((sum, { found }) => sum + found, 0);
    const finished = all.filter(({ isFinished }) => isFinished).length;
    const end = (): Promise<void> =>
      classroom.changeAssignment(this.which, (stored) => ({ ...stored, race: 'over' }));
    const link = linkOf(assignmentHolder(assignment));
    return html`<div class="race course">
      <div class="together">
        <h3 id="together">${say('foundTogether', { number, count })}</h3>
        <progress aria-labelledby="together" max=${count || 1} value=${number}></progress>
        <p id="finishers">${say('finishedOf', { number: finished, count: all.length })}</p>
      </div>
      ${this.#leaders(report, sheet)}
      <div class="buttons foot">
        ${typeof link === 'string' ? nothing : codeToType(link)}
        <details>
          <summary>${say('removeName')}</summary>
          ${this.#names(report, sheet)}
        </details>
        ${button('endRace', () => this.#do(end), { kind: 'primary' })}
      </div>
    </div>`;
  }

  #ending(report: Report, sheet: Sheet): TemplateResult {
    const findings = new Findings(report, [sheet]);
    return html`<div class="race ending">
      ${this.#leaders(report, sheet)}
      <div class="stack">
        <h3>${say('classMixedUp')}</h3>
        ${findings.hard.length ? html`<p class="hint">${say('historyHint')}</p>` : nothing}
        ${findings.hardList(MAX_HARD, true)}
      </div>
    </div>`;
  }

  #remove({ group }: Report, assignment: Assignment, { key, name }: Pupil): void {
    // Before the start nothing is lost by it, and a question would show the name again.
    if (assignment.race !== 'waiting' && !confirm(t('askRemoveName', { name }))) return;
    void this.#do(async () => {
      if (!(await eraseResults(group, key, [assignment]))) throw refusal('relayAway');
    });
  }

  async #do(work: () => Promise<void>): Promise<void> {
    this.#failure = undefined;
    await work().catch((error) => (this.#failure = explainRelay(error)));
    this.requestUpdate();
  }
}
