// JSON as a short text that survives addresses, chats and learning systems.
import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate } from 'fflate';
import { CHECK_LENGTH, checkOf } from './check.js';

/** Deflate grows at most about a thousandfold, so a step yields at most 1 MB. */
const STEP = 1000;
export const MAX_UNPACKED = 1_000_000;

export type Failure = 'damaged' | 'tooLarge';

export const deflateJson = (value: unknown): Uint8Array =>
  deflateSync(new TextEncoder().encode(JSON.stringify(value)), { level: 9 });

/** @param most The bytes that it may unpack to. */
export function inflateJson(bytes: Uint8Array, most = MAX_UNPACKED): { value: unknown } | Failure {
  const decoder = new TextDecoder();
  let [text, size] = ['', 0];
  const stream = new Inflate((chunk) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: true });
  });
  try {
    for (let at = 0; at < bytes.length && size <= most; at += STEP)
      stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    return size > most ? 'tooLarge' : { value: JSON.parse(text) };
  } catch {
    return 'damaged';
  }
}

export function pack(value: unknown): string {
  const text = base64urlnopad.encode(deflateJson(value));
  return text + checkOf(text);
}

export function unpack(packed: string): { value: unknown } | Failure {
  const text = packed.slice(0, -CHECK_LENGTH);
  if (text + checkOf(text) !== packed) return 'damaged';
  try {
    return inflateJson(base64urlnopad.decode(text));
  } catch {
    return 'damaged';
  }
}
