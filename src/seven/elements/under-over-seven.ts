import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Announcer } from '../../shared/announcer.js';
import { cardStyles, guardCard } from '../../shared/card.js';
import { emitter, type Emit, type GameErrorDetail } from '../../shared/events.js';
import type { TypedListeners } from '../../shared/events.js';
import { GameElement } from '../../shared/game-element.js';
import { sharedStyles } from '../../shared/styles.js';
import { Translator } from '../../i18n/translator.js';
import { asText, freeze } from '../../shared/values.js';
import { SevenController } from '../controller.js';
import { writeAmount } from '../engine/amount.js';
import type { Guess, SevenGame, SevenRoll } from '../engine/rules.js';
import { english, importPack, type SevenMessages } from '../messages.js';
import { chart, chartStyles } from './chart.js';
import { diceStyles } from './dice.js';
import { endingCard, endingStyles } from './ending.js';
import { tableStyles } from './styles.js';
import { guesses, scene, stake, type StakeListeners } from './table.js';
import { call, ending, type Words } from './words.js';

export type SevenState = Readonly<Pick<SevenGame, 'phase' | 'money' | 'rounds'>>;

export interface SevenEvents {
  roll: CustomEvent<SevenRoll>;
  'game-over': CustomEvent<{ reason: 'broke' | 'cashed-out'; money: number; rounds: number }>;
  'game-error': CustomEvent<GameErrorDetail>;
}

/**
 * Under and Over Seven: bet play money on the sum of two dice.
 *
 * @tagname under-over-seven
 *
 * @fires {CustomEvent} roll - A round was played: `dice` (two numbers), `sum`, `guess`, `bet`, `won`, `money` (after the roll).
 * @fires {CustomEvent} game-over - The game ended: `reason` (`broke` or `cashed-out`), `money`, `rounds`.
 * @fires {CustomEvent} game-error - An amount or a move was refused: `code`, `message`.
 *
 * @csspart table - The felt, with the dice, the bet and the guesses.
 * @csspart guess - Each of the three guess buttons.
 * @csspart panel - The heading, Cash out and the chart, under the table.
 * @csspart chart - The sums rolled and expected.
 * @csspart ending - The card that lies over the table when the game is over.
 *
 * @cssprop {color} [--memory-accent=#0b7780] - The colour of the felt, the chart's bars and the ending.
 * @cssprop {color} [--memory-highlight=#ffc53d] - The colour of Start, of a win and of the confetti.
 * @cssprop [--memory-radius=0.75em] - How round the corners are. `0` makes them all square.
 */
export class UnderOverSeven extends GameElement {
  static override styles = [
    sharedStyles,
    cardStyles,
    tableStyles,
    diceStyles,
    chartStyles,
    endingStyles,
  ];

  static override properties = { money: {}, seed: {}, heading: {}, messages: { attribute: false } };

  /** The starting amount. Without it the game asks for one. */
  declare money?: number | string | null;
  /**
   * The same seed gives the same series of rolls, and a new start goes on through it. `daily` is
   * the player's date.
   */
  declare seed?: string | number | null;
  /** The title in the panel, and the game's accessible name. */
  declare heading?: string | null;
  /** Texts to use in place of the game's own. */
  declare messages?: Partial<SevenMessages> | null;

  /** @ignore */
  declare addEventListener: TypedListeners<SevenEvents>;
  /** @ignore */
  declare removeEventListener: TypedListeners<SevenEvents>;

