import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { emitter, type Emit } from '../shared/events.js';
import { sameItems } from '../shared/memo.js';
import { resolveSeed } from '../shared/seed.js';
import { Clock } from './clock.js';
import { firstDeal, nextDeal, shuffleAgain, type Deal } from './engine/deal.js';
import { practiceDeal } from './engine/results.js';
import { endingOf, newGame, phaseOf, pick, tick, turnBack, type Game } from './engine/rules.js';
import { dealEvent, endingEvents, pickEvents } from './events.js';
import { noteResult } from './record.js';
import type { BestScores, Hooks, Play, Setup } from './setup.js';
import { emptyState, stateOf, type GameState } from './state.js';
import { isComputersTurn, stepDelay } from './timing.js';

/** A change to any of these makes the best scores someone else's. */
const scoredFor = ({ deck, owner }: Setup): unknown[] => [deck.id, owner];

/** A change to any of these makes another game. */
const dealtFor = (setup: Setup): unknown[] => [
  ...scoredFor(setup),
  setup.board?.columns,
  setup.board?.rows,
  setup.seed,
  setup.timer || 0,
  setup.players.length,
  setup.computer,
];

/** Owns a game of Memory: wraps the engine, runs the timers, and fires the events on its host. */
export class MemoryController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Partial<Node>;
  readonly #emit: Emit;
  readonly #clock = new Clock(() => this.#readClock());
  /** Why there is no game to play just now. */
  #absence?: 'loading' | 'error' = 'loading';
  /** Outlives an error, so that putting a typing error right brings the game back. */
  #play?: Play;
  #state?: GameState;
  /** The document that the host is in, while it is in one. */
  #document?: Document;
  #stepTimer?: number;

  constructor(host: ReactiveControllerHost & EventTarget, emit: Emit = emitter(host)) {
    this.#host = host;
    this.#emit = emit;
    host.addController(this);
  }

  get state(): GameState {
    const { play } = this;
    return (this.#state ??= play
      ? stateOf(play.game, play.setup.deck, play.setup.players)
      : emptyState(this.#absence!));
  }

  /** @internal Nothing while there is no game to play. */
  get play(): Play | undefined {
    return this.#absence ? undefined : this.#play;
  }

  /** Takes a setup, or the reason why there is none. Deals only if the setup is another game. */
  load(setup: Setup | 'loading' | 'error'): void {
    const wasPlaying = !this.#absence;
    const before = this.#play;
    this.#state = undefined;
    if (typeof setup === 'string') {
      this.#stopHooks();
      this.#absence = setup;
      if (wasPlaying) this.#resetTimers();
      return;
    }
    this.#absence = undefined;
    const keeps = (parts: typeof dealtFor): boolean =>
      !!before && sameItems(parts(setup), parts(before.setup));
    if (!before || !keeps(dealtFor)) return this.#deal(setup, keeps(scoredFor) ? before!.best : {});
    this.#play = { ...before, setup };
    const { flipBack, timer } = before.setup;
    if (!wasPlaying || flipBack !== setup.flipBack || timer !== setup.timer) this.#resetTimers();
  }

  /** Shuffles the same pairs and zeroes the score. */
  start(): void {
    this.#redeal(({ game }) => shuffleAgain(game.deal));
  }

  /** Moves to the next level, with new pairs first. */
  next(): void {
    this.#redeal(({ game, setup }) => nextDeal(setup.deck.keys, game.deal, setup.levels));
  }

  /** Deals the pairs that had errors. Returns whether there were any. */
  practise(): boolean {
    return this.#redeal(({ game }) => practiceDeal(game));
  }

  /** A person's pick. Returns whether it was taken. */
  flip(index: number): boolean {
    const play = this.#readClock();
    return !!play && !isComputersTurn(play) && this.#pick(play, index);
  }

  /** @internal Puts another game on the board. */
  begin(play: Play): void {
    this.#stopHooks();
    this.#clock.stop();
    this.#commit(play);
    this.pace();
    this.#emit(dealEvent(play));
  }

  /** @internal Sets the timer for the game's next step, in place of the old one. */
  pace(): void {
    const play = this.#running;
    clearTimeout(this.#stepTimer);
    if (!play || endingOf(play.game) || this.#hooks.some((hook) => hook.busy?.())) return;
    const delay = stepDelay(play);
    if (delay < Infinity) this.#stepTimer = setTimeout(() => this.#step(), delay);
  }

  hostConnected(): void {
    this.#document = this.#host.ownerDocument ?? document;
    this.#document.addEventListener('visibilitychange', this.#resetTimers);
    this.#resetTimers();
  }

  hostDisconnected(): void {
    this.#document?.removeEventListener('visibilitychange', this.#resetTimers);
    this.#document = undefined;
    this.#stopHooks();
    this.#resetTimers();
  }

  get #hooks(): readonly Hooks[] {
    return this.#play?.setup.hooks ?? [];
  }

  /** The game, if time is to pass in it: not while it is out of the page or its tab is hidden. */
  get #running(): Play | undefined {
    return this.#document && !this.#document.hidden ? this.play : undefined;
  }

  #stopHooks(): void {
    for (const hook of this.#hooks) hook.stop?.();
  }

  #deal(setup: Setup, best: BestScores): void {
    const { deck, board, seed, timer = 0, players, hooks = [] } = setup;
    const deal = firstDeal(deck.keys, resolveSeed(seed), board);
    let game = newGame(deal, { ...setup.rules, players: players.length, limit: timer * 1000 });
    for (const hook of hooks) game = hook.resume?.({ game, setup, best }) ?? game;
    this.begin({ game, setup, best });
  }

  #redeal(change: (play: Play) => Deal | undefined): boolean {
    const { play } = this;
    const deal = play && change(play);
    if (deal) this.begin({ ...play, game: newGame(deal, play.game.rules, !!play.setup.preview) });
    return !!deal;
  }

  #pick(play: Play, index: number): boolean {
    const game = Number.isInteger(index) ? pick(play.game, index) : play.game;
    if (game === play.game) return false;
    const after = this.#advance(play, game);
    this.#emit(...pickEvents(after), ...endingEvents(after));
    return true;
  }

  #commit(play: Play): void {
    const { game, setup } = (this.#play = play);
    this.#state = undefined;
    noteResult(play);
    for (const hook of this.#hooks) hook.onChange?.(play);
    if (!this.#running || phaseOf(game) !== 'playing') this.#clock.stop();
    // With no clock on show, there is nothing to wake up for.
    else this.#clock.run(setup.timer === undefined ? 0 : 1001 - (game.elapsed % 1000));
    this.#host.requestUpdate();
  }

  #advance(before: Play, game: Game): Play {
    const play = { ...before, game };
    this.#commit(play);
    this.pace();
    return play;
  }

  /** Adds the time since the last reading. Gives the game, unless that ended it. */
  #readClock(): Play | undefined {
    const before = this.play;
    if (!before) return undefined;
    const play = { ...before, game: tick(before.game, this.#clock.lap()) };
    this.#commit(play);
    if (endingOf(play.game) === endingOf(before.game)) return play;
    this.pace();
    this.#emit(...endingEvents(play));
    return undefined;
  }

  readonly #resetTimers = (): void => {
    if (!this.#readClock()) this.#clock.stop();
    this.pace();
  };

  /** Turns back what has been shown for long enough, or else lets the computer pick. */
  #step(): void {
    const play = this.#readClock();
    if (!play) return;
    const closed = turnBack(play.game);
    if (closed !== play.game) this.#advance(play, closed);
    else if (isComputersTurn(play))
      this.#pick(play, this.#hooks.find(({ move }) => move)!.move!(play));
  }
}
