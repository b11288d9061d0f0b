// What a class needs help with: as a grid, and as a list of pairs.
import { html, nothing, type TemplateResult } from 'lit';
import type { Pair } from '../../../memory/authoring.js';
import { strayResults } from '../../classroom/assignment.js';
import { toCsv } from '../../classroom/csv.js';
import {
  hardest,
  MAX_REVISED,
  revisionOf,
  standingOf,
  type HardPair,
  type Standing,
} from '../../classroom/needs.js';
import type { Outcome, Pupil, Report, Sheet } from '../../classroom/report.js';
import type { Topic } from '../../classroom/topics.js';
import { addGame } from '../../input/adding.js';
import { nameOf } from '../../output/names.js';
import { newId, toProject, toRow } from '../../project.js';
import { addressOf, go } from '../../route.js';
import { fresh, numeral, say, t } from '../../words/index.js';
import { handOver } from '../backup.js';
import { button, warning } from '../controls.js';
import { HistoryDialog } from './history.js';
import { labelOf, meter, pairName, personName } from './parts.js';
import { PupilDialog } from './pupil.js';

const MAX_COLUMNS = 30;
/** So many columns have room for headings that are not turned. */
const MAX_UPRIGHT = 8;
const MAX_HARD = 12;

/** One assignment of a class, or several. */
export class Findings {
  readonly hard: HardPair[];

  readonly #report: Report;
  readonly #sheets: Sheet[];
  readonly #standing: Standing;
  /** Each pair as it was last handed out in these assignments. */
  readonly #cards: Map<Topic, Pair>;
  /** Those who played cards that are not known here. */
  readonly #strays: string[];

