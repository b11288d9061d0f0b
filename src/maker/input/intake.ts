import type { Editor } from '../store/editor.js';
import { count } from '../words.js';
import { Job } from './job.js';

/** Runs jobs in turn, keeps their progress and notices, and fires `change`. */
export class Intake extends EventTarget {
  progress?: { name: string; done: number; total: number };
  notices: { name: string; text: string }[] = [];

  readonly #editor: Editor;
  #queue = Promise.resolve();
  #stop = new AbortController();

  constructor(editor: Editor) {
    super();
    this.#editor = editor;
  }

  /** Gives whether the job changed the game. */
  run(work: (job: Job) => Promise<void>): Promise<boolean> {
    const { signal } = this.#stop;
    if (!this.progress) this.clear();
    const done = this.#queue.then(async () => {
      const job = new Job(this.#editor, {
        signal,
        notice: (name, text) => this.notice(name, text),
        progress: (name, done, total) => this.#show({ name, done, total }),
      });
      const before = this.#editor.game;
      await work(job).finally(() => this.#show());
      const { length } = this.notices;
      const notices = length ? ` ${count(length, 'notice')} to read in step 1.` : '';
      this.#editor.show(this.#editor.game, job.summary + notices);
      return this.#editor.game !== before;
    });
    this.#queue = done.then(ignore, ignore);
    return done;
  }

  /** Ends the jobs so far after the file in hand. What they have added stays. */
  stop(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
  }

  notice(name: string, text: string): void {
    this.notices.push({ name, text });
    this.#show(this.progress);
  }

  clear(): void {
    this.notices = [];
    this.#show(this.progress);
  }

  #show(progress?: Intake['progress']): void {
    this.progress = progress;
    this.dispatchEvent(new Event('change'));
  }
}

const ignore = (): void => {};
