// A pupil's results as a short code. Codes get kept in chats, so every version must read for good.
// docs/formats.md has the format.
import { CHECK_LENGTH, checkOf, DIGITS, toHex } from './check.js';
import type { Trouble } from './progress.js';

const VERSION = 1;
/** The length leads, so that a code is found whole where a line break parts it or text touches it. */
const LENGTH_DIGITS = 4;
const SHORTEST = 20;
export const MAX_NAME = 40;

export interface Results {
  mark: string;
  edition: string;
  pupil: string;
  name: string;
  /** Grows as a pupil plays on, and so tells the later of two codes. */
  matches: number;
  troubles: Trouble[];
}

/** Cuts a run of numbers of `from` bits into numbers of `to` bits, filled up with zeros. */
function regroup(values: number[], from: number, to: number): number[] {
  const bits = values.map((value) => value.toString(2).padStart(from, '0')).join('');
  return Array.from({ length: Math.ceil(bits.length / to) }, (_, at) =>
    parseInt(bits.slice(at * to, (at + 1) * to).padEnd(to, '0'), 2),
  );
}

/** Seven bits to a byte, the lowest first. The eighth says that more follow. */
const varint = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))];

const valuesOf = (digits: string): number[] => Array.from(digits, (digit) => DIGITS.indexOf(digit));

export function writeCode({ mark, edition, pupil, name, matches, troubles }: Results): string {
  const letters = new TextEncoder().encode([...name.trim()].slice(0, MAX_NAME).join(''));
  const numbers = troubles.flatMap(([pair, errors, ...others]) => [
    pair,
    errors,
    others.length,
    ...others,
  ]);
  const bytes = [
    ...(mark + edition + pupil).match(/../g)!.map((byte) => parseInt(byte, 16)),
    ...varint(letters.length),
    ...letters,
    ...[matches, troubles.length, ...numbers].flatMap(varint),
  ];
  const body = regroup(bytes, 8, 5);
  const length = regroup([body.length], LENGTH_DIGITS * 5, 5);
  const text = [...length, ...body].map((value) => DIGITS[value]).join('');
  return `MG${VERSION}-${text}${checkOf(text)}`;
}

/** Throws if the bytes end too soon. */
function readBytes(bytes: number[]): Results {
  let at = 0;
  function take(count: number): number[] {
    if (at + count > bytes.length) throw new RangeError();
    return bytes.slice(at, (at += count));
  }
  function number(): number {
    for (let [value, scale] = [0, 1]; scale < 2 ** 28; scale *= 128) {
      const [byte = 0] = take(1);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
    throw new RangeError();
  }
  function list<Item>(read: () => Item): Item[] {
    const items: Item[] = [];
    for (const count = number(); items.length < count;) items.push(read());
    return items;
  }
  const [mark = '', edition = '', pupil = ''] = [3, 3, 3].map((count) => toHex(take(count)));
  const typed = new TextDecoder().decode(new Uint8Array(take(number())));
  // Control characters could turn the text round that follows the name.
  const name = [...typed.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim()];
  return {
    mark,
    edition,
    pupil,
    name: name.slice(0, MAX_NAME).join(''),
    matches: number(),
    troubles: list((): Trouble => [number(), number(), ...list(number)]),
  };
}

export type Found = { code: string; results: Results } | 'damaged' | 'newer';

/** @param rest All that follows `MG1-`, up to the next code. */
function readCode(rest: string): Found {
  const digits = rest
    .replace(/[\s>\u00ad\u200b]/g, '')
    .toUpperCase()
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const [length = 0] = regroup(valuesOf(digits.slice(0, LENGTH_DIGITS)), 5, LENGTH_DIGITS * 5);
  const end = LENGTH_DIGITS + length;
  const text = digits.slice(0, end);
  const check = digits.slice(end, end + CHECK_LENGTH);
  if (/[^\dA-TV-Z]/.test(text) || check !== checkOf(text)) return 'damaged';
  try {
    const results = readBytes(regroup(valuesOf(text.slice(LENGTH_DIGITS)), 5, 8));
    return { code: `MG${VERSION}-${text}${check}`, results };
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
    const rest = parts[at + 1]!;
    if (Number(parts[at]) === VERSION) found.push(readCode(rest));
    else if (/^\w*/.exec(rest)![0].length >= SHORTEST) found.push('newer');
  }
  return found;
}
