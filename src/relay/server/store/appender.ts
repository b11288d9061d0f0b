import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Limits } from '../../protocol.js';
import { appendAll, type Append } from './append.js';
import type { Database } from './database.js';

const BATCH = 100;

interface Waiting {
  append: Append;
  resolve(n: number): void;
  reject(error: unknown): void;
}

/** Waiting for the disk is the slow part, so entries that arrive meanwhile share the next wait. */
export class Appender {
  readonly #db: Database;
  readonly #limits: Limits;
  readonly #waiting: Waiting[] = [];
  #writing = false;

  constructor(db: Database, limits: Limits) {
    this.#db = db;
    this.#limits = limits;
  }

  /** Gives the entry's number once it is on disk. */
  append(append: Append): Promise<number> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ append, resolve, reject });
      if (!this.#writing) void this.#writeAll();
    });
  }

  async #writeAll(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length) {
      // SQLite never yields by itself, and the requests that have arrived should join in.
      await nextTurn();
      await this.#write(this.#waiting.splice(0, BATCH));
    }
    this.#writing = false;
  }

  async #write(batch: Waiting[]): Promise<void> {
    try {
      const appends = batch.map(({ append }) => append);
      const outcomes = await appendAll(this.#db, appends, this.#limits);
      for (const [at, { resolve, reject }] of batch.entries()) {
        const outcome = outcomes[at];
        if (typeof outcome === 'number') resolve(outcome);
        else reject(outcome);
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
