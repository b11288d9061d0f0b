import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** Ids and tokens are long and random, so they need no salt and no slow hash. */
export const hash = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

/** Takes as long for a near miss as for a wild guess. */
export const sameHash = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(a), Buffer.from(b));

export const randomKey = (): string => randomBytes(16).toString('hex');
