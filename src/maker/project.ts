import type { Face, Pair } from '../memory/authoring.js';
import type { Options } from './options.js';

/** A pair as it is edited. Either side may be empty. */
export interface Row {
  /** Tells rows apart while the page is open. It is not stored. */
  id: number;
  a: Face;
  b: Face;
  note: string;
}

/** All that the author has made. It is never changed in place, so undoing is going back to one. */
export interface Project {
  rows: Row[];
  options: Options;
}

export const SIDES = ['a', 'b'] as const;
export const MEDIA = ['image', 'audio'] as const;
export type Side = (typeof SIDES)[number];
export type Medium = (typeof MEDIA)[number];

/** Marks a file that is named but not held. Any other address in a game is a `data:` URL. */
export const MISSING = 'missing:';

export const isMissing = (address = ''): boolean => address.startsWith(MISSING);

let lastId = 0;

export const toRow = ({ a = {}, b = {}, note = '' }: Partial<Pair> = {}): Row => ({
  id: ++lastId,
  a,
  b,
  note,
});

export const addresses = ({ a, b = {} }: Pair): string[] =>
  [a.image, a.audio, b.image, b.audio].filter((address) => address !== undefined);

export const lacksFile = (pair: Pair): boolean => addresses(pair).some(isMissing);

export const showsSomething = ({ text, image, alt, audio }: Face): boolean =>
  Boolean(text?.trim() || image || alt?.trim() || audio);

/** The deck for the element: no empty row, and no pair that waits for a file. */
export const playablePairs = (pairs: Pair[]): Pair[] =>
  pairs.flatMap((pair) => {
    const [a, b] = [pair.a, pair.b ?? {}].filter(showsSomething);
    return a && !lacksFile(pair) ? { a, b, note: pair.note || undefined } : [];
  });

/** Puts other addresses in place of the pictures and sounds. Rows with no change stay the same. */
export const mapMedia = (rows: Row[], map: (address: string, medium: Medium) => string): Row[] =>
  rows.map((row) => {
    for (const side of SIDES) {
      for (const medium of MEDIA) {
        const before = row[side][medium];
        const after = before && map(before, medium);
        if (after !== before) row = { ...row, [side]: { ...row[side], [medium]: after } };
      }
    }
    return row;
  });

/** Each picture and sound once. */
export function listMedia(rows: Row[]): Map<string, Medium> {
  const found = new Map<string, Medium>();
  mapMedia(rows, (address, medium) => (found.set(address, medium), address));
  return found;
}
