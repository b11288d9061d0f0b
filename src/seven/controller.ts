import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Problem } from '../shared/problem.js';
import { seeded, type Random } from '../shared/random.js';
import { resolveSeed } from '../shared/seed.js';
import { asText, freeze, isOn } from '../shared/values.js';
import { readAmount } from './engine/amount.js';
import { NO_GAME, playSeven, rollDice, startSeven } from './engine/rules.js';
import type { Dice, Guess, SevenGame } from './engine/rules.js';

type Host = ReactiveControllerHost & { money?: unknown; seed?: unknown };

interface Listener {
  /** The language that amounts are typed in. */
  lang(): string;
  /** Called once for each move, after `game` has changed. */
  moved(game: SevenGame): void;
  refused(problem: Problem): void;
}

/** Owns the state of a dice game, and follows its host's `money` and `seed`. */
export class SevenController implements ReactiveController {
  /** Why the last move was refused, if it was. */
  problem?: Problem;

  readonly #host: Host;
  readonly #listener: Listener;
  #game = NO_GAME;
  #money = '';
  #seed = '';
  #random?: Random;

  constructor(host: Host, listener: Listener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  get game(): SevenGame {
    this.#follow();
    return this.#game;
  }

  /** Starts with the amount given, else with the host's `money`, else asks for one. */
  start(amount?: string): void {
    this.#follow();
    if (amount === undefined) this.#restart();
    else this.#move(() => startSeven(this.#read(amount)));
  }

  play(bet: unknown, guess: Guess): boolean {
    const { game } = this;
    const roll = (): Dice => rollDice((this.#random ??= seeded(resolveSeed(this.#seed))));
    return this.#move(() => playSeven(game, this.#read(bet), guess, roll));
  }

  cashOut(): void {
    const { game } = this;
    if (game.phase === 'playing') this.#move(() => ({ ...game, phase: 'over', last: undefined }));
  }

  /** Takes the problem away, as the player is putting it right. */
  dismiss(): void {
    this.problem = undefined;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#follow();
  }

  /** Runs before each read and move as well as each render, so that no option is ever stale. */
  #follow(): void {
    const money = isOn(this.#host.money) ? asText(this.#host.money) : '';
    const seed = asText(this.#host.seed);
    if (money === this.#money && seed === this.#seed) return;
    this.#money = money;
    this.#seed = seed;
    this.#random = undefined;
    this.#restart();
  }

  #restart(): void {
    this.#game = NO_GAME;
    this.#move(() => (this.#money ? startSeven(this.#read(this.#host.money)) : NO_GAME));
  }

  #read(amount: unknown): number {
    return readAmount(amount, this.#listener.lang());
  }

  #move(next: () => SevenGame): boolean {
    this.dismiss();
    try {
      this.#game = freeze(next());
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#listener.refused((this.problem = error));
      return false;
    }
    this.#listener.moved(this.#game);
    return true;
  }
}
