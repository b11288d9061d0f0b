// What the screens for classes have in common.
import { html, nothing, type TemplateResult } from 'lit';
import type { Pair } from '../../../memory/authoring.js';
import { facesOf } from '../../../player/index.js';
import { classroom } from '../../classroom/classroom.js';
import { reportOf, wordsOf, type Report, type Sheet } from '../../classroom/report.js';
import type { Assignment } from '../../classroom/types.js';
import { hasFormula } from '../../deck.js';
import { news } from '../../news.js';
import { explainRelay } from '../../relay/loading.js';
import { classAddress } from '../../route.js';
import { sameItems } from '../../../shared/memo.js';
import { dateFormat, fresh, lang, say, t, titleOf } from '../../words/index.js';
import { textOn, tile } from '../tile.js';

const reports = new Map<string, [inputs: unknown[], Report]>();

/** It is worked out again only when the class or one of its assignments has changed. */
export function reportFor(classId: string): Report | undefined {
  const group = classroom.classOf(classId);
  if (!group) return undefined;
  const assignments = classroom.assignmentsOf(classId);
  const inputs = [group, ...assignments];
  if (!sameItems(reports.get(classId)?.[0] ?? [], inputs))
    reports.set(classId, [inputs, reportOf(group, assignments)]);
  return reports.get(classId)![1];
}

export function sheetFor(id: string): [Report, Sheet] | undefined {
  const report = reportFor(classroom.assignment(id)?.classId ?? '');
  return report && [report, report.sheets.find(({ assignment }) => assignment.id === id)!];
}

/** Does something that may fail, and says why if it does. */
export const attempt = (work: () => Promise<unknown>): Promise<unknown> =>
  work().catch((error) => news.notice(t('results'), explainRelay(error)));

export const personName = (name: string): TemplateResult =>
  html`<bdi translate="no" .textContent=${name}></bdi>`;

export const labelOf = (pair: Pair): string =>
  wordsOf(pair) || t(facesOf(pair).some(({ image }) => image) ? 'picture' : 'sound');

/** A pair in a line, with its pictures. */
export function pairName(pair: Pair): TemplateResult {
  const pictures = facesOf(pair).flatMap(({ image }) => (image ? tile({ image }, {}) : []));
  const words = labelOf(pair);
  const look = pictures.length && !wordsOf(pair) ? 'unseen' : nothing;
  const text = textOn(words, { math: hasFormula(words) ? 'true' : '' });
  return html`${pictures}<bdi class=${look} translate="no">${text}</bdi>`;
}

export const meter = (number: number, count: number, look = ''): TemplateResult =>
  html`<span class="meter ${look}" style="--share:${number / (count || 1)}"
    >${say('pupilsOf', { number, count })}</span
  >`;

let dates: [lang: string, Intl.DateTimeFormat] | undefined;

/** With its time, which tells two of one day apart. */
export function whenOf({ date, race }: Assignment): string {
  if (dates?.[0] !== lang) dates = [lang, dateFormat('short')];
  return dates[1].format(date) + (race ? ` · ${t('race')}` : '');
}

/** The newest first. @param lead What tells one from another: its game or its class. */
export function assignmentList(
  all: [Report, Sheet][],
  lead: 'game' | 'class',
  remarkOn?: (assignment: Assignment) => string | undefined,
): TemplateResult {
  function line([{ group, pupils }, { assignment, works }]: [Report, Sheet]): TemplateResult {
    const count = pupils.filter(({ key, isListed }) => isListed || works.has(key)).length;
    const number = [...works.values()].filter(({ isFinished }) => isFinished).length;
    const remark = remarkOn?.(assignment);
    return html`<li>
      <a href=${classAddress('assignment', assignment.id)}>
        <span>
          ${personName(lead === 'game' ? titleOf(assignment.options) : group.name)}
          <small>${fresh(whenOf(assignment))}</small>
          ${remark ? html`<small class="behind">${fresh(remark)}</small>` : nothing}
        </span>
        <span class="meter done" style="--share:${number / (count || 1)}"
          >${count ? say('finishedOf', { number, count }) : say('noResults')}</span
        >
      </a>
    </li>`;
  }
  const newest = [...all].sort(([, one], [, other]) => other.assignment.date - one.assignment.date);
  return html`<ul class="lines assignments">
    ${newest.map(line)}
  </ul>`;
}
