import { base64 } from '@scure/base';
import { createParser } from 'eventsource-parser';
import { lost, parse, RelayError, request, requestJson, stream } from './request.js';
import { pause } from './retry.js';

/** A stream starts with a comment, and has another every 15 seconds. */
const STREAM_PATIENCE: [number, number] = [4000, 40_000];
/** An entry of fewer bytes is still sent when its page closes. */
const SMALL = 8000;

export interface LogEntry {
  n: number;
  id: string;
  body: Uint8Array;
}

export interface Follower {
  /** Each entry once, in order, with no gaps. */
  onEntries(entries: LogEntry[]): void;
  /** Whether all entries so far have come. It is told after every try. */
  onContact?(isUpToDate: boolean): void;
  signal: AbortSignal;
}

function readEntry(input: unknown): LogEntry {
  const { n, id, body } = Object(input);
  try {
    return { n: Number(n), id: String(id), body: base64.decode(body) };
  } catch {
    return lost();
  }
}

/** A room's log, or one of its threads. */
export class Log {
  readonly #room: URL;
  readonly #thread?: string;

  constructor(room: URL, thread?: string) {
    this.#room = room;
    this.#thread = thread;
  }

  /**
   * Gives the entry's number once it is on the relay's disk. It is safe to send an id again.
   * @param after Append only if the log has this many entries. If not, the error is `behind`.
   */
  async append(id: string, body: Uint8Array, after?: number): Promise<number> {
    const ask = { method: 'PUT', body, outlivesPage: body.length < SMALL } as const;
    const { n } = Object(await requestJson(this.#url(`log/${id}`, after), ask));
    return Number.isInteger(n) ? n : lost();
  }

  /** Empties an entry, which keeps its number. */
  async blank(owner: string, id: string): Promise<void> {
    await request(this.#url(`log/${id}`), { method: 'DELETE', token: owner });
  }

  async read(after = 0, signal?: AbortSignal): Promise<LogEntry[]> {
    const entries = await requestJson(this.#url('log', after), { signal });
    return Array.isArray(entries) ? entries.map(readEntry) : lost();
  }

  /**
   * Follows the log through lost networks and restarts, until the signal aborts. Rejects if the room
   * has gone. Each try starts with a plain read, which also gets past a proxy that holds streams back.
   */
  async follow(after: number, { onEntries, onContact, signal }: Follower): Promise<void> {
    function take(entries: LogEntry[]): void {
      if (entries.some(({ n }, at) => n !== after + 1 + at)) lost();
      after += entries.length;
      if (entries.length && !signal.aborted) onEntries(entries);
    }
    for (let failures = 0; !signal.aborted; await pause(failures++, signal)) {
      let isRead = false;
      try {
        take(await this.read(after, signal));
        [isRead, failures] = [true, 1];
        onContact?.(true);
        await this.#listen(after, signal, take);
      } catch (error) {
        if (!(error instanceof RelayError && error.isPassing)) throw error;
        if (!isRead && !signal.aborted) onContact?.(false);
      }
    }
  }

  #listen(after: number, signal: AbortSignal, take: (entries: LogEntry[]) => void): Promise<void> {
    const decoder = new TextDecoder();
    const events = createParser({ onEvent: ({ data }) => take([readEntry(parse(data))]) });
    const ask = { accept: 'text/event-stream', signal, patience: STREAM_PATIENCE };
    return stream(this.#url('log', after), ask, (chunk) =>
      events.feed(decoder.decode(chunk, { stream: true })),
    );
  }

  #url(path: string, after?: number): URL {
    const url = new URL(`${this.#room}/${path}`);
    if (this.#thread) url.searchParams.set('thread', this.#thread);
    if (after !== undefined) url.searchParams.set('after', `${after}`);
    return url;
  }
}
