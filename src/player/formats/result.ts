// What a pupil has done, as bytes: for a code, a QR code and the relay alike.
// Codes get kept in chats, so every version must read for good. docs/formats.md has the format.
import { hex } from '@scure/base';
import { cleanName } from '../names.js';
import type { Trouble } from './progress.js';

export const RESULT_VERSION = 2;

export interface Result {
  /** The assignment, and the edition of its cards that the places below refer to. */
  mark: string;
  edition: string;
  /** Random, for one person on one device. */
  pupil: string;
  name: string;
  /** Grows as she plays on, and so tells the later of two results. */
  step: number;
  /** For each pair: 0, 1 if she has met it, or 2 if found. In version 1 all were found. */
  reached?: string;
  troubles: Trouble[];
  /** She has come to the finish, in this edition or another. */
  isFinished?: boolean;
}

/** As a player writes it today. */
export type OwnResult = Result & { reached: string };

/** Seven bits to a byte, the lowest first. The eighth says that more follow. */
const varint = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))];

export function writeResult(result: OwnResult): Uint8Array {
  const { mark, edition, pupil, name, step, reached, troubles } = result;
  const letters = new TextEncoder().encode(cleanName(name));
  const numbers = troubles.flatMap(([pair, errors, ...others]) => [
    pair,
    errors,
    others.length,
    ...others,
  ]);
  const fours = (reached.match(/.{1,4}/g) ?? []).map((four) => parseInt(four.padEnd(4, '0'), 4));
  return Uint8Array.from([
    ...hex.decode(mark + edition + pupil),
    ...varint(letters.length),
    ...letters,
    ...[step, troubles.length, ...numbers, reached.length].flatMap(varint),
    ...fours,
    ...(result.isFinished ? [1] : []),
  ]);
}

/** Throws if the bytes end too soon. */
function read(bytes: Uint8Array, version: number): Result {
  let at = 0;
  function take(count: number): Uint8Array {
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
  function reached(count: number): string {
    const fours = Array.from(take(Math.ceil(count / 4)), (byte) =>
      byte.toString(4).padStart(4, '0'),
    );
    return fours.join('').slice(0, count).replaceAll('3', '2');
  }
  const [mark = '', edition = '', pupil = ''] = [3, 3, 3].map((count) => hex.encode(take(count)));
  return {
    mark,
    edition,
    pupil,
    name: cleanName(new TextDecoder().decode(take(number()))),
    step: number(),
    troubles: list((): Trouble => [number(), number(), ...list(number)]),
    ...(version > 1 && { reached: reached(number()) }),
    ...(version > 1 && bytes[at] === 1 && { isFinished: true }),
  };
}

/** Nothing if it is damaged. Bytes after its end are overlooked. */
export function readResult(bytes: Uint8Array, version: number): Result | undefined {
  try {
    return read(bytes, version);
  } catch {
    return undefined;
  }
}

/** Whoever has the link can see how long an entry is, and must not learn from that who struggles. */
const PADDED = 512;

/** For the relay's log, before it is sealed. */
export function writeLetter(result: OwnResult): Uint8Array {
  const bytes = writeResult(result);
  const letter = new Uint8Array(Math.ceil((bytes.length + 1) / PADDED) * PADDED);
  letter.set([RESULT_VERSION]);
  letter.set(bytes, 1);
  return letter;
}

export const readLetter = (letter: Uint8Array): Result | 'newer' | undefined =>
  letter[0]! > RESULT_VERSION ? 'newer' : readResult(letter.subarray(1), RESULT_VERSION);
