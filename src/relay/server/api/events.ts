// A log as server-sent events.
import type { ServerResponse } from 'node:http';
import type { Entry } from '../../protocol.js';
import { report } from '../report.js';
import type { Database } from '../store/database.js';
import { readPage, type LogName, type Page } from '../store/pages.js';
import type { Feeds } from './feeds.js';

const HEARTBEAT_MS = 15_000;
const RETRY_MS = 1000;

export const EVENT_HEADERS = {
  'Content-Type': 'text/event-stream',
  // These two keep a proxy from compressing the stream, or holding it back.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

/** Remembers a ring that comes while nobody waits. */
class Bell {
  #rung = false;
  #wake?: () => void;

  readonly ring = (): void => {
    this.#rung = true;
    this.#wake?.();
  };

  /** Resolves to whether it rang before the time was up. */
  async wait(ms: number): Promise<boolean> {
    if (!this.#rung) {
      let timer;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, ms);
      });
      clearTimeout(timer);
    }
    const rung = this.#rung;
    this.#rung = false;
    return rung;
  }
}

const eventOf = (entry: Entry): string => `id: ${entry.n}\ndata: ${JSON.stringify(entry)}\n\n`;

const written = new WeakMap<Page, Buffer>();

/** Listeners that share a page share its bytes too. */
function bytesOf(page: Page): Buffer {
  const bytes = written.get(page) ?? Buffer.from(page.entries.map(eventOf).join(''));
  written.set(page, bytes);
  return bytes;
}

export interface Listener {
  client: ServerResponse;
  log: LogName;
  after: number;
}

/** Goes on until the client leaves, the room goes or the relay stops. */
export async function* events(
  db: Database,
  feeds: Feeds,
  { client, log, after }: Listener,
): AsyncIterable<string | Uint8Array> {
  const bell = new Bell();
  // It joins before its first read, so that no entry falls between the two.
  const feed = feeds.join(log, bell.ring);
  client.on('close', bell.ring);
  try {
    yield ': open\n\n';
    while (!client.destroyed && !feeds.closed) {
      let pause = HEARTBEAT_MS;
      try {
        const page = await feed.share(after, () => readPage(db, log, after));
        if (!page) return;
        const last = page.entries.at(-1);
        if (last) {
          yield bytesOf(page);
          after = last.n;
          if (after < page.length) continue;
        }
      } catch (error) {
        report('A listener could not be served', error);
        pause = RETRY_MS;
      }
      if (!(await bell.wait(pause))) yield ': still here\n\n';
    }
  } finally {
    feeds.leave(log, bell.ring);
  }
}
