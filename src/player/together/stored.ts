// What a device keeps of a table. docs/together.md has the format.
import { isToken } from '../../relay/client/index.js';
import { readMove, type Entry } from './entries.js';

const VERSION = 1;
const PREFIX = 'memory-game-table:';

/** How far a player has watched: a deal's number, and a count of its picks. */
export type Moment = [deal: number, picks: number];

export interface Stored {
  /** The id of the entry that took her seat. */
  seat?: string;
  seen?: Moment;
  /** Moves that the relay has not confirmed yet, in order. */
  unsent: Entry[];
  /** Who plays, while the game goes on. */
  names: string[];
  /** When it was last written, in milliseconds since 1970. */
  saved: number;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function readStored(input: unknown): Stored | undefined {
  const { version, seat, seen, unsent, names, saved } = Object(input);
  if (version !== VERSION) return undefined;
  const isMoment = listOf(seen).length === 2 && seen.every(Number.isInteger);
  return {
    seat: isToken(seat) ? seat : undefined,
    seen: isMoment ? seen : undefined,
    unsent: listOf(unsent).flatMap((entry) => {
      const { id, move: given } = Object(entry);
      const move = readMove(given);
      return move && isToken(id) ? { id, move } : [];
    }),
    names: listOf(names).map(String),
    saved: Number(saved) || 0,
  };
}

/** With the tab's own copy first, two tabs can keep two seats. The device's outlives the tab. */
const AREAS = ['sessionStorage', 'localStorage'] as const;

/** Storage may be blocked or full. The table is on the relay, so the game goes on without it. */
function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const readIn = (area: (typeof AREAS)[number], key: string): Stored | undefined =>
  attempt(() => readStored(JSON.parse(window[area][key])));

export class Keeper {
  stored: Stored;

  readonly #key: string;

  /** @param room The id of the short link's room. */
  constructor(room: string, secret: string) {
    this.#key = `${PREFIX}${room}:${secret}`;
    const [tab, device] = AREAS.map((area) => readIn(area, this.#key));
    this.stored = tab ?? device ?? { unsent: [], names: [], saved: 0 };
  }

  /** Leaves the rest of the device's copy as it is, since another tab may have written that. */
  update(change: Partial<Stored>): void {
    const saved = Date.now();
    this.stored = { ...this.stored, ...change, saved };
    for (const area of AREAS) {
      const record = { version: VERSION, ...(readIn(area, this.#key) ?? this.stored), ...change };
      attempt(() => window[area].setItem(this.#key, JSON.stringify({ ...record, saved })));
    }
  }
}

/** This device's unfinished games of one short link, the latest first. */
export function openTables(room: string): { secret: string; names: string[] }[] {
  const start = `${PREFIX}${room}:`;
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(start))
    .flatMap((key) => {
      const stored = readIn('localStorage', key);
      return stored?.names.length ? { ...stored, secret: key.slice(start.length) } : [];
    })
    .sort((one, other) => other.saved - one.saved);
}
