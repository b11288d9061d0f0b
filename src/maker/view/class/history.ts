import { html, type TemplateResult } from 'lit';
import { historyOf } from '../../classroom/needs.js';
import type { Report } from '../../classroom/report.js';
import type { Topic } from '../../classroom/topics.js';
import { fresh, say, t, titleOf, type Key } from '../../words/index.js';
import { Dialog } from '../dialog.js';
import { meter, pairName, personName, whenOf } from './parts.js';

/** A change of less than this share of the class is no trend. */
const NOISE = 0.1;

function trendOf(shares: number[]): Key {
  if (shares.length < 2) return 'trendNone';
  const change = shares.at(-1)! - shares[0]!;
  return Math.abs(change) < NOISE ? 'trendSame' : change < 0 ? 'trendBetter' : 'trendWorse';
}

/** How a class has done with one pair, each time that it came up. */
export class HistoryDialog extends Dialog {
  declare report: Report;
  declare topic: Topic;

  protected get heading(): string {
    return t('history');
  }

  protected content(): TemplateResult {
    const times = historyOf(this.topic, this.report.sheets);
    return html`<div class="stack history">
      <b class="pair">${pairName(this.topic.pair)}</b>
      <p id="trend">${say(trendOf(times.map(({ pupils, of }) => pupils / of)))}</p>
      <p class="hint">${say('historyHint')}</p>
      <ol class="lines">
        ${times.map(
          ({ sheet: { assignment }, pupils, of }) =>
            html`<li>
              <span>
                ${personName(titleOf(assignment.options))}
                <small>${fresh(whenOf(assignment))}</small>
              </span>
              ${meter(pupils, of)}
            </li>`,
        )}
      </ol>
    </div>`;
  }
}
