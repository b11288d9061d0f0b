/** No answer, or no further part of one, for this long is a failure. */
const PATIENCE = 20_000;

/** Gives nothing for a file that is refused, stalls or is stopped. */
export async function fetchBlob(address: string, stop?: AbortSignal): Promise<Blob | undefined> {
  const request = new AbortController();
  const end = (): void => request.abort();
  let timer = setTimeout(end, stop?.aborted ? 0 : PATIENCE);
  stop?.addEventListener('abort', end);
  try {
    const isOwn = new URL(address, location.href).origin === location.origin;
    const response = await fetch(address, {
      signal: request.signal,
      referrerPolicy: 'no-referrer',
      // A part from the cache could be of an older build than the others.
      cache: isOwn ? 'no-cache' : 'default',
    });
    if (!response.ok) return undefined;
    const reader = response.body!.getReader();
    const chunks: BlobPart[] = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      clearTimeout(timer);
      timer = setTimeout(end, PATIENCE);
    }
    return new Blob(chunks, { type: response.headers.get('content-type') ?? '' });
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener('abort', end);
  }
}

/** Rejects if a promise has not settled in time. */
export const inTime = <Value>(promise: Promise<Value>, patience = PATIENCE): Promise<Value> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('No answer')), patience);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
