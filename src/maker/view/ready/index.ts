import { html, nothing, type TemplateResult } from 'lit';
import { news } from '../../news.js';
import { loadPart } from '../../parts.js';
import { MATHS_TOPICS, nameOfLevel, WORD_TOPICS } from '../../ready/shelf.js';
import type { MathsTopic, ReadyChoice, WordTopic } from '../../ready/shelf.js';
import { addressOf, currentRoute, go } from '../../route.js';
import { explain, fresh, lang, say, t } from '../../words/index.js';
import { field, languageChoices, select } from '../controls.js';
import { Panel } from '../panel.js';

/** They outlast the shelf, which is made anew each time she comes back to it. */
const chosen = { lang: '', partner: '' };

/** Games that are ready to play, by topic. */
export class ReadyShelf extends Panel {
  /** The id of the button whose game is being made. */
  #busy?: string;

  override render(): TemplateResult {
    const words = chosen.lang || lang;
    const partner = chosen.partner === words ? '' : chosen.partner;
    const others = languageChoices().filter(([code]) => code !== words);
    const set = (name: keyof typeof chosen) => (code: string) => {
      chosen[name] = code;
      this.requestUpdate();
    };
    const wordTopic = (topic: WordTopic): TemplateResult =>
      html`<li>
        ${this.#button(
          topic,
          { topic, lang: words, partner },
          html`<span class="sign" aria-hidden="true">${WORD_TOPICS[topic]}</span>${say(topic)}`,
        )}
      </li>`;
    return html`<div class="ready-head">
        <div>
          <h2 tabindex="-1">${say('readyMade')}</h2>
          <p class="hint">${say('readyHint')}</p>
        </div>
        <div class="fields">
          ${field(t('readyWords'), select('ready-lang', words, languageChoices(), set('lang')))}
          ${field(
            t('readyPartner'),
            select('ready-partner', partner, [['', t('readyPictures')], ...others], set('partner')),
          )}
        </div>
      </div>
      <ul class="ready-topics">
        ${(Object.keys(WORD_TOPICS) as WordTopic[]).map(wordTopic)}
      </ul>
      <p class="hint">${say('readyCredit')}</p>
      <h3>${say('readyMaths')}</h3>
      <div class="ready-maths">
        ${(Object.keys(MATHS_TOPICS) as MathsTopic[]).map((topic) => this.#levels(topic))}
      </div>
      <p class="unseen" role="status">${this.#busy ? say('loading') : nothing}</p>`;
  }

  #levels(topic: MathsTopic): TemplateResult {
    const { sign, levels } = MATHS_TOPICS[topic];
    return html`<div class="panel" role="group" aria-labelledby=${topic}>
      <h4 id=${topic}><span class="sign" aria-hidden="true">${sign}</span>${say(topic)}</h4>
      <div class="buttons">
        ${levels.map((level) =>
          this.#button(
            `${topic}-${level}`,
            { topic, level },
            html`<bdi>${fresh(nameOfLevel({ topic, level }))}</bdi>`,
          ),
        )}
      </div>
    </div>`;
  }

  #button(id: string, choice: ReadyChoice, label: TemplateResult): TemplateResult {
    return html`<button
      id=${id}
      class="button"
      aria-busy=${this.#busy === id}
      @click=${() => this.#take(id, choice)}
    >
      ${label}
    </button>`;
  }

  async #take(id: string, choice: ReadyChoice): Promise<void> {
    if (this.#busy) return;
    this.#busy = id;
    news.dismiss();
    try {
      const { takeReady } = await loadPart('ready', import('../../ready/index.js'));
      const game = await takeReady(choice);
      // She may have gone on to something else while it loaded.
      if (currentRoute().screen === 'library') go(addressOf(game, 'play'));
    } catch (error) {
      news.notice(t(choice.topic), explain(error));
    }
    this.#busy = undefined;
    this.requestUpdate();
  }
}
