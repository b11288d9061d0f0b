import { html, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { loadSearch, searchAll, type Hit, type Search } from '../../input/emoji-search.js';
import { columnTag, emojiOn, namedIn, otherOf, withEmoji, wordsOn } from '../../input/offers.js';
import type { Card, Side } from '../../project.js';
import { explain, lang, say, t } from '../../words/index.js';
import { alert, button, valueOf } from '../controls.js';
import { GamePanel } from '../panel.js';
import { emojiButton } from './parts.js';

/** A sentence or a sum names no emoji. */
const isWorthFinding = (text: string): boolean =>
  /\p{L}/u.test(text) && !text.includes('$') && text.split(/\s+/).length <= 4;

/** Searches the emoji for one card, in its column's language, its partner's and the maker's. */
export class EmojiSearch extends GamePanel {
  static override properties: PropertyDeclarations = { wordsLang: { attribute: false } };

  declare rowId: string;
  declare side: Side;
  /** A language that she has chosen for the words, and that their column does not have yet. */
  declare wordsLang?: string;

  #query?: string;
  #searches?: Search[];
  #isLoading = false;
  #failure?: string;

  get #card(): Card {
    return this.editor.cardOf(this.rowId, this.side) ?? {};
  }

  override willUpdate(): void {
    const partner = this.editor.cardOf(this.rowId, otherOf(this.side)) ?? {};
    this.#query ??= [this.#card, partner].map(wordsOn).find(isWorthFinding) ?? '';
    if (this.#query && !this.#searches && !this.#isLoading && !this.#failure) void this.#load();
  }

  override render(): TemplateResult {
    const type = (event: Event): void => {
      this.#query = valueOf(event);
      this.requestUpdate();
    };
    return html`<input
        name="emoji"
        type="search"
        dir="auto"
        autocomplete="off"
        aria-label=${t('searchEmoji')}
        placeholder=${t('searchEmoji')}
        .value=${live(this.#query!)}
        @input=${type}
      />
      ${alert(this.#failure, 'search-failure')}
      ${this.#failure ? button('tryAgain', () => this.#load()) : this.#results()}`;
  }

  #results(): TemplateResult {
    const query = this.#query!.trim();
    const hits = searchAll(this.#searches ?? [], query);
    // The card's own is always there, to be seen and taken off.
    const emoji = emojiOn(this.#card);
    const own =
      emoji && !hits.some((hit) => hit.emoji === emoji)
        ? [{ emoji, name: emoji, lang, rank: 0 }]
        : [];
    const remark = !query ? 'searchHint' : this.#isLoading ? 'loading' : 'noEmoji';
    return html`<div class="hits" role="group" aria-label=${t('picture')}>
      <p class=${hits.length ? 'unseen' : 'hint'} role="status">
        ${hits.length ? say('emojiFound', { count: hits.length }) : say(remark)}
      </p>
      ${[...own, ...hits].map((hit) => this.#hit(hit))}
    </div>`;
  }

  #hit({ emoji, name, lang }: Hit): TemplateResult {
    const isChosen = emojiOn(this.#card) === emoji;
    return emojiButton([emoji, name], lang, isChosen, () =>
      this.editor.changeCard(this.rowId, this.side, withEmoji(this.#card, isChosen ? '' : emoji)),
    );
  }

  async #load(): Promise<void> {
    [this.#isLoading, this.#failure] = [true, undefined];
    this.requestUpdate();
    const { rows, options } = this.project;
    try {
      const columns = await Promise.all(
        [this.side, otherOf(this.side)].map((side) => columnTag(rows, side)),
      );
      const codes = namedIn([this.wordsLang, ...columns, options.lang, lang]);
      this.#searches = await Promise.all(codes.map(loadSearch));
    } catch (error) {
      this.#failure = explain(error);
    }
    this.#isLoading = false;
    this.requestUpdate();
  }
}
