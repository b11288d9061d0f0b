// The file `game` in a short link's room. Links get printed, so every version must open for good.
// docs/formats.md has the format.
import type { Handout } from '../handout.js';
import { readOptions } from '../options.js';
import { deflateJson, inflateJson, type Failure } from './packing.js';
import { isHarmless, readHandout } from './stranger.js';

const VERSION = 1;
export const GAME_FILE = 'game';
/** As much as a deck in JSON may have. */
const MAX_UNPACKED = 20_000_000;

export interface Listing {
  handout: Handout;
  /** The media type of each picture and sound, by its address. That is also the name of its file. */
  types: Map<string, string>;
  /** By this the maker knows which state of its game the link plays. */
  shows?: string;
}

export function writeListing({ handout, types, shows }: Listing): Uint8Array | 'tooLarge' {
  const { mark, edition, options, pairs } = handout;
  const game = { mark, edition, options: readOptions(options), pairs };
  const content = { version: VERSION, ...game, types: Object.fromEntries(types), shows };
  return new Blob([JSON.stringify(content)]).size > MAX_UNPACKED
    ? 'tooLarge'
    : deflateJson(content);
}

export function readListing(bytes: Uint8Array): Listing | Failure | 'newer' {
  const found = inflateJson(bytes, MAX_UNPACKED);
  if (typeof found === 'string') return found;
  const { version, types, shows } = Object(found.value);
  if (version > VERSION) return 'newer';
  const handout = version === VERSION ? readHandout(found.value) : 'damaged';
  if (typeof handout === 'string') return handout;
  const harmless = Object.entries<string>(Object(types)).filter(
    ([, type]) => typeof type === 'string' && isHarmless(type),
  );
  return { handout, types: new Map(harmless), ...(typeof shows === 'string' && { shows }) };
}