  constructor(report: Report, sheets: Sheet[]) {
    this.#report = report;
    this.#sheets = sheets;
    this.#standing = standingOf(sheets);
    this.#cards = new Map(sheets.flatMap(({ cards }) => [...cards]));
    this.hard = hardest(this.#standing);
    const strays = sheets.flatMap(({ assignment }) => strayResults(assignment));
    this.#strays = [...new Set(strays.map(({ name }) => name))];
  }

  openPupil(key: string): void {
    Object.assign(new PupilDialog(), { classId: this.#report.group.id, key }).open();
  }

  /** The hardest pairs come first, and so do those who need the most help. */
  grid(): TemplateResult {
    const met = new Set([...this.#standing.values()].flatMap((outcomes) => [...outcomes.keys()]));
    const all = new Set([
      ...this.hard.map(({ topic }) => topic),
      ...[...this.#cards.keys()].filter((topic) => met.has(topic)),
    ]);
    const topics = [...all].slice(0, MAX_COLUMNS);
    // Many hard pairs weigh more than many errors with one.
    const need = ({ key }: Pupil): number =>
      [...this.#standing.get(key)!.values()].reduce(
        (sum, { errors }) => sum + Math.sqrt(errors),
        0,
      );
    const pupils = this.#report.pupils.filter(({ key }) => this.#standing.has(key));
    const rows = pupils
      .map((pupil) => [pupil, need(pupil)] as const)
      .sort(([, one], [, other]) => other - one);
    const head = (topic: Topic): TemplateResult =>
      html`<th scope="col">
        <button title=${labelOf(this.#cards.get(topic)!)} @click=${() => this.#openHistory(topic)}>
          ${pairName(this.#cards.get(topic)!)}
        </button>
      </th>`;
    const row = ([{ key, name }]: (typeof rows)[0]): TemplateResult =>
      html`<tr>
        <th scope="row">
          <button @click=${() => this.openPupil(key)}>${personName(name)}</button>
        </th>
        ${topics.map((topic) => cell(this.#standing.get(key)!.get(topic)))}
      </tr>`;
    return html`<section class="panel">
      <h2>${say('whoNeedsHelp')}</h2>
      ${warning(this.#strays.length ? t('cardsUnknown', { names: this.#strays.join(', ') }) : undefined, 'strays')}
      <div class="scroller">
        <table id="grid" class=${topics.length > MAX_UPRIGHT ? '' : 'few'}>
          <thead>
            <tr>
              <td></td>
              ${topics.map(head)}
            </tr>
          </thead>
          <tbody>
            ${rows.map(row)}
          </tbody>
        </table>
      </div>
      <p class="hint">
        ${say('gridKey')}
        ${all.size > topics.length ? say('gridPart', { number: topics.length, count: all.size }) : nothing}
      </p>
    </section>`;
  }

  /** @param isPlain For the projector, where nothing is pressed. */
  hardList(most = MAX_HARD, isPlain = false): unknown {
    if (!this.hard.length) return this.#strays.length ? nothing : html`<p>${say('noErrors')}</p>`;
    const name = (topic: Topic): TemplateResult => pairName(this.#cards.get(topic)!);
    const mixUp = ([other, times]: [Topic, number]): TemplateResult =>
      html`<span class="mixed">${name(other)} <b>${fresh(`× ${numeral(times)}`)}</b></span>`;
    const line = ({ topic, pupils, of, confusions }: HardPair): TemplateResult =>
      html`<li>
        ${isPlain ? html`<b class="pair">${name(topic)}</b>` : html`<button class="pair" @click=${() => this.#openHistory(topic)}>${name(topic)}</button>`}
        ${meter(pupils, of)}
        ${confusions.length ? html`<p class="hint">${say('mixedUpWith')} ${confusions.slice(0, 3).map(mixUp)}</p>` : nothing}
      </li>`;
    return html`<ol class="hard">
        ${this.hard.slice(0, most).map(line)}
      </ol>
      ${this.hard.length > most && !isPlain ? html`<p class="hint">${say('andMore', { count: this.hard.length - most })}</p>` : nothing}`;
  }

  /** All of it, unless nobody has played. @param title What the revision game and the table are called after. */
  render(title: string): unknown {
    if (!this.#standing.size) return nothing;
    return html`${this.grid()}
      <section class="panel">
        <h2>${say('hardest')}</h2>
        ${this.hard.length ? html`<p class="hint">${say('historyHint')}</p>` : nothing}
        ${this.hardList()}
        <div class="buttons">
          ${this.hard.length ? button('makeRevision', () => this.#revise(title)) : nothing}
          ${button('saveCsv', () => this.#download(title), { icon: 'download' })}
        </div>
        <p class="hint">${say('forgeable')}</p>
      </section>`;
  }

  #openHistory(topic: Topic): void {
    Object.assign(new HistoryDialog(), { report: this.#report, topic }).open();
  }

  #download(heading: string): void {
    // Where a comma marks decimals, a spreadsheet expects semicolons between the cells.
    const separator = (0.5).toLocaleString().includes(',') ? ';' : ',';
    const csv = toCsv(this.#sheets, this.#report.pupils, separator);
    handOver(new File([csv], `${nameOf({ heading }, t('results'))}.csv`, { type: 'text/csv' }));
  }

  /** Its rows keep their ids, so that each pair's history goes on. */
  #revise(title: string): void {
    const topics = revisionOf(this.hard, this.#cards.keys(), MAX_REVISED);
    const ids = new Set<string>();
    const rows = topics.map(({ id, pair }) => ({
      ...toRow(pair),
      id: ids.has(id) ? newId() : (ids.add(id), id),
    }));
    const triples = topics.every(({ options }) => options.triples) ? 'true' : '';
    const heading = t('revisionOf', { title });
    const options = { ...topics[0]!.options, heading, triples, size: '', rounds: 'true' };
    go(addressOf(addGame(toProject({ rows, options })).id));
  }
}

function cell(outcome?: Outcome): TemplateResult {
  if (!outcome) return html`<td></td>`;
  const { isFound, errors } = outcome;
  const look = errors > 2 ? 'worse' : errors ? 'wrong' : isFound ? 'right' : 'open';
  const sign = errors ? numeral(errors) : isFound ? '✓' : '·';
  const label = errors ? t('errors', { count: errors }) : t(isFound ? 'cellFound' : 'cellOpen');
  return html`<td class=${look} aria-label=${label} .textContent=${sign}></td>`;
}
