import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { classroom } from '../../classroom/classroom.js';
import { eraseAssignments } from '../../classroom/erasing.js';
import type { Pupil, Report, Sheet } from '../../classroom/report.js';
import type { Assignment } from '../../classroom/types.js';
import { news } from '../../news.js';
import { assignmentHolder } from '../../output/holders.js';
import { sharingOf } from '../../output/sharing.js';
import { relay } from '../../relay/finding.js';
import { classAddress } from '../../route.js';
import { library } from '../../store/library.js';
import { dateFormat, fresh, numeral, say, t, titleOf, type Key } from '../../words/index.js';
import { button, field, select, warning, type Choice } from '../controls.js';
import { icon } from '../icons.js';
import { linkOf } from '../link.js';
import { Panel } from '../panel.js';
import { changes, gameOf } from './changes.js';
import { Findings } from './findings.js';
import { contact, Following } from './following.js';
import { ListDialog } from './list.js';
import { attempt, personName, sheetFor } from './parts.js';
import { RaceScreen } from './race.js';

/** One handing-out of a game: its link, and what the class has done. */
export class AssignmentPage extends Panel {
  static override properties: PropertyDeclarations = { which: { attribute: false } };

  declare which: string;

  /** Once there are results, they are what she comes for. It stays as it opened, so that nothing jumps. */
  #linkFirst?: boolean;
  /** A race's page may be on the projector, also after a reload, and must not show who is last. */
  #isUnveiled = false;

  constructor() {
    super();
    new Following(this, () => this.which);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const game = gameOf(classroom.assignment(this.which)!);
    if (game) void library.open(game.id);
  }

  override render(): unknown {
    const [report, sheet] = sheetFor(this.which) ?? [];
    if (!report || !sheet) return nothing;
    const { assignment } = sheet;
    const link = this.#link(assignment);
    this.#linkFirst ??= !sheet.works.size;
    const showRace = (): void => {
      this.#isUnveiled = false;
      this.requestUpdate();
      Object.assign(new RaceScreen(), { which: this.which }).open();
    };
    return html`<div class="class-screen">
      <div class="buttons about">
        <a id="toClass" href=${classAddress('class', report.group.id)}
          >${icon('people')}${personName(report.group.name)}</a
        >
        <span class="hint">${fresh(dateFormat().format(assignment.date))}</span>
        ${assignment.race ? button('showRace', showRace, { icon: 'flag' }) : nothing}
      </div>
      ${changes(assignment)} ${this.#linkFirst ? link : nothing} ${this.#results(report, sheet)}
      ${this.#linkFirst ? nothing : link} ${this.#foot(assignment)}
    </div>`;
  }

  #results(report: Report, sheet: Sheet): unknown {
    if (sheet.assignment.race && !this.#isUnveiled) {
      const show = (): void => void ((this.#isUnveiled = true), this.requestUpdate());
      return html`<div class="buttons">${button('showResults', show, { icon: 'people' })}</div>`;
    }
    const findings = new Findings(report, [sheet]);
    return [
      this.#roll(report, sheet, findings),
      findings.render(titleOf(sheet.assignment.options)),
    ];
  }

  #link(assignment: Assignment): TemplateResult {
    const holder = assignmentHolder(assignment);
    const isNeeded = typeof linkOf(holder) === 'string' && relay.isKnown && !relay.limits;
    const files = html`<details id="asFile" ?open=${isNeeded}>
      <summary>${say('asFile')}</summary>
      <maker-downloads .holder=${holder}></maker-downloads>
    </details>`;
    return html`<maker-link .holder=${holder}></maker-link> ${assignment.race ? nothing : files}`;
  }

  #roll(
    { group, pupils }: Report,
    { assignment, count, works }: Sheet,
    findings: Findings,
  ): TemplateResult {
    const statusOf = ({ key, isListed }: Pupil): Key | undefined => {
      const work = works.get(key);
      if (work) return work.isFinished ? 'finished' : 'begun';
      return isListed ? 'notStarted' : undefined;
    };
    const isStranger = ({ key, isListed }: Pupil): boolean =>
      !isListed && works.has(key) && group.list.length > 0;
    const chip = (pupil: Pupil): TemplateResult =>
      html`<li>
        <button
          class="button ${isStranger(pupil) ? 'stranger' : ''}"
          @click=${() => findings.openPupil(pupil.key)}
        >
          ${isStranger(pupil) ? icon('warning') : nothing}${personName(pupil.name)}
          ${statusOf(pupil) === 'begun' ? html`<small>${say('pupilsOf', { number: works.get(pupil.key)!.found, count })}</small>` : nothing}
        </button>
      </li>`;
    const column = (status: Key): unknown => {
      const own = pupils.filter((pupil) => statusOf(pupil) === status);
      if (status === 'notStarted' && !group.list.length) return nothing;
      return html`<div id=${status} class="status-group">
        <h3>${say(status)} <span>${fresh(numeral(own.length))}</span></h3>
        <ul class="chips">
          ${own.map(chip)}
        </ul>
      </div>`;
    };
    const strangers = pupils.filter(isStranger).map(({ name }) => name);
    const { isLive, status } = sharingOf(assignmentHolder(assignment));
    const hasRoundLeft = [...works.values()].some(
      (work) => !work.isFinished && work.found === count,
    );
    const editList = (): unknown => Object.assign(new ListDialog(), { group }).open();
    return html`<section id="roll" class="panel">
      <h2>${say('results')}</h2>
      ${warning(status === 'stopped' ? t('stoppedElsewhere') : contact.trouble, 'contact')}
      ${contact.isUpToDate ? html`<p id="live" class="hint">${say('resultsLive')}</p>` : nothing}
      ${(['finished', 'begun', 'notStarted'] as const).map(column)}
      ${hasRoundLeft ? html`<p id="round-left" class="hint">${say('roundLeft')}</p>` : nothing}
      ${strangers.length ? html`<p id="strangers" class="hint">${say('strangers', { names: strangers.join(', ') })}</p>` : nothing}
      ${group.list.length ? nothing : html`<div class="buttons">${button('addClassList', editList, { kind: 'quiet' })}</div>`}
      <details id="byHand" ?open=${!isLive}>
        <summary>${say('byHand')}</summary>
        <maker-collect class="stack" .which=${this.which}></maker-collect>
      </details>
    </section>`;
  }

  #foot(assignment: Assignment): TemplateResult {
    const classes = classroom.classes.map(({ id, name }): Choice => [id, name]);
    const move = (classId: string): unknown =>
      attempt(() =>
        classroom.changeAssignment(assignment.id, (stored) => ({ ...stored, classId })),
      );
    async function erase(): Promise<void> {
      if (!confirm(t('askEraseAssignment'))) return;
      if (await eraseAssignments([assignment], () => confirm(t('askEraseAnyway'))))
        news.tell(t('erased'));
    }
    return html`<div class="buttons foot">
      ${classes.length > 1 ? field(t('class'), select('class', assignment.classId, classes, move)) : nothing}
      ${button('eraseAssignment', () => attempt(erase), { icon: 'remove' })}
    </div>`;
  }
}
