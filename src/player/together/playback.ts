// Puts a table's picks on the board: her own at once, and the others' at a pace that she can follow.
import { faceAt, lastTry, stepDelay, turnBack } from '../../memory/authoring.js';
import type { FeatureContext, Game, Play } from '../../memory/authoring.js';
import type { Media } from '../media.js';
import type { Guest } from './guest.js';

/** The least milliseconds between two flips: as they happen, and as they are shown again. */
const LIVE_PACE = 400;
const REPLAY_PACE = 1000;
/** For a miss that would stay until the next pick. */
const LONGEST_MISS = 6000;
const RECHECK = 200;
/** With more flips waiting than this, she is no longer watching live. */
const LIVE_LAG = 4;

export class Playback {
  /** Whether she is being shown what she has missed. */
  isReplaying: boolean;

  readonly #guest: Guest;
  readonly #context: FeatureContext;
  readonly #media?: Media;
  #shownAt?: number;
  #timer?: number;

  constructor(guest: Guest, context: FeatureContext, media?: Media) {
    this.#guest = guest;
    this.#context = context;
    this.#media = media;
    this.isReplaying = guest.unseen.length > 0;
    const { signal } = context;
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
    const onVisibility = (): void => {
      this.#shownAt = undefined;
      this.isReplaying = guest.unseen.length > 0;
      this.goOn();
    };
    document.addEventListener('visibilitychange', onVisibility, { signal });
  }

  /** Shows the next pick if it is due, or sets the timer for it. */
  goOn(): void {
    const { play } = this.#context.controller;
    const { unseen, game, seat } = this.#guest;
    const [next] = unseen;
    clearTimeout(this.#timer);
    // What turns in a hidden tab would be lost to her.
    if (!play || !next || document.hidden || !this.#context.game.isConnected) return;
    // A tab that is seen again gets what it has missed all at once.
    const hasJustCome = this.#shownAt === undefined;
    this.isReplaying ||= unseen.length > (hasJustCome ? 1 : LIVE_LAG);
    const wait = game.turn === seat && !this.isReplaying ? 0 : this.#timeLeft(play, next);
    if (wait > 0) {
      this.#timer = setTimeout(() => this.goOn(), wait);
      return;
    }
    this.#guest.seeNext();
    this.#shownAt = performance.now();
    this.isReplaying &&= unseen.length > 1;
    this.#context.controller.showPick(next);
    this.goOn();
  }

  skip(): void {
    const { controller } = this.#context;
    this.#guest.seeNext(this.#guest.unseen.length);
    this.isReplaying = false;
    controller.begin({ ...controller.play!, game: turnBack(this.#guest.game) });
  }

  #timeLeft(play: Play, next: Game): number {
    const { hooks, slowness = 1 } = play.setup;
    if (hooks?.isSounding?.() || this.#awaitsMedia({ ...play, game: next })) return RECHECK;
    if (this.#shownAt === undefined && !this.isReplaying) return 0;
    this.#shownAt ??= performance.now();
    const pace = this.isReplaying ? REPLAY_PACE * slowness : LIVE_PACE;
    const isMiss = lastTry(play.game).outcome === 'miss';
    const reading = isMiss ? Math.min(stepDelay(play), LONGEST_MISS * slowness) : 0;
    return this.#shownAt + Math.max(pace, reading) - performance.now();
  }

  /** A tile that turned before its picture had come would show her nothing. */
  #awaitsMedia(play: Play): boolean {
    const { image, audio } = faceAt(play, play.game.picks.at(-1)!);
    const isComing = !!this.#media && [undefined, 'late'].includes(this.#media.mishap);
    return isComing && [image, audio].some((each) => each && !play.setup.locate?.(each));
  }
}
