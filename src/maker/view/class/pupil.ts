import { html, nothing, type TemplateResult } from 'lit';
import { classroom } from '../../classroom/classroom.js';
import { erasePupil } from '../../classroom/erasing.js';
import type { Pupil, Report, Sheet } from '../../classroom/report.js';
import { likelyName, pupilKeys, withMerger } from '../../classroom/roll.js';
import type { Class } from '../../classroom/types.js';
import { news } from '../../news.js';
import { fresh, say, t, titleOf } from '../../words/index.js';
import { button, field, select, type Choice } from '../controls.js';
import { Dialog } from '../dialog.js';
import { attempt, pairName, personName, reportFor, whenOf } from './parts.js';

/** One pupil: what she has done, what she finds hard, and who she is. */
export class PupilDialog extends Dialog {
  declare classId: string;
  declare key: string;

  #other?: string;

  get #report(): Report | undefined {
    return reportFor(this.classId);
  }

  get #pupil(): Pupil | undefined {
    return this.#report?.pupils.find(({ key }) => key === this.key);
  }

  protected get heading(): string {
    return this.#pupil?.name ?? '';
  }

  protected content(): unknown {
    const [report, pupil] = [this.#report, this.#pupil];
    if (!report || !pupil) return nothing;
    const sheets = report.sheets
      .filter(({ works }) => pupil.isListed || works.has(pupil.key))
      .reverse();
    return html`<div class="stack pupil">
      ${pupil.isListed || !report.group.list.length ? nothing : this.#identity(report, pupil)}
      <ul id="works" class="stack">
        ${sheets.map((sheet) => this.#work(sheet))}
      </ul>
      ${
        pupil.isListed || !report.group.list.length
          ? html`<details>
              <summary>${say('samePupil')}</summary>
              ${this.#identity(report, pupil)}
            </details>`
          : nothing
      }
      ${this.#aliases(report.group)}
      <div class="buttons end">
        ${button('erasePupil', () => this.#erase(report.group, pupil), { icon: 'remove' })}
      </div>
    </div>`;
  }

  #work({ assignment, works, cards, count }: Sheet): TemplateResult {
    const work = works.get(this.key);
    const status = !work
      ? t('notStarted')
      : work.isFinished
        ? t('finished')
        : t('foundOf', { number: work.found, count });
    const hard = [...(work?.outcomes ?? [])].filter(([, { errors }]) => errors);
    hard.sort(([, one], [, other]) => other.errors - one.errors);
    const parts = [whenOf(assignment), status, work && t('errors', { count: work.errors })];
    return html`<li>
      <h3>${personName(titleOf(assignment.options))}</h3>
      <p class="hint status">${fresh(parts.filter(Boolean).join(' · '))}</p>
      <ul class="hard">
        ${hard.map(
          ([topic, { errors, mixedUp }]) =>
            html`<li>
              <b class="pair">${pairName(cards.get(topic)!)}</b>
              <span class="hint">${say('errors', { count: errors })}</span>
              ${mixedUp.length ? html`<p class="hint">${say('mixedUpWith')} ${mixedUp.map((other) => html`<span class="mixed">${pairName(cards.get(other)!)}</span>`)}</p>` : nothing}
            </li>`,
        )}
      </ul>
    </li>`;
  }

  #identity({ group, pupils }: Report, pupil: Pupil): TemplateResult {
    const others = pupils
      .filter(({ key }) => key !== pupil.key)
      .map(({ name }): Choice => [name, name]);
    const other = this.#other ?? (pupil.isListed ? '' : (likelyName(group, pupil.name) ?? ''));
    const choose = (name: string): void => ((this.#other = name), this.requestUpdate());
    const merge = async (): Promise<void> => {
      await classroom.changeClass(group.id, (stored) => withMerger(stored, pupil.name, other));
      [this.key, this.#other] = [pupilKeys(group)(other), undefined];
      this.requestUpdate();
    };
    const enrol = (): Promise<void> =>
      classroom.changeClass(group.id, (stored) => ({
        ...stored,
        list: [...stored.list, pupil.name],
      }));
    return html`<div class="stack identity">
      ${field(t('whoIs', { name: pupil.name }), select('same', other, [['', '…'], ...others], choose))}
      <div class="buttons">
        ${button('merge', () => attempt(merge), { isOff: !other, kind: other && 'primary' })}
        ${pupil.isListed ? nothing : button('addToList', () => attempt(enrol))}
      </div>
    </div>`;
  }

  #aliases(group: Class): unknown {
    const part = (alias: string): Promise<void> =>
      classroom.changeClass(group.id, (stored) => ({
        ...stored,
        merged: stored.merged.filter(([each]) => each !== alias),
      }));
    return group.merged
      .filter(([alias]) => pupilKeys(group)(alias) === this.key)
      .map(
        ([alias]) =>
          html`<p class="buttons alias">
            <span class="hint">${say('alsoCalled', { name: alias })}</span>
            <button class="button quiet" @click=${() => attempt(() => part(alias))}>
              ${say('separate')}
            </button>
          </p>`,
      );
  }

  async #erase(group: Class, { key, name }: Pupil): Promise<void> {
    if (!confirm(t('askErasePupil', { name }))) return;
    this.close();
    await attempt(async () => {
      if (await erasePupil(group, key)) news.tell(t('erased'));
      else news.notice(t('results'), t('erasedHere'));
    });
  }
}
