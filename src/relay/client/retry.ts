import { RelayError } from './request.js';

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 8000;

/** Grows with the failures, and varies, so that a class does not come back all at once. */
export function pause(failures: number, signal?: AbortSignal): Promise<void> {
  const longest = Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE);
  return new Promise((resume) => {
    function wake(): void {
      clearTimeout(timer);
      globalThis.removeEventListener?.('online', wake);
      signal?.removeEventListener('abort', wake);
      resume();
    }
    const timer = setTimeout(wake, signal?.aborted ? 0 : longest * (0.5 + Math.random() / 2));
    globalThis.addEventListener?.('online', wake);
    signal?.addEventListener('abort', wake);
  });
}

export interface Insisting {
  signal?: AbortSignal;
  /** A try has failed, and another will follow unless this throws. */
  onDelay?(error: RelayError): void;
}

/** Asks again until the relay gives an answer that will not change, or the signal aborts. */
export async function insist<Answer>(
  ask: () => Promise<Answer>,
  { signal, onDelay }: Insisting = {},
): Promise<Answer> {
  for (let failures = 0; ; failures++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof RelayError && error.isPassing) || signal?.aborted) throw error;
      onDelay?.(error);
      await pause(failures, signal);
    }
  }
}