  readonly #words: Words = new Translator(this, english, importPack);
  readonly #announcer = new Announcer(this);
  readonly #emit = emitter(this);
  readonly #controller = new SevenController(this, {
    lang: () => this.#words.pageLang || 'en',
    moved: (game) => this.#report(game),
    refused: (problem) => {
      const message = this.#words.explain(problem);
      this.#say([message]);
      this.#emit(['game-error', { code: problem.code, message }]);
    },
  });
  readonly #stakeListeners: StakeListeners = {
    input: (event) => this.#onInput(event),
    key: (event) => this.#onKey(event),
    start: () => this.#start(this.#field.value),
  };
  /** The game as it was last rendered. */
  #shown?: SevenGame;
  /** The game whose ending the player has put aside. */
  #aside?: SevenGame;

  constructor() {
    super();
    guardCard(this);
  }

  /** A frozen snapshot: `phase` (`setup`, `playing` or `over`), `money` (in hand) and `rounds`. */
  get state(): SevenState {
    const { phase, money, rounds } = this.#controller.game;
    return freeze({ phase, money, rounds });
  }

  /**
   * Plays a round, and returns whether the bet was taken. `bet` is a number or a typed amount, and
   * `guess` is `under`, `seven` or `over`.
   */
  play(bet: number | string, guess: Guess): boolean {
    return this.#controller.play(bet, guess);
  }

  /** Ends the game with the money in hand. Does nothing unless one is under way. */
  cashOut(): void {
    this.#controller.cashOut();
  }

  /** Starts again with `money`, or else asks for a starting amount. */
  start(): void {
    this.#start();
  }

  protected override render(): TemplateResult {
    const { game, problem } = this.#controller;
    const words = this.#words;
    const hasCard = game.phase === 'over' && game !== this.#aside;
    const canRestart = game.phase === 'over' && !hasCard;
    return html`<div
      class="game ${game.phase} ${game.last ? 'rolled' : ''} ${words.waiting ? 'waiting' : ''}"
      role="group"
      aria-labelledby="heading"
      tabindex="-1"
      lang=${words.lang}
      dir=${words.dir ?? nothing}
    >
      <div class="table ${hasCard ? 'covered' : ''}" part="table" ?inert=${hasCard}>
        ${scene(game, words, problem)}
        <div class="moves">
          ${stake(game, words, problem, this.#stakeListeners)}
          ${guesses(game, words, (guess) => this.play(this.#field.value, guess))}
        </div>
      </div>
      ${hasCard ? endingCard(game, words, { again: () => this.start(), putAside: () => this.#putAside() }) : nothing}
      <div class="panel" part="panel">
        <div class="title">
          <h2 id="heading" .textContent=${asText(this.heading) || words.text('heading')}></h2>
          <button
            class="button"
            ?disabled=${game.phase !== 'playing'}
            ?hidden=${canRestart}
            .textContent=${words.text('cashOut')}
            @click=${this.#onCashOut}
          ></button>
          <button
            class="button primary"
            ?hidden=${!canRestart}
            .textContent=${words.text('again')}
            @click=${this.start}
          ></button>
        </div>
        ${chart(game, words)}
      </div>
      ${this.#announcer.render()}
    </div>`;
  }

  protected override update(changed: PropertyValues): void {
    const root = this.renderRoot as ShadowRoot;
    // Asked first, as a browser may drop the focus as soon as its control is disabled.
    const focused = root.activeElement;
    const before = this.#shown;
    const game = (this.#shown = this.#controller.game);
    super.update(changed);

    // Never to a bet or to Play again, where one Enter too many would cost money or the ending.
    if (focused && (!focused.isConnected || focused.matches(':disabled,[hidden]'))) {
      const heir = root.querySelector<HTMLElement>('.card, .setup .go') ?? this.#find('.game');
      heir.focus({ preventScroll: true });
    }
    if (game === before) return;
    // Each roll throws the dice anew, even while they are still in the air.
    for (const animation of root.getAnimations()) animation.currentTime = 0;
    // A tenth of the money is offered as the bet, and 100 as the starting amount.
    if (!game.rounds || !before)
      this.#field.value = writeAmount(
        Math.ceil(game.money / 10) || 100,
        this.#words.pageLang || 'en',
      );
  }

  get #field(): HTMLInputElement {
    return this.#find('input') as HTMLInputElement;
  }

  #find(selector: string): HTMLElement {
    return this.renderRoot.querySelector(selector)!;
  }

  #start(amount?: string): void {
    this.#words.retry();
    this.#controller.start(amount);
  }

  /** It comes where Play again was, so the second of two taps is not meant for it. */
  #onCashOut({ detail }: MouseEvent): void {
    if (detail < 2) this.cashOut();
  }

  #putAside(): void {
    this.#aside = this.#controller.game;
    this.requestUpdate();
  }

  #onInput(event: Event): void {
    // It would reach a form around the game.
    event.stopPropagation();
    this.#controller.dismiss();
  }

  /** Enter starts the game, or moves on from the bet to the guesses. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat || event.isComposing) return;
    // Or the same key press would work the guess.
    event.preventDefault();
    if (this.state.phase === 'setup') this.#start(this.#field.value);
    else this.#find('.guess').focus();
  }

  /** A game that has only just appeared says nothing. */
  #say(lines: string[]): void {
    if (this.hasUpdated) this.#announcer.say(lines.filter(Boolean).join(' '));
  }

  #report(game: SevenGame): void {
    const { phase, money, rounds, last } = game;
    const words = this.#words;
    const events: Parameters<Emit> = [];
    if (last) events.push(['roll', last]);
    if (last || phase !== 'over') this.#say(call(game, words));
    if (phase === 'playing') this.#say([words.text('balance', { money })]);
    if (phase === 'over') {
      this.#say(ending(game, words));
      events.push(['game-over', { reason: money ? 'cashed-out' : 'broke', money, rounds }]);
    }
    this.#emit(...events);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'under-over-seven': UnderOverSeven;
  }
}
