// A secret is 80 random bits, as 16 characters that can be read off a projector and typed.
import { base32crockford, hex } from '@scure/base';

const randomBytes = (count: number): Uint8Array => crypto.getRandomValues(new Uint8Array(count));

export const newSecret = (): string => base32crockford.encode(randomBytes(10));

/** 32 hex digits: an owner's token, or the id of an entry. */
export const newToken = (): string => hex.encode(randomBytes(16));

export const isToken = (value: unknown): value is string =>
  typeof value === 'string' && /^[\da-f]{32}$/.test(value);

/** A secret as people type it: in any case, in groups, and with O for 0 or I for 1. */
export function readSecret(typed: unknown): string | undefined {
  const secret = String(typed)
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return /^[\dA-HJKMNP-TV-Z]{16}$/.test(secret) ? secret : undefined;
}
