import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { tellWhenSaved } from '../../input/adding.js';
import { emojiLanguage, type Offer } from '../../input/emoji.js';
import { findOffers, otherOf, unpictured, withEmoji } from '../../input/offers.js';
import { proposeLanguage } from '../../input/propose-language.js';
import { langOf, type Row, type Side } from '../../project.js';
import { explain, lang, say, t } from '../../words/index.js';
import { alert, button, field, languageChoices, select, type Choice } from '../controls.js';
import { Dialog } from '../dialog.js';
import { nameOfSide } from '../sides.js';
import { BATCH, emojiButton, wordView } from './parts.js';

const COLUMNS = ['a', 'b'] as const;

const wordsOf = ({ a, b }: Row): string => JSON.stringify([a.text, b.text]);

/** Offers an emoji for each word of a column, and then shows the words that are left. */
export class PicturesDialog extends Dialog {
  #side: Side = 'a';
  #lang = '';
  #isProposed = false;
  /** By the id of the row. Nothing while they load. */
  #offers?: Map<string, Offer>;
  /** What each row said when it was looked up. */
  #searched = new Map<string, string>();
  #chosen = new Map<string, string>();
  #shown = BATCH;
  #failure?: string;
  #isPastOffers = false;
  /** Counts the searches, so that a slow one cannot overwrite a later one. */
  #run = 0;

  protected get heading(): string {
    return t('findPictures');
  }

  override firstUpdated(): void {
    super.firstUpdated();
    const { rows } = this.project;
    const sides = COLUMNS.filter((side) => rows.some((row) => /\p{L}/u.test(row[side].text ?? '')));
    this.#find(sides.find((side) => emojiLanguage(langOf(rows, side) ?? '')) ?? sides[0] ?? 'a');
  }

  /** Another tab may have changed or removed a pair, and its offer is then for other words. */
  override willUpdate(): void {
    const now = new Map(this.project.rows.map((row) => [row.id, wordsOf(row)]));
    for (const id of this.#offers?.keys() ?? []) {
      if (now.get(id) === this.#searched.get(id)) continue;
      this.#offers!.delete(id);
      this.#chosen.delete(id);
    }
  }

  protected content(): TemplateResult {
    const hasNoOffers = this.#isPastOffers || this.#offers?.size === 0;
    return html`<div class="stack">
      ${this.#isPastOffers ? nothing : this.#menus()} ${hasNoOffers ? this.#rest() : this.#choice()}
    </div>`;
  }

  #menus(): TemplateResult {
    const sides = COLUMNS.map((side): Choice => [side, nameOfSide(side)]);
    const languages: Choice[] = [['', t('noLanguage')], ...languageChoices()];
    const remark = this.#isProposed
      ? 'languageProposed'
      : this.#offers && !this.#lang && 'whichLanguage';
    return html`<div class="fields">
        ${field(
          t('wordsOn'),
          select('side', this.#side, sides, (side) => this.#find(side as Side)),
        )}
        ${field(
          t('language'),
          select('words-lang', this.#lang, languages, (code) => this.#find(this.#side, code)),
        )}
      </div>
      ${remark ? html`<p id=${remark} class="hint">${say(remark)}</p>` : nothing}`;
  }

