import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { emitter, type Emit } from '../shared/events.js';
import { sameItems } from '../shared/memo.js';
import { resolveSeed } from '../shared/seed.js';
import { Clock } from './clock.js';
import { firstDeal, nextDeal, shuffleAgain, type Deal } from './engine/deal.js';
import { practiceDeal } from './engine/results.js';
import { end, endingOf, newGame, phaseOf, pick, tick, turnBack } from './engine/rules.js';
import type { Game } from './engine/rules.js';
import { dealEvent, endingEvents, pickEvents, type GameEvent } from './events.js';
import { noteResult } from './record.js';
import type { BestScores, Play, Setup } from './setup.js';
import { emptyState, sameState, stateOf, type GameState } from './state.js';
import { isComputerAtPlay, isComputersTurn, mayPick, stepDelay } from './timing.js';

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
  readonly #clock = new Clock(() => {
    this.#readClock();
    this.#tell();
  });
  /** Why there is no game to play just now. */
  #absence?: 'loading' | 'error' = 'loading';
  /** Outlives an error, so that putting a typing error right brings the game back. */
  #play?: Play;
  /** Dropped at each change, and worked out when it is next read. */
  #state?: GameState;
  /** As of the last `state-change`. */
  #told = emptyState('loading');
  /** The document that the host is in, while it is in one. */
  #document?: Document;
  #stepTimer?: number;
  /** A game that is taken up again may be out of sight, so no person's time runs before a pick. */
  #awaitsPick = false;

  constructor(host: ReactiveControllerHost & EventTarget, emit: Emit = emitter(host)) {
    this.#host = host;
    this.#emit = emit;
    host.addController(this);
  }

  get state(): GameState {
    if (!this.#state) {
      const state = this.play ? stateOf(this.play) : emptyState(this.#absence!);
      // An unchanged state stays the same object, which is what frameworks go by.
      this.#state = sameState(state, this.#told) ? this.#told : state;
    }
    return this.#state;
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
      before?.setup.hooks?.stop?.();
      this.#absence = setup;
      if (wasPlaying) this.#resetTimers();
      return this.#tell();
    }
    this.#absence = undefined;
    const keeps = (parts: typeof dealtFor): boolean =>
      !!before && sameItems(parts(setup), parts(before.setup));
    if (!before || !keeps(dealtFor)) return this.#deal(setup, keeps(scoredFor) ? before!.best : {});
    this.#play = { ...before, setup };
    const { flipBack, timer } = before.setup;
    if (!wasPlaying || flipBack !== setup.flipBack || timer !== setup.timer) this.#resetTimers();
    this.#tell();
  }

  /** Shuffles the same pairs and zeroes the score. */
  start(): void {
    this.#redeal(({ game }) => shuffleAgain(game.deal));
  }

  /** Moves to the next level, with new pairs first. */
  next(): void {
    this.#redeal((play) => {
      const { dealer, deck, levels } = play.setup;
      return dealer?.next(play) ?? nextDeal(deck.keys, play.game.deal, levels);
    });
  }

  /** Deals the pairs that had errors, in this game or another. Returns whether there were any. */
  practise(other?: Game): boolean {
    return this.#redeal(({ game }) => practiceDeal(other ?? game));
  }

  /** A person's pick. Returns whether it was taken. */
  flip(index: number): boolean {
    this.#awaitsPick = false;
    const play = this.#readClock();
    const isTaken =
      !!play && mayPick(play) && (play.setup.remote?.pick(index) ?? this.#pick(play, index));
    this.#tell();
    return isTaken;
  }

  /** Stops the clock, the computer and the flip back, and takes no pick, until `resume` or a deal. */
  pause(): void {
    this.#change((play) => ({ ...play, paused: true }));
  }

  resume(): void {
    if (this.play?.paused) this.#change((play) => ({ ...play, paused: false }));
  }

  /** Ends the game now. */
  end(): void {
    this.#change((play) => ({ ...play, game: end(play.game), paused: false }));
  }

  /** @internal Puts another game on the board. */
  begin({ game, setup, best }: Play): void {
    const play = { game, setup, best };
    setup.hooks?.stop?.();
    this.#clock.stop();
    this.#awaitsPick = true;
    this.#advance(play);
    this.#tell(dealEvent(play));
  }

  /** @internal Goes on to the game that one more pick has made. */
  showPick(game: Game): void {
    const after = this.#advance({ ...this.#play!, game });
    this.#tell(...pickEvents(after), ...endingEvents(after));
  }

  /** @internal Takes in the time that the same game has run elsewhere. */
  moveClockTo(elapsed: number): void {
    const play = this.#readClock();
    if (play && elapsed > play.game.elapsed)
      this.#commit({ ...play, game: { ...play.game, elapsed } });
    this.#tell();
  }

  /** @internal Sets the timer for the game's next step, in place of the old one. */
  pace(): void {
    const play = this.#running;
    clearTimeout(this.#stepTimer);
    const hooks = play?.setup.hooks;
    if (!play || endingOf(play.game) || hooks?.busy?.() || hooks?.isSounding?.()) return;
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
    this.#play?.setup.hooks?.stop?.();
    this.#resetTimers();
  }

  /** The game, if time is to pass in it: not while it is paused, out of the page or in a hidden tab. */
  get #running(): Play | undefined {
    const { play } = this;
    return this.#document && !this.#document.hidden && !play?.paused ? play : undefined;
  }

  #deal(setup: Setup, best: BestScores): void {
    const { deck, board, seed, timer = 0, players, hooks } = setup;
    const deal = firstDeal(deck.keys, resolveSeed(seed), board);
    const game = newGame(deal, { ...setup.rules, players: players.length, limit: timer * 1000 });
    const fresh = { game, setup, best };
    this.begin({ ...fresh, game: hooks?.resume?.(fresh) ?? game });
  }

  #redeal(change: (play: Play) => Deal | undefined): boolean {
    const { play } = this;
    const deal = play && change(play);
    if (deal) this.begin({ ...play, game: newGame(deal, play.game.rules, !!play.setup.preview) });
    return !!deal;
  }

  #pick(play: Play, index?: number): boolean {
    const game = Number.isInteger(index) ? pick(play.game, index!) : play.game;
    if (game === play.game) return false;
    this.showPick(game);
    return true;
  }

  /** Changes a game that is not over. */
  #change(change: (play: Play) => Play): void {
    const play = this.#readClock();
    if (play && !endingOf(play.game)) this.#tell(...endingEvents(this.#advance(change(play))));
  }

  /** Fires events, and then `state-change` if there is one. A listener may change anything. */
  #tell(...events: GameEvent[]): void {
    const { state } = this;
    if (state !== this.#told) events.push(['state-change', { state }]);
    this.#told = state;
    if (events.length) this.#emit(...events);
  }

  #commit(play: Play): void {
    const { game, setup } = (this.#play = play);
    this.#state = undefined;
    noteResult(play);
    setup.hooks?.onChange?.(play);
    const isWaiting = this.#awaitsPick && !isComputerAtPlay(play);
    if (!this.#running || isWaiting || phaseOf(game) !== 'playing') this.#clock.stop();
    // With no clock on show, there is nothing to wake up for.
    else this.#clock.run(setup.timer === undefined ? 0 : Math.ceil(1000 - (game.elapsed % 1000)));
    this.#host.requestUpdate();
  }

  #advance(play: Play): Play {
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
    this.#tell(...endingEvents(play));
    return undefined;
  }

  readonly #resetTimers = (): void => {
    if (!this.#readClock()) this.#clock.stop();
    this.pace();
    this.#tell();
  };

  /** Turns back what has been shown for long enough, or else lets the computer pick. */
  #step(): void {
    const play = this.#readClock();
    if (!play) return;
    const closed = turnBack(play.game);
    if (closed !== play.game) this.#advance({ ...play, game: closed });
    else if (isComputersTurn(play)) this.#pick(play, play.setup.hooks?.move?.(play));
    this.#tell();
  }
}
