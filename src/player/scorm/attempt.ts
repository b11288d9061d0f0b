import type { Words } from '../../i18n/words.js';
import type { DownloadKey } from '../words/download.js';
import { bestOf, newProgress, stamped, type Progress } from '../formats/progress.js';
import type { Handout } from '../handout.js';
import { readStored, writeStored, type Keeper } from '../keeper.js';
import { succeeds, timespan, valueOf, type Host } from './api.js';
import { rowsOf } from './interactions.js';
import { Line } from './line.js';
import { Outbox, type Values } from './outbox.js';
import { fitted, readSuspended, writeSuspended } from './suspend.js';
import { attemptKey, furthest, studentKey } from './unsent.js';

/** Some systems hold the page while they store, so a run of moves is sent as one. */
const PAUSE = 3000;
const RETRY = 5000;

/**
 * One launch in a learning system. It keeps the progress there, and reports what that comes to.
 * Fires `change` when it learns whether a commit has arrived.
 */
export class Attempt extends EventTarget implements Keeper {
  /** A preview or a review records nothing. */
  readonly counts: boolean;
  /** Whether the system holds progress that cannot be used. The first move replaces it. */
  readonly startsAgain: boolean = false;
  /** In a review: a better score than the system's, which waits for a new attempt. */
  readonly unsentScore?: number;

  readonly #host: Host;
  readonly #handout: Handout;
  readonly #words: Words<DownloadKey>;
  readonly #line: Line;
  readonly #outbox: Outbox;
  readonly #started = performance.now();
  /** What the system had at the launch. */
  readonly #held: { status: string; score: number; rows: number };
  readonly #isPreview: boolean;
  /** Nothing where the system does not say who is playing. */
  readonly #studentKey?: string;
  #sentScore: number;
  #progress?: Progress;
  #timer?: number;
  #isOver = false;

  constructor(host: Host, handout: Handout, words: Words<DownloadKey>) {
    super();
    this.#host = host;
    this.#handout = handout;
    this.#words = words;
    this.#line = new Line(host);
    this.#outbox = new Outbox(host, this.#line);
    this.#held = {
      status: valueOf(host, 'core.lesson_status'),
      score: Number(valueOf(host, 'core.score.raw')) || 0,
      rows: Number(valueOf(host, 'interactions._count')) || 0,
    };
    this.#sentScore = this.#held.score;
    const student = valueOf(host, 'core.student_id');
    if (student) this.#studentKey = studentKey(student);
    const mode = valueOf(host, 'core.lesson_mode');
    this.#isPreview = mode === 'browse';
    this.counts = !/browse|review/.test(mode);
    const progress = this.#resume(valueOf(host, 'suspend_data'));
    if (this.counts) {
      // Looking in on another device must not outdate what this one has not yet sent.
      this.#progress = progress && { ...stamped(progress, handout), saved: progress.saved };
      this.startsAgain = !progress;
    } else if (progress && (bestOf(progress) ?? 0) > this.#held.score) {
      this.unsentScore = bestOf(progress);
    }
    void this.commit();
  }

  /** Counts a score that the system already held. */
  get best(): number {
    return Math.max(this.#held.score, this.#ownBest ?? 0);
  }

  get hasFailed(): boolean {
    return this.#outbox.hasFailed;
  }

  get isScoreSent(): boolean {
    return ['core.score.raw', 'core.lesson_status'].every((name) => this.#outbox.hasArrived(name));
  }

  read(): Progress | undefined {
    return this.#progress;
  }

  write(progress: Progress): void {
    const before = this.#progress;
    // An idle tab that is closed must not send its old progress over another's.
    if (JSON.stringify(progress) === JSON.stringify(before)) return;
    this.#progress = stamped(progress, this.#handout);
    if (!this.counts) return;
    writeStored(attemptKey(progress), this.#progress);
    // A new attempt must not open on an old one that has nothing more to tell.
    const hasNews = (this.#ownBest ?? Infinity) > this.#sentScore;
    if (this.#studentKey) writeStored(this.#studentKey, hasNews ? this.#progress : undefined);
    // Pairs that are found go at once, because browsers may block what a closing page sends.
    if (progress.found !== before?.found) void this.commit();
    else this.#timer ??= setTimeout(() => this.commitIfUp(), PAUSE);
  }

  async commit(): Promise<void> {
    this.#stopTimer();
    if (this.#isOver) return;
    const progress = this.#progress;
    const isThere = await this.#outbox.send(this.#values());
    if (isThere === undefined) return;
    if (!isThere) this.#retryLater();
    else if (progress && progress === this.#progress) this.#noteArrival(progress);
    this.dispatchEvent(new Event('change'));
  }

  /** After a failure it asks for the server first, since a commit with no answer holds the page. */
  async commitIfUp(): Promise<void> {
    if (this.hasFailed && !(await this.#line.isUp())) this.#retryLater();
    else await this.commit();
  }

  finish(): void {
    if (this.#isOver) return;
    void this.commit();
    this.#isOver = true;
    succeeds(() => this.#host.API.LMSFinish(''));
  }

  get #ownBest(): number | undefined {
    return this.counts && this.#progress ? bestOf(this.#progress) : undefined;
  }

  #resume(suspended: string): Progress | undefined {
    const stored = suspended ? readSuspended(suspended, this.#handout) : undefined;
    const unsent = [stored && attemptKey(stored), this.#studentKey].map((key) =>
      key ? fitted(readStored(key), this.#handout) : undefined,
    );
    const known = furthest([stored, ...unsent].filter((record) => !!record));
    return known ?? (suspended ? undefined : newProgress(this.#handout));
  }

  #noteArrival(progress: Progress): void {
    this.#sentScore = this.best;
    writeStored(attemptKey(progress));
    if (this.#studentKey) writeStored(this.#studentKey);
  }

  /** All that the system should hold now. */
  #values(): Values {
    const { status, rows } = this.#held;
    const hasScore = this.#ownBest !== undefined;
    const wasComplete = /^(completed|passed)$/.test(status);
    const isNew = /^(not attempted|)$/.test(status);
    const values: Values = new Map([
      ['core.session_time', timespan(performance.now() - this.#started)],
      ['core.exit', wasComplete || hasScore ? '' : 'suspend'],
    ]);

    // Moodle turns "not attempted" into "completed" when the page is left.
    if (this.#isPreview && isNew) values.set('core.lesson_status', 'browsed');
    if (!this.counts) return values;
    if (isNew || status === 'browsed') values.set('core.lesson_status', 'incomplete');
    if (hasScore) {
      values.set('core.score.min', '0').set('core.score.max', '100');
      values.set('core.score.raw', `${this.best}`);
      if (!wasComplete) values.set('core.lesson_status', 'completed');
    }
    if (!this.#progress) return values;
    values.set('suspend_data', writeSuspended(this.#progress));
    rowsOf(this.#progress, this.#handout, this.#words, rows).forEach((row, at) => {
      for (const [field, value] of Object.entries(row))
        values.set(`interactions.${at}.${field}`, value);
    });
    return values;
  }

  #retryLater(): void {
    if (this.#isOver) return;
    this.#stopTimer();
    this.#timer = setTimeout(() => this.commitIfUp(), RETRY);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
