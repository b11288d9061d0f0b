// A pupil's result as a short text, which survives a chat and makes a small QR code.
// docs/formats.md has the format.
import { base32crockford } from '@scure/base';
import { CHECK_LENGTH, checkOf, DIGITS } from './check.js';
import { readResult, RESULT_VERSION, writeResult, type OwnResult, type Result } from './result.js';

/** The length leads, so that a code is found whole where a line break parts it or text touches it. */
const LENGTH_DIGITS = 4;
const SHORTEST = 20;

const writeLength = (length: number): string =>
  length
    .toString(32)
    .padStart(LENGTH_DIGITS, '0')
    .replace(/./g, (digit) => DIGITS[parseInt(digit, 32)]!);

const readLength = (digits: string): number =>
  [...digits.slice(0, LENGTH_DIGITS)].reduce((sum, digit) => sum * 32 + DIGITS.indexOf(digit), 0);

export function writeCode(result: OwnResult): string {
  const body = base32crockford.encode(writeResult(result));
  const text = writeLength(body.length) + body;
  return `MG${RESULT_VERSION}-${text}${checkOf(text)}`;
}

export type Found = { code: string; result: Result } | 'damaged' | 'newer';

/** @param rest All that follows `MG2-`, up to the next code. */
function readCode(rest: string, version: number): Found {
  const digits = rest
    .replace(/[\s>\u00ad\u200b]/g, '')
    .toUpperCase()
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const end = LENGTH_DIGITS + readLength(digits);
  const text = digits.slice(0, end);
  const check = digits.slice(end, end + CHECK_LENGTH);
  if (/[^\dA-TV-Z]/.test(text) || check !== checkOf(text)) return 'damaged';
  try {
    const result = readResult(base32crockford.decode(text.slice(LENGTH_DIGITS)), version);
    return result ? { code: `MG${version}-${text}${check}`, result } : 'damaged';
  } catch {
    return 'damaged';
  }
}

/** Every code in a text, in any case, and amid any chatter. */
export function findCodes(text: string): Found[] {
  // Word processors and chats make a dash of a hyphen.
  const parts = text.split(/MG([1-9])[-‐‑–—][\s>]*(?=[0O][\s>]*[\dO])/i);
  const found: Found[] = [];
  for (let at = 1; at < parts.length; at += 2) {
    const [version, rest] = [Number(parts[at]), parts[at + 1]!];
    if (version <= RESULT_VERSION) found.push(readCode(rest, version));
    else if (/^\w*/.exec(rest)![0].length >= SHORTEST) found.push('newer');
  }
  return found;
}
