// A handout from a relay or a file, which anyone may have written.
import { makePair, MAX_PAIRS, toFace, type Face, type Pair } from '../../memory/authoring.js';
import type { Handout } from '../handout.js';
import { readOptions } from '../options.js';
import { isMark } from './check.js';

/** No drawing, which could run scripts as this site if it were opened in a tab of its own. */
export const isHarmless = (type: string): boolean =>
  /^(image\/(webp|jpeg|png|gif|avif|bmp)|audio\/[\w-]+)$/.test(type);

/** The browser never loads such an address. The page looks it up among the game's own files. */
const isOwn = (address = ''): boolean => /^media\/[\w-]{1,40}\.\w{2,5}$/.test(address);

function readFace(input: unknown): Face | undefined {
  const face = toFace(input);
  return face && [face.image, face.audio].every((each) => !each || isOwn(each)) ? face : undefined;
}

function readPair(input: unknown): Pair | undefined {
  const { a, b, c, note } = Object(input);
  const faces = (c ? [a, b, c] : b ? [a, b] : [a]).map(readFace);
  return faces.every(Boolean) ? makePair(faces, typeof note === 'string' ? note : '') : undefined;
}

export function readHandout(input: unknown): Handout | 'damaged' | 'tooLarge' {
  const { mark, edition, options: given, pairs: rows } = Object(input);
  if (!isMark(mark) || !isMark(edition) || !Array.isArray(rows)) return 'damaged';
  if (rows.length > MAX_PAIRS) return 'tooLarge';
  const pairs = rows.map(readPair);
  if (!pairs.length || !pairs.every((pair) => !!pair)) return 'damaged';
  const options = readOptions(given);
  if (!isOwn(options['back-image'])) delete options['back-image'];
  return { mark, edition, options, pairs };
}
