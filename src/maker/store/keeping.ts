// Whether the library is safe: by the browser's promise, or by a backup. See docs/formats.md.
import { update } from '../updates.js';
import { parse } from './backup.js';
import { fieldsOf } from './record.js';

const KEY = 'memory-game-maker:backup';

interface Backups {
  date?: number;
  /** Of the games that are in a backup as they are stored. */
  revisions: string[];
}

export class Keeping {
  /** The ids of new games that hold none of her work, until they are stored. */
  readonly arriving = new Set<string>();

  /** Whether the browser has promised to keep the library. Nothing until it has answered. */
  #isPromised?: boolean;
  #hasAsked = false;
  /** Holds for this visit what storage would not take. */
  #unstored?: Backups;

  get backupDate(): number | undefined {
    return this.#backups.date;
  }

  /** Whether any of these games could be lost with the browser's storage. */
  isAtRisk(games: { id?: string; revision: string; isDeleted: boolean }[]): boolean {
    if (this.#isPromised !== false) return false;
    const safe = new Set(this.#backups.revisions);
    return games.some(
      ({ id = '', isDeleted, revision }) =>
        !isDeleted && !safe.has(revision) && !this.arriving.has(id),
    );
  }

  covers(revision: string): boolean {
    return this.#backups.revisions.includes(revision);
  }

  start(): Promise<void> {
    addEventListener('storage', update);
    return this.#hear(navigator.storage?.persisted?.());
  }

  /** Not before there is something to keep, since Firefox puts the question to the user. */
  async ask(): Promise<void> {
    if (!this.#hasAsked && !this.arriving.size) await this.askAgain();
  }

  async askAgain(): Promise<void> {
    this.#hasAsked = true;
    await this.#hear(navigator.storage?.persist?.());
  }

  backedUp(revisions: string[]): void {
    this.#store({ date: Date.now(), revisions });
  }

  /** Games that a whole backup has just been seen to hold need no other. */
  restored(revisions: string[]): void {
    const before = this.#backups;
    this.#store({ ...before, revisions: [...new Set([...before.revisions, ...revisions])] });
  }

  async #hear(answer?: Promise<boolean>): Promise<void> {
    this.#isPromised = (await answer?.catch(() => false)) ?? false;
    update();
  }

  get #backups(): Backups {
    try {
      const { date, revisions } = fieldsOf(this.#unstored ?? parse(localStorage[KEY]));
      const isDate = typeof date === 'number' && !isNaN(+new Date(date));
      return { ...(isDate && { date }), revisions: Array.isArray(revisions) ? revisions : [] };
    } catch {
      return { revisions: [] };
    }
  }

  #store(backups: Backups): void {
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: 1, ...backups }));
      this.#unstored = undefined;
    } catch {
      this.#unstored = backups;
    }
    update();
  }
}

export const keeping = new Keeping();
