// The stored form of a game, in the draft and in every download. See docs/maker.md.
// Every later release must open every version that was ever written.
import type { Face, Pair } from '../../memory/authoring.js';
import { toRow, type Project } from '../project.js';
import { readOptions, type Options } from '../options.js';

/** Also the id of the script element that holds the record in a downloaded page. */
export const FORMAT = 'memory-game-maker';
const VERSION = 1;

export interface GameRecord {
  format: typeof FORMAT;
  version: typeof VERSION;
  options: Options;
  pairs: Pair[];
}

export const toRecord = ({ rows, options }: Project): GameRecord => ({
  format: FORMAT,
  version: VERSION,
  options: readOptions(options),
  pairs: rows.map(({ a, b, note }) => ({ a, b, note })),
});

const fieldsOf = (input: unknown): Record<string, unknown> => Object(input);

/** Unlike the game's own reader, this keeps empty faces and spaces: they are work in progress. */
function readFace(input: unknown): Face {
  const face: Face = {};
  for (const name of ['text', 'image', 'alt', 'audio', 'lang'] as const) {
    const value = fieldsOf(input)[name];
    if (value && typeof value === 'string') face[name] = value;
  }
  return face;
}

export function fromRecord(input: unknown): Project | 'newer' | 'damaged' {
  const { format, version, options, pairs } = fieldsOf(input);
  if (typeof version === 'number' && version > VERSION) return 'newer';
  if (format !== FORMAT || version !== VERSION || !Array.isArray(pairs)) return 'damaged';
  const rows = Array.from(pairs, fieldsOf).map(({ a, b, note }) =>
    toRow({ a: readFace(a), b: readFace(b), note: typeof note === 'string' ? note : '' }),
  );
  return { rows, options: readOptions(options) };
}
