// Tells listeners when to read their log again. Entries always come from the database, from where
// each listener has got to, so a lost or repeated signal can neither skip nor repeat one.
import type { Change, Watcher } from '../store/database.js';
import type { LogName, Page } from '../store/pages.js';

/** The listeners of one log. */
export class Feed {
  readonly wakers = new Set<() => void>();
  readonly #reads = new Map<number, Promise<Page | undefined>>();

  /** Listeners that have got equally far share one read. */
  share(after: number, read: () => Promise<Page | undefined>): Promise<Page | undefined> {
    const running = this.#reads.get(after);
    if (running) return running;
    const page = read().finally(() => {
      if (this.#reads.get(after) === page) this.#reads.delete(after);
    });
    this.#reads.set(after, page);
    return page;
  }

  wake(): void {
    // A read that began before the change may not hold it.
    this.#reads.clear();
    for (const wake of this.wakers) wake();
  }
}

export class Feeds implements Watcher {
  /** By room, then by thread. */
  readonly #rooms = new Map<string, Map<string, Feed>>();
  #closed = false;

  /** Whether the relay is stopping. */
  get closed(): boolean {
    return this.#closed;
  }

  join({ room, thread }: LogName, wake: () => void): Feed {
    const threads = this.#rooms.get(room) ?? new Map<string, Feed>();
    const feed = threads.get(thread) ?? new Feed();
    this.#rooms.set(room, threads.set(thread, feed));
    feed.wakers.add(wake);
    return feed;
  }

  leave({ room, thread }: LogName, wake: () => void): void {
    const threads = this.#rooms.get(room);
    const feed = threads?.get(thread);
    feed?.wakers.delete(wake);
    if (!feed?.wakers.size) threads?.delete(thread);
    if (!threads?.size) this.#rooms.delete(room);
  }

  changed({ room, thread }: Change): void {
    const threads = this.#rooms.get(room);
    if (thread === undefined) threads?.forEach((feed) => feed.wake());
    else threads?.get(thread)?.wake();
  }

  missed(): void {
    for (const room of this.#rooms.keys()) this.changed({ room });
  }

  close(): void {
    this.#closed = true;
    this.missed();
  }
}
