import type { ErrorCode } from '../protocol.js';

/** No answer, or no further part of one, for this long is a failure. */
const PATIENCE = 20_000;
/** A browser does not tell how far an upload is, so a body gets the time of a very slow line. */
const BYTES_PER_MILLISECOND = 5;

/** `offline` is anything but an answer from a relay. */
export type Failure = ErrorCode | 'offline';

const PASSING: Failure[] = ['offline', 'unavailable', 'busy', 'slow'];

export class RelayError extends Error {
  override readonly name = 'RelayError';
  readonly code: Failure;

  constructor(code: Failure) {
    super(`The relay's answer: ${code}`);
    this.code = code;
  }

  /** Whether the same request may work later. */
  get isPassing(): boolean {
    return PASSING.includes(this.code);
  }
}

export const isRoomGone = (error: unknown): boolean =>
  error instanceof RelayError && ['unknown', 'expired', 'stopped'].includes(error.code);

export interface Ask {
  method?: 'PUT' | 'DELETE';
  token?: string;
  body?: Uint8Array | string;
  accept?: string;
  signal?: AbortSignal;
  /** Browsers allow that for 64 KiB at a time. */
  outlivesPage?: boolean;
  /** The milliseconds to wait for the first part of the answer, and for each further one. */
  patience?: [first: number, further: number];
}

export function lost(): never {
  throw new RelayError('offline');
}

export function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return lost();
  }
}

async function check(response: Response): Promise<void> {
  // A hotel's login page, or a host that has no relay, answers anything with a page.
  const isPage = response.headers.get('content-type')?.includes('html');
  if (response.ok && !isPage) return;
  const { error } = Object(await response.json().catch(() => undefined));
  if (typeof error === 'string') throw new RelayError(error as ErrorCode);
  // A proxy may refuse a body before the relay sees it.
  throw new RelayError(response.status === 413 ? 'tooLarge' : 'offline');
}

/** Hands over each part of the answer as it comes. Throws a RelayError, also when it is stopped. */
export async function stream(
  url: URL,
  { method, token, body, accept, signal, outlivesPage, patience = [PATIENCE, PATIENCE] }: Ask,
  take: (chunk: Uint8Array) => void,
): Promise<void> {
  const request = new AbortController();
  const end = (): void => request.abort();
  let timer = setTimeout(end, patience[0] + (body?.length ?? 0) / BYTES_PER_MILLISECOND);
  signal?.addEventListener('abort', end);
  if (signal?.aborted) end();
  try {
    const response = await fetch(url, {
      method,
      body: body as BodyInit,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(accept && { accept }),
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
      },
      signal: request.signal,
      redirect: 'error',
      keepalive: outlivesPage,
      // A stream in the cache would hold up a second request for its address.
      cache: accept ? 'no-store' : 'no-cache',
    }).catch(lost);
    await check(response);
    const reader = response.body?.getReader();
    for (let next; (next = await reader?.read().catch(lost)) && !next.done;) {
      clearTimeout(timer);
      timer = setTimeout(end, patience[1]);
      take(next.value);
    }
  } finally {
    end();
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
}

export async function request(url: URL, ask: Ask = {}): Promise<Blob> {
  const chunks: BlobPart[] = [];
  await stream(url, ask, (chunk) => chunks.push(chunk as BlobPart));
  return new Blob(chunks);
}

export const requestJson = async (url: URL, ask?: Ask): Promise<unknown> =>
  parse(await (await request(url, ask)).text());
