// The entries of a table's log. A game may last for months, so every version must stay readable.
// docs/together.md has the format.
import type { Keys, LogEntry } from '../../relay/client/index.js';
import { readHandout } from '../formats/stranger.js';
import type { Handout } from '../handout.js';
import { cleanName as cleanAnyName } from '../names.js';

const VERSION = 1;
export const MAX_NAME = 24;

/** Lays out a board. `number` counts the table's deals from 0. */
export interface DealMove {
  type: 'deal';
  number: number;
  /** Only the pairs on the board, and the options that it is played with. */
  handout: Handout;
  /** In board order: the pair's place times its number of tiles, plus the side. */
  tiles: number[];
}

/** Takes the next free seat. */
export interface SitMove {
  type: 'sit';
  name: string;
}

/** `deal` and `at`, the number of picks before it, tie it to one moment, so a copy is worthless. */
export interface PickMove {
  type: 'pick';
  deal: number;
  at: number;
  seat: number;
  tile: number;
}

export type Move = DealMove | SitMove | PickMove;

export interface Entry {
  id: string;
  move: Move;
}

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

export const cleanName = (typed: string): string => cleanAnyName(typed, MAX_NAME);

export function readMove(input: unknown): Move | undefined {
  const { type, name, deal, at, seat, tile, number, tiles, handout: given } = Object(input);
  if (type === 'sit' && typeof name === 'string' && cleanName(name))
    return { type, name: cleanName(name) };
  if (type === 'pick' && [deal, at, seat, tile].every(isCount))
    return { type, deal, at, seat, tile };
  if (type !== 'deal' || !Array.isArray(tiles) || ![number, ...tiles].every(isCount)) return;
  const handout = readHandout(given);
  return typeof handout === 'string' ? undefined : { type, number, handout, tiles };
}

/** With the id in the label, a body that is sent again under another id does not open. */
const labelOf = (id: string): string => `table/${id}`;

export const packMove = (move: Move): Uint8Array =>
  new TextEncoder().encode(JSON.stringify({ version: VERSION, ...move }));

function parse(bytes?: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export const sealEntry = (keys: Keys, { id, move }: Entry): Uint8Array =>
  keys.seal(labelOf(id), packMove(move));

/** Nothing for junk. */
export function openEntry(keys: Keys, { id, body }: LogEntry): Entry | 'newer' | undefined {
  const found = parse(keys.open(labelOf(id), body));
  const { version } = Object(found);
  if (isCount(version) && version > VERSION) return 'newer';
  const move = version === VERSION ? readMove(found) : undefined;
  return move && { id, move };
}
