import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { classroom } from '../../classroom/classroom.js';
import { eraseAssignments } from '../../classroom/erasing.js';
import type { Report, Sheet } from '../../classroom/report.js';
import type { Class } from '../../classroom/types.js';
import { news } from '../../news.js';
import { say, t } from '../../words/index.js';
import { button, field, select, warning, type Choice } from '../controls.js';
import { Panel } from '../panel.js';
import { CatchingUp } from './catching-up.js';
import { Findings } from './findings.js';
import { ListDialog } from './list.js';
import { assignmentList, attempt, personName, reportFor } from './parts.js';

/** How many of the latest assignments the page can be limited to. */
const SPANS = [4, 12];

async function erase({ id, name }: Class): Promise<void> {
  if (!confirm(t('askEraseClass', { name }))) return;
  const goesAnyway = (): boolean => confirm(t('askEraseAnyway'));
  if (!(await eraseAssignments(classroom.assignmentsOf(id), goesAnyway))) return;
  await classroom.store('classes', id, () => undefined);
  news.tell(t('erased'));
}

/** A class over all its assignments. */
export class ClassPage extends Panel {
  static override properties: PropertyDeclarations = { which: { attribute: false } };

  declare which: string;

  readonly #catchingUp = new CatchingUp(this, () => classroom.assignmentsOf(this.which));
  #span = SPANS[0]!;

  override render(): unknown {
    const report = reportFor(this.which);
    if (!report) return nothing;
    const { group, pupils } = report;
    const sheets = report.sheets.slice(-this.#span);
    const findings = new Findings(report, sheets);
    const edit = (): unknown => Object.assign(new ListDialog(), { group }).open();
    return html`<div class="class-screen">
      <section class="panel">
        <h2>${say('assignments')}</h2>
        ${warning(this.#catchingUp.failure)} ${this.#spanMenu(report)}
        ${
          sheets.length
            ? assignmentList(
                sheets.map((sheet): [Report, Sheet] => [report, sheet]),
                'game',
              )
            : html`<p class="hint">${say('noAssignments')}</p>`
        }
      </section>
      ${findings.render(group.name)}
      <section class="panel">
        <h2>${say('pupilCount', { count: pupils.length })}</h2>
        <ul id="pupils" class="chips">
          ${pupils.map(({ key, name }) => html`<li><button class="button" @click=${() => findings.openPupil(key)}>${personName(name)}</button></li>`)}
        </ul>
        <div class="buttons">${button('editClass', edit, { icon: 'edit' })}</div>
      </section>
      <div class="buttons foot">
        ${button('eraseClass', () => attempt(() => erase(group)), { icon: 'remove' })}
      </div>
    </div>`;
  }

  #spanMenu({ sheets }: Report): TemplateResult | typeof nothing {
    const spans = SPANS.filter((count) => count < sheets.length);
    if (!spans.length) return nothing;
    const choices = spans.map((count): Choice => [`${count}`, t('latest', { count })]);
    const set = (span: string): void => ((this.#span = +span), this.requestUpdate());
    const now = spans.includes(this.#span) ? `${this.#span}` : 'Infinity';
    return html`<div class="fields">
      ${field(t('show'), select('span', now, [...choices, ['Infinity', t('allAssignments')]], set))}
    </div>`;
  }
}
