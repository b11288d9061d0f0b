import { html, nothing, type TemplateResult } from 'lit';
import type { Found } from '../../input/emoji.js';
import { otherOf, wordsOn } from '../../input/offers.js';
import type { Row, Side } from '../../project.js';
import { fresh } from '../../words/index.js';

/** A long list is shown in parts. */
export const BATCH = 100;
const MAX_SHOWN_LETTERS = 60;

/** @param lang The language of its name. */
export const emojiButton = (
  [emoji, name]: Found,
  lang: string,
  isChosen: boolean,
  press: () => void,
): TemplateResult =>
  html`<button
    class="emoji"
    lang=${lang}
    title=${name}
    aria-label=${name}
    aria-pressed=${isChosen}
    @click=${press}
  >
    ${emoji}
  </button>`;

/** A pair's word, above what its other card says. */
export function wordView(row: Row, side: Side): TemplateResult {
  const [word, meaning] = [side, otherOf(side)].map((each) =>
    wordsOn(row[each]).slice(0, MAX_SHOWN_LETTERS),
  );
  return html`<span class="word" translate="no"
    ><b dir="auto" lang=${row[side].lang ?? nothing}>${fresh(word!)}</b
    ><small dir="auto">${fresh(meaning!)}</small></span
  >`;
}
