import type { Project } from '../project.js';
import { FORMAT, fromRecord, toRecord } from './record.js';

const STORE = 'drafts';
const RECORD = 'current';
/** Changes with each write, so that a tab can tell that another has written since it read. */
const STAMP = 'stamp';
const PATIENCE = 15_000;

/** Why the draft is not being kept. */
export type Obstacle = 'blocked' | 'full' | 'newer' | 'damaged' | 'elsewhere';

const result = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function obstacleOf(error: unknown): Obstacle {
  const name = (error as Error | null)?.name;
  return name === 'QuotaExceededError' ? 'full' : name === 'VersionError' ? 'newer' : 'blocked';
}

/** The game in progress, in IndexedDB. It writes only over a record that it has read. */
export class Draft {
  #database?: IDBDatabase;
  #stamp: unknown;
  #refusal?: Obstacle;

  async load(): Promise<Project | Obstacle | undefined> {
    const found = await this.#read().catch(obstacleOf);
    if (typeof found === 'string') this.#refusal = found;
    return found;
  }

  /** Gives what stood in the way, if anything did. The last draft is then still whole. */
  async save(game: Project): Promise<Obstacle | undefined> {
    return this.#refusal ?? this.#write(game).catch(obstacleOf);
  }

  /** Lets the next save replace a damaged draft, or that of another tab. */
  async takeOver(): Promise<void> {
    await this.#read().catch(obstacleOf);
    this.#refusal = undefined;
  }

  async #read(): Promise<Project | Obstacle | undefined> {
    const store = (this.#database ??= await this.#open()).transaction(STORE).objectStore(STORE);
    const [record, stamp] = await Promise.all([RECORD, STAMP].map((key) => result(store.get(key))));
    const found = record === undefined ? undefined : fromRecord(record);
    // Without its stamp, no write can replace a newer record.
    if (found !== 'newer') this.#stamp = stamp;
    return found;
  }

  async #open(): Promise<IDBDatabase> {
    const request = indexedDB.open(FORMAT, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    // Some browsers never answer, and the maker must start all the same.
    const silence = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE));
    const database = await Promise.race([result(request), silence]);
    database.onversionchange = () => {
      database.close();
      this.#refusal = 'blocked';
    };
    return database;
  }

  async #write(game: Project): Promise<Obstacle | undefined> {
    const transaction = this.#database!.transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    if ((await result(store.get(STAMP))) !== this.#stamp) return 'elsewhere';
    const stamp = `${Date.now()}-${Math.random()}`;
    store.put(toRecord(game), RECORD);
    store.put(stamp, STAMP);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.#stamp = stamp;
    return undefined;
  }
}
