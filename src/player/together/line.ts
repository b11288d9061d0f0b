// Keeps a table up to date with its thread, and sends this device's moves.
import { insist, Keys, newToken, RelayError } from '../../relay/client/index.js';
import type { Failure, Log, LogEntry, Room } from '../../relay/client/index.js';
import { openEntry, sealEntry, type Entry, type Move } from './entries.js';
import type { Keeper } from './stored.js';
import { EMPTY_TABLE, withEntry, type Table } from './table.js';

/** A move that has taken this long is called unsent. */
const SLOW = 3000;

/** Fires `change`. */
export class Line extends EventTarget {
  /** Only what the relay has confirmed. A tile that turned sooner could be looked at for free. */
  table: Table = EMPTY_TABLE;
  /** Whether the log has been read once. */
  isRead = false;
  isAway = false;
  isSlow = false;
  /** Why the game cannot go on. Unsent moves are kept for a reload. */
  refusal?: Failure;
  /** Someone has made a move that this version cannot read. */
  isOutdated = false;

  readonly #keys: Keys;
  readonly #log: Log;
  readonly #keeper: Pick<Keeper, 'stored' | 'update'>;
  /** The entries so far, junk included. */
  #count = 0;
  #following?: AbortController;
  #isSending = false;

  constructor(room: Room, secret: string, keeper: Pick<Keeper, 'stored' | 'update'>) {
    super();
    this.#keys = new Keys(secret);
    this.#log = room.log(this.#keys.id);
    this.#keeper = keeper;
  }

  get unsent(): Entry[] {
    return this.#keeper.stored.unsent;
  }

  listen(): void {
    if (this.#following) return;
    const { signal } = (this.#following = new AbortController());
    const onContact = (isUpToDate: boolean): void => {
      this.isAway = !isUpToDate;
      this.isRead ||= isUpToDate;
      this.#tell();
      void this.#sendAll();
    };
    this.#log
      .follow(this.#count, { onEntries: (entries) => this.#take(entries), onContact, signal })
      .catch((error: unknown) => this.#giveUp(error));
  }

  hangUp(): void {
    this.#following?.abort();
    this.#following = undefined;
  }

  /** Keeps a move until the relay has it, or another has come first. Gives its id. */
  send(move: Move, id = newToken()): string {
    this.#keeper.update({ unsent: [...this.unsent, { id, move }] });
    this.#tell();
    void this.#sendAll();
    return id;
  }

  #tell(): void {
    this.dispatchEvent(new Event('change'));
  }

  #giveUp(error: unknown): void {
    if (!(error instanceof RelayError)) throw error;
    this.refusal ??= error.code;
    this.#tell();
  }

  /** An entry may come twice: by the stream, and as the answer to sending it. */
  #take(entries: LogEntry[]): void {
    for (const logged of entries) {
      if (logged.n !== this.#count + 1) continue;
      this.#count++;
      const entry = openEntry(this.#keys, logged);
      if (entry === 'newer') this.isOutdated = true;
      else if (entry) this.table = withEntry(this.table, entry);
      this.#forget(logged.id);
    }
    this.#tell();
  }

  #forget(id: string): void {
    const unsent = this.unsent.filter((entry) => entry.id !== id);
    if (unsent.length < this.unsent.length) this.#keeper.update({ unsent });
  }

  /** The picks that follow one were meant to go with it, and not with another tab's. */
  #drop({ id, move }: Entry): void {
    const isLost = (other: Entry): boolean =>
      other.id === id || (move.type === 'pick' && other.move.type === 'pick');
    if (this.unsent.some((other) => other.id === id))
      this.#keeper.update({ unsent: this.unsent.filter((other) => !isLost(other)) });
  }

  async #sendAll(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let entry; this.isRead && !this.refusal && (entry = this.unsent[0]);) {
      const next = entry;
      const onDelay = (): void => {
        this.isSlow = true;
        this.#tell();
      };
      const timer = setTimeout(onDelay, SLOW);
      await insist(() => this.#offer(next), { onDelay }).catch((error) => this.#giveUp(error));
      clearTimeout(timer);
      this.isSlow = false;
      this.#tell();
    }
    this.#isSending = false;
  }

  /** Sends a move if it still suits the table. If the log has grown meanwhile, it reads that. */
  async #offer(entry: Entry): Promise<void> {
    const { id } = entry;
    const after = this.#count;
    if (withEntry(this.table, entry) === this.table) return this.#drop(entry);
    const body = sealEntry(this.#keys, entry);
    const n = await this.#log.append(id, body, after).catch((error: unknown) => {
      if (!(error instanceof RelayError && error.code === 'behind')) throw error;
    });
    this.#take(n === after + 1 ? [{ n, id, body }] : await this.#log.read(after));
    // A relay that has been put back to an older backup has less than this device has seen.
    if (this.#count === after) throw new RelayError('behind');
  }
}
