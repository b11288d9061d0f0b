import { isThrough, type Progress } from '../formats/progress.js';
import type { Handout } from '../handout.js';
import type { Keeper } from '../keeper.js';
import { succeeds, timespan, type Api } from './api.js';
import { interactionOf } from './interactions.js';
import { readSuspended, writeSuspended } from './suspend.js';

/** Some systems hold the page while they store, so a run of moves is sent as one. */
const PAUSE = 3000;
const RETRY = 10_000;

export const scoreOf = ({ matches, slips }: Progress): number =>
  Math.round((100 * matches) / (matches + slips));

/** One launch in a learning system. It keeps the progress there, and reports what that comes to. */
export class Attempt extends EventTarget implements Keeper {
  /** A preview or a review records nothing. */
  readonly counts: boolean;
  /** Whether the system took all that it was last sent. `change` fires when that is known. */
  isSent = true;
  best: number;

  readonly #api: Api;
  readonly #handout: Handout;
  readonly #started = performance.now();
  #progress?: Progress;
  #isComplete: boolean;
  #timer?: number;
  #isOver = false;

  constructor(api: Api, handout: Handout) {
    super();
    this.#api = api;
    this.#handout = handout;
    const [mode, status] = [this.#get('core.lesson_mode'), this.#get('core.lesson_status')];
    this.counts = !/browse|review/.test(mode);
    this.#isComplete = /^(completed|passed)$/.test(status);
    this.best = Number(this.#get('core.score.raw')) || 0;
    if (this.counts) this.#progress = readSuspended(this.#get('suspend_data'), handout);

    // Moodle turns "not attempted" into "completed" when the page is left.
    if (this.counts && /^(not attempted|browsed|)$/.test(status))
      this.#set('core.lesson_status', 'incomplete');
    else if (mode === 'browse' && /^(not attempted|)$/.test(status))
      this.#set('core.lesson_status', 'browsed');
    this.commit();
  }

  read(): Progress | undefined {
    return this.#progress;
  }

  write(progress: Progress): void {
    const before = this.#progress;
    this.#progress = progress;
    if (!this.counts || this.#isOver) return;
    if (progress.matches <= (before?.matches ?? 0)) {
      this.#timer ??= setTimeout(() => this.commit(), PAUSE);
      return;
    }
    this.#addInteractions(progress, before?.found ?? '');
    // At once, because browsers may block what a closing page sends.
    this.commit();
  }

  commit(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#isOver) return;
    const progress = this.counts ? this.#progress : undefined;
    const isKept = !progress || this.#set('suspend_data', writeSuspended(progress));
    const isScored = !progress || !isThrough(progress) || this.#setScore(scoreOf(progress));
    this.#set('core.session_time', timespan(performance.now() - this.#started));
    this.#set('core.exit', this.#isComplete ? '' : 'suspend');
    this.isSent = succeeds(() => this.#api.LMSCommit('')) && isKept && isScored;
    if (!this.isSent) this.#timer = setTimeout(() => this.commit(), RETRY);
    this.dispatchEvent(new Event('change'));
  }

  finish(): void {
    this.commit();
    if (!this.#isOver) succeeds(() => this.#api.LMSFinish(''));
    this.#isOver = true;
  }

  #setScore(score: number): boolean {
    this.best = Math.max(this.best, score);
    this.#set('core.score.min', 0);
    this.#set('core.score.max', 100);
    this.#isComplete ||= this.#set('core.lesson_status', 'completed');
    return this.#set('core.score.raw', this.best) && this.#isComplete;
  }

  /** A row for each pair, when it is first found. */
  #addInteractions({ found, troubles }: Progress, before: string): void {
    let row = Number(this.#get('interactions._count')) || 0;
    [...found].forEach((isFound, pair) => {
      if (isFound !== '1' || before[pair] === '1') return;
      const trouble = troubles.find(([each]) => each === pair);
      for (const [field, value] of interactionOf(this.#handout.pairs, pair, trouble))
        this.#set(`interactions.${row}.${field}`, value);
      row++;
    });
  }

  #get(name: string): string {
    try {
      return `${this.#api.LMSGetValue(`cmi.${name}`) ?? ''}`;
    } catch {
      // The next commit fails too, and says so.
      return '';
    }
  }

  #set(name: string, value: string | number): boolean {
    return succeeds(() => this.#api.LMSSetValue(`cmi.${name}`, `${value}`));
  }
}
