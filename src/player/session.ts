import type { MemoryGame } from '../elements.js';
import type { SavedGame } from '../memory/authoring.js';
import { boardOf } from './board.js';
import { dress } from './dress.js';
import {
  isThrough,
  newProgress,
  withBoard,
  withReached,
  type Board,
  type Progress,
} from './formats/progress.js';
import type { Handout } from './handout.js';
import type { Keeper } from './keeper.js';
import { hasRounds } from './options.js';
import { dealRest } from './rest.js';
import { isFinished, withBoardOfRound } from './rounds/course.js';
import { courseOf } from './rounds/index.js';

/** A pupil at a game: its element, and the progress through its deck. Fires `change`. */
export class Session extends EventTarget {
  readonly game: MemoryGame = document.createElement('memory-game');
  readonly handout: Handout;
  /** A graded game has the same rounds on every screen. */
  readonly isGraded: boolean;
  progress: Progress;

  readonly #keeper: Keeper;
  readonly #open = new AbortController();
  /** The games that are being brought back. Their events are no moves. */
  #resuming = 0;
  /** The game as this tab last stored it. */
  #stored = '';

  constructor(handout: Handout, keeper: Keeper, { isGraded = false } = {}) {
    super();
    this.isGraded = isGraded;
    this.handout = handout;
    this.#keeper = keeper;
    this.progress = keeper.read() ?? newProgress(handout);
    const { game } = this;
    game.pairs = handout.pairs;
    for (const type of ['flip', 'deal'] as const) game.addEventListener(type, () => this.#keep());
    game.addEventListener('miss', ({ detail }) => this.#count(detail.indices[0]));
    game.addEventListener('game-over', () => this.#count());
    const { signal } = this;
    document.addEventListener('visibilitychange', () => this.#keepClock(), { signal });
    addEventListener('pagehide', () => this.#keepClock(), { signal });
  }

  /** Aborts when the session is closed. */
  get signal(): AbortSignal {
    return this.#open.signal;
  }

  /** Holds until a board has been cleared. */
  get startsAgain(): boolean {
    return !!this.#keeper.startsAgain && !this.progress.matches;
  }

  get hasRounds(): boolean {
    return hasRounds(this.handout.options);
  }

  /** Every pair has been found, and none has yet to come back. */
  get isFinished(): boolean {
    return this.hasRounds ? isFinished(courseOf(this.progress)) : isThrough(this.progress);
  }

  get isFaceUp(): boolean {
    const { options } = this.handout;
    return (options.switch ? this.progress.faceUp : undefined) ?? !!options['face-up'];
  }

  /** Puts the game into the page, where the pupil left it. */
  start(parent: Element): Promise<void> {
    return this.#resume(() => parent.prepend(this.game));
  }

  /** Makes way for another player. */
  close(): void {
    this.#keepClock();
    this.game.remove();
    this.#open.abort();
  }

  catchUp(): void {
    this.progress = this.#keeper.read() ?? this.progress;
  }

  /** Changes what is stored, which another tab may have added to. */
  update(change: (progress: Progress) => Progress): void {
    this.catchUp();
    const { step = 0 } = this.progress;
    this.progress = change(this.progress);
    if (this.handout.options.results) {
      const isFinished = !!this.progress.isFinished || this.isFinished;
      this.progress = { ...this.progress, step: step + 1, isFinished };
    }
    this.#keeper.write(this.progress);
    this.dispatchEvent(new Event('change'));
  }

  /** Each way to play keeps its own game, so a switch loses nothing. */
  switchWay(): void {
    this.#keepClock();
    const faceUp = !this.isFaceUp;
    this.update((progress) => ({ ...progress, faceUp }));
    this.#resume();
  }

  startAfresh(): void {
    this.update(() => newProgress(this.handout));
    location.reload();
  }

  get #way(): 'up' | 'down' {
    return this.game.faceUp ? 'up' : 'down';
  }

  /** What was mixed up on an earlier day comes first, but breaks off no board and hides no grade. */
  get #opensWithDue(): boolean {
    if (!this.hasRounds || this.game.state.phase === 'playing') return false;
    return courseOf(this.progress).rounds.due.length > 0 && !(this.isGraded && this.isFinished);
  }

  async #resume(show?: () => void): Promise<void> {
    const { game } = this;
    dress(game, { ...this.handout.options, 'face-up': this.isFaceUp ? 'true' : '' });
    show?.();
    const { games, found } = this.progress;
    const record = games[this.#way];
    // The board of an earlier edition is gone, and so is one that a learning system had no room for.
    const hasLostBoard = !games.up && !games.down && found.includes('1');
    if (!record && !hasLostBoard) return;
    this.#resuming++;
    game.classList.add('resuming');
    await game.updateComplete;
    // The edition says that the deck is the same, though its pictures may have other addresses now.
    const isBack = record && (await game.restore({ ...record, deck: game.save()?.deck }));
    if (!isBack && (hasLostBoard || !isThrough(this.progress))) {
      // With a fixed seed, a new board may have the id of an old one.
      this.update((progress) => ({ ...progress, counted: [] }));
      if (!this.hasRounds) await dealRest(game, found);
    }
    game.classList.toggle('resuming', --this.#resuming > 0);
    // An earlier release did not note what she had found on this board.
    if (isBack && this.handout.options.results) this.#keep();
    if (isBack && this.#opensWithDue) game.next();
    this.dispatchEvent(new Event('change'));
  }

  /**
   * Practice is for the pupil alone.
   * @param missed After a miss, the first tile of its try.
   */
  #count(missed = -1): void {
    const { game } = this;
    const record = this.#resuming ? null : game.save();
    if (record && !record.game.home) {
      const board = this.#boardOf(record);
      const sought = Math.floor((record.game.tiles[missed] ?? -1) / (game.triples ? 3 : 2));
      this.update((progress) =>
        this.hasRounds ? withBoardOfRound(progress, board, sought) : withBoard(progress, board),
      );
    }
    this.#keep();
  }

  #boardOf(record: SavedGame): Board {
    const { faceUp, sides, triples } = this.game;
    const way = { faceUp: !!faceUp, sides: !!sides, triples: !!triples };
    return boardOf(record, this.handout.pairs, way);
  }

  #keep(): void {
    const record = this.#resuming ? null : this.game.save();
    // A first deal that nobody has touched must not replace a game in progress.
    if (!record || !(record.game.picks.length || record.game.deal)) return;
    this.#stored = JSON.stringify(record);
    const counts = this.handout.options.results && record.game.picks.length && !record.game.home;
    this.update((now) => ({
      ...(counts ? withReached(now, this.#boardOf(record)) : now),
      games: { ...now.games, [this.#way]: record },
    }));
  }

  /** Time that has passed is no move, and so replaces no other tab's game. */
  #keepClock(): void {
    const { games } = this.#keeper.read() ?? this.progress;
    if (JSON.stringify(games[this.#way]) === this.#stored) this.#keep();
  }
}