  #choice(): TemplateResult {
    const count = this.#chosen.size;
    const retry = (): unknown => this.#find(this.#side, this.#lang);
    return html`${alert(this.#failure, 'refusal')}
      ${this.#failure ? button('tryAgain', retry) : this.#list()}
      <div class="buttons end sticky">
        ${button('cancel', () => this.close())}
        <button
          id="usePictures"
          class="button primary"
          aria-disabled=${!this.#offers}
          @click=${() => this.#offers && this.#apply()}
        >
          ${count ? say('usePictures', { count }) : say('useNone')}
        </button>
      </div>`;
  }

  #list(): TemplateResult {
    const offers = this.#offers;
    if (!offers) return html`<p class="hint" role="status">${say('loading')}</p>`;
    const wanting = unpictured(this.project.rows);
    const rows = wanting.filter(({ id }) => offers.has(id));
    const without = wanting.length - rows.length;
    const more = (): void => {
      this.#shown += BATCH;
      this.requestUpdate();
    };
    return html`<p class="hint lead-in">${say('picturesHint')}</p>
      <ul class="offers">
        ${rows.slice(0, this.#shown).map((row) => this.#offer(row, offers.get(row.id)!))}
      </ul>
      ${rows.length > this.#shown ? button('showMore', more) : nothing}
      ${without ? html`<p class="hint">${say('wordsWithout', { count: without })} ${say('wordsNext')}</p>` : nothing}`;
  }

  #offer(row: Row, { choices }: Offer): TemplateResult {
    const chosen = this.#chosen.get(row.id);
    const toggle = (emoji: string): void => {
      if (chosen === emoji) this.#chosen.delete(row.id);
      else this.#chosen.set(row.id, emoji);
      this.requestUpdate();
    };
    return html`<li>
      ${wordView(row, this.#side)}
      <div role="group" aria-label=${row[this.#side].text!}>
        ${choices.map((found) => emojiButton(found, this.#lang, found[0] === chosen, () => toggle(found[0])))}
      </div>
    </li>`;
  }

  #rest(): TemplateResult {
    const list = html`<maker-lacking
      .editor=${this.editor}
      .side=${this.#side}
      .wordsLang=${this.#lang}
    ></maker-lacking>`;
    return html`${keyed(this.#run, list)}
      <div class="buttons end sticky">
        ${button('done', () => this.close(), { kind: 'primary' })}
      </div>`;
  }

  /** The column's own language, or else the one that its words point to. */
  async #languageOf(side: Side): Promise<[code: string, isProposed: boolean]> {
    const { rows, options } = this.project;
    const tag = langOf(rows, side);
    const proposed = tag ? undefined : await proposeLanguage(rows, side);
    // Words with no translation beside them are likely in her own language.
    const isOwn = !rows.some((row) => row.a.text && row.b.text);
    const code = emojiLanguage(tag ?? proposed ?? (isOwn ? (options.lang ?? lang) : ''));
    return [code ?? '', !!proposed];
  }

  /** @param given The language, if she has chosen one. */
  async #find(side: Side, given?: string): Promise<void> {
    const run = ++this.#run;
    [this.#side, this.#offers, this.#failure] = [side, undefined, undefined];
    [this.#lang, this.#isProposed, this.#chosen] = [given ?? '', false, new Map()];
    this.requestUpdate();
    const [code, isProposed] = given === undefined ? await this.#languageOf(side) : [given, false];
    const { project } = this;
    const found = code
      ? await findOffers(project, side, code).catch(explain)
      : new Map<string, Offer>();
    if (run !== this.#run) return;
    [this.#lang, this.#isProposed] = [code, isProposed];
    this.requestUpdate();
    if (typeof found === 'string') return void (this.#failure = found);
    this.#offers = found;
    this.#searched = new Map(project.rows.map((row) => [row.id, wordsOf(row)]));
    for (const [id, { exact }] of found) if (exact) this.#chosen.set(id, exact);
  }

  #apply(): void {
    const [side, other] = [this.#side, otherOf(this.#side)];
    const rows = this.project.rows.map((row) => {
      const emoji = this.#chosen.get(row.id);
      // The column now has a language, for speech too.
      const own = { ...row[side], lang: row[side].lang ?? this.#lang };
      return { ...row, [side]: own, ...(emoji && { [other]: withEmoji(row[other], emoji) }) };
    });
    if (this.#chosen.size) {
      this.editor.change({ rows });
      tellWhenSaved(t('picturesAdded', { count: this.#chosen.size }));
    }
    if (!unpictured(rows).length) return this.close();
    this.#isPastOffers = true;
    this.requestUpdate();
    this.querySelector('dialog')!.scrollTo(0, 0);
  }
}
