// The page of a table: its door, or its game with a bar below.
import { html, nothing, render, type TemplateResult } from 'lit/html.js';
import type { MemoryGame } from '../../elements.js';
import { dress, endingOf as messageOf } from '../dress.js';
import { passOn } from '../pass-on.js';
import { fillScreen } from '../room.js';
import { withFiles, type Source } from '../source.js';
import { covers, dealFrom, refresh, withDescriptions } from './cards.js';
import { sizeOf, tableOptions } from './dealer.js';
import { renderJoin, renderWarning, showDoor } from './door.js';
import { isolated } from '../names.js';
import { type TableKey, type TableWords } from './english.js';
import { tableFeature } from './feature.js';
import type { Guest } from './guest.js';
import { namesAt } from './table.js';
import { troubleOf } from './words.js';

export class Screen {
  readonly #main = document.querySelector('main')!;
  /** It stays while games come and go, and hands each the height of the screen. */
  readonly #place = document.createElement('div');
  readonly #bar = Object.assign(document.createElement('div'), { className: 'bar under-table' });
  readonly #guest: Guest;
  readonly #words: TableWords;
  readonly #address: string;
  #source: Source;
  /** Nothing while she is at the door. */
  #game?: MemoryGame;
  /** She has a seat, and has asked for another. */
  #isChoosing = false;
  /** She has asked for the rematch, and goes to it as soon as it is dealt. */
  #wantsRematch = false;
  #isFetching = false;
  #mishap?: TableKey;

  /** @param address The invitation. */
  constructor(guest: Guest, source: Source, address: string, words: TableWords) {
    this.#guest = guest;
    this.#source = source;
    this.#address = address;
    this.#words = words;
    this.#main.append(this.#place, this.#bar);
    fillScreen(this.#place, this.#bar);
  }

  readonly update = (): void => {
    const guest = this.#guest;
    if (!this.#game && !this.#isChoosing && guest.seat !== undefined) return this.#enter();
    if (this.#wantsRematch && guest.hasRematch && !this.#isFetching) void this.#goToRematch();
    showDoor(this.#game ? nothing : this.#renderDoor());
    render(this.#game ? this.#renderBar() : nothing, this.#bar);
  };

  readonly invite = (): void => {
    const words = this.#words;
    const [title, hint, text] = [words('inviteTitle'), words('inviteHint'), words('inviteText')];
    const { scan } = this.#source.handout.options;
    passOn({ title, hint, text, address: this.#address, scan }, words);
  };

  get #warning(): string | undefined {
    const key = troubleOf(this.#guest.line) ?? this.#mishap;
    return key ? this.#words(key) : this.#source.media?.warning;
  }

  #enter(): void {
    this.#isChoosing = this.#wantsRematch = false;
    this.#guest.arrive();
    this.#showGame();
  }

  #leave(): void {
    this.#removeGame();
    this.#isChoosing = true;
    this.update();
    this.#main.querySelector<HTMLElement>('.door :is(input, button)')?.focus();
  }

  #removeGame(): void {
    if (!this.#game) return;
    // Its features stop only when they are taken from it.
    this.#game.features = [];
    this.#game.remove();
    this.#game = undefined;
  }

  #showGame(): void {
    const [guest, words, source] = [this.#guest, this.#words, this.#source];
    const [{ pairs, options }, features] = withFiles(
      source,
      withDescriptions(guest.match.handout, source),
    );
    const rematch = (): void => void this.#askRematch();
    const table = tableFeature({ guest, words, media: source.media, invite: this.invite, rematch });
    const wasShowing = !!this.#game;
    this.#removeGame();
    const game = (this.#game = document.createElement('memory-game'));
    Object.assign(game, { pairs, features: [...features, table] });
    dress(game, { ...tableOptions(options), size: sizeOf(guest.match.handout) });
    render(messageOf(options), game);
    source.media?.addEventListener('change', this.update);
    this.update();
    this.#place.append(game);
    if (wasShowing)
      void game.updateComplete.then(() => game.shadowRoot!.querySelector('button')?.focus());
  }

  async #fetchCards(): Promise<void> {
    this.#isFetching = true;
    this.#source = await refresh(this.#source, () => {
      this.#mishap = 'tableAway';
      this.update();
    });
    this.#isFetching = false;
    this.#mishap = undefined;
  }

  async #askRematch(): Promise<void> {
    const guest = this.#guest;
    if (this.#wantsRematch) return;
    this.#wantsRematch = true;
    if (!guest.hasRematch) await this.#fetchCards();
    // Someone else may have dealt meanwhile.
    if (!guest.hasRematch) {
      const deal = dealFrom(this.#source, guest.line.table);
      if (deal) guest.line.send(deal);
      else [this.#mishap, this.#wantsRematch] = ['noBoard', false];
    }
    this.update();
  }

  async #goToRematch(): Promise<void> {
    const { matches } = this.#guest.line.table;
    if (!covers(this.#source, matches.at(-1)!.handout)) await this.#fetchCards();
    if (!this.#game) return;
    this.#wantsRematch = false;
    this.#guest.goToRematch();
    this.#showGame();
  }

  #renderDoor(): TemplateResult {
    const guest = this.#guest;
    const { table, unsent } = guest.line;
    const joining = {
      names: namesAt(table),
      isWaiting: unsent.some(({ move }) => move.type === 'sit'),
      warning: this.#warning,
      sitDown: (name: string): void => {
        this.#isChoosing = false;
        guest.sitDown(name);
      },
      sitAgain: (seat: number): void => {
        guest.sitAgain(seat);
        this.#enter();
      },
      watch: (): void => {
        guest.standUp();
        this.#enter();
      },
    };
    return renderJoin(joining, this.#words);
  }

  #renderBar(): TemplateResult {
    const words = this.#words;
    if (this.#guest.line.refusal) return html`${renderWarning(this.#warning)}`;
    const name = namesAt(this.#guest.line.table)[this.#guest.seat ?? -1];
    const label = name ? words('notYou', { name: isolated(name) }) : words('join');
    return html`${renderWarning(this.#warning)}
      ${name ? nothing : html`<p>${words('watching')}</p>`}
      <button id="otherSeat" .textContent=${label} @click=${() => this.#leave()}></button>
      <a href="#${this.#source.fragment}">${words('playAlone')}</a>`;
  }
}
