import { carryOver } from './carry.js';
import {
  isThrough,
  readAnyProgress,
  readProgress,
  stamped,
  type Progress,
} from './formats/progress.js';
import type { Handout } from './handout.js';

/** Where a pupil's progress is kept. */
export interface Keeper {
  /** Nothing if there is none, or none can be kept. */
  read(): Progress | undefined;
  write(progress: Progress): void;
  /** Whether there was progress that does not fit these cards. */
  readonly startsAgain?: boolean;
  /** Whether there was progress on other cards, whose board could not be kept. */
  readonly hasNewBoard?: boolean;
}

export const forgetful: Keeper = { read: () => undefined, write() {} };

/** Nothing where storage is blocked, or holds no whole record under this key. */
export function readStored(key: string): Progress | undefined {
  try {
    return readAnyProgress(JSON.parse(localStorage[key]));
  } catch {
    return undefined;
  }
}

/** Tells whether it worked. With no progress, it removes the record. */
export function writeStored(key: string, progress?: Progress): boolean {
  try {
    if (progress) localStorage.setItem(key, JSON.stringify(progress));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

const KEY = /^memory-game-player:(.{6})(.{6})([^#]*)#?(.*)$/;

/** @param seat Tells apart those who share a device. It is empty for whoever has no name. */
const keyOf = (mark: string, edition: string, seat: string): string =>
  `memory-game-player:${mark}${edition}${location.pathname}${seat && `#${seat}`}`;

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export interface Kept {
  key: string;
  mark: string;
  seat: string;
  progress: Progress;
}

/** The progress that this page has stored, the latest first. With a mark, only in that game. */
export const allKept = (only?: string): Kept[] =>
  storedKeys()
    .flatMap((key) => {
      const [, mark = '', , path, seat = ''] = KEY.exec(key) ?? [];
      const progress = path === location.pathname && mark === (only ?? mark) && readStored(key);
      return progress ? { key, mark, seat, progress } : [];
    })
    .sort((one, other) => (other.progress.saved ?? 0) - (one.progress.saved ?? 0));

/** What was played last of this game, in any edition. */
function lastPlayed({ mark, options }: Handout, seat: string): Progress | undefined {
  const last = allKept(mark).find((kept) => kept.seat === seat)?.progress;
  // Whoever is through, and has nothing to hand in, has come for a new game.
  return last && (options.results || !isThrough(last)) ? last : undefined;
}

/** Keeps it in the browser, unless the teacher wants each visit to start afresh. */
export function browserKeeper(handout: Handout, seat = ''): Keeper {
  if (handout.options.persist === 'false') return forgetful;
  // Each download of a game has other addresses for its pictures, and so other saved games.
  const key = keyOf(handout.mark, handout.edition, seat);
  /** After a failed write, what is stored is older than what is being played. */
  let isStale = false;
  const last = lastPlayed(handout, seat);
  const carried = last && last.edition !== handout.edition ? carryOver(last, handout) : undefined;
  function read(): Progress | undefined {
    if (isStale) return undefined;
    const own = readProgress(readStored(key), handout);
    // Another edition's link goes on as it was, but a teacher must get all that was done in either.
    const isBehind = handout.options.results && (own?.step ?? 0) < (carried?.step ?? 0);
    return isBehind ? carried : (own ?? carried);
  }
  return {
    read,
    hasNewBoard: !!carried && read() === carried && carried.games !== last?.games,
    startsAgain: !read() && !!last?.matches,
    write(progress) {
      isStale = !writeStored(key, stamped(progress, handout));
    },
  };
}
