import { readProgress, type Progress } from './formats/progress.js';
import type { Handout } from './handout.js';

/** Where a pupil's progress is kept. */
export interface Keeper {
  /** Nothing if there is none, or none can be kept. */
  read(): Progress | undefined;
  write(progress: Progress): void;
}

export const forgetful: Keeper = { read: () => undefined, write() {} };

/** Keeps it in the browser, unless the teacher wants each visit to start afresh. */
export function browserKeeper(handout: Handout): Keeper {
  if (handout.options.persist === 'false') return forgetful;
  // Each download of a game has other addresses for its pictures, and so other saved games.
  const key = `memory-game-player:${handout.mark}${handout.edition}${location.pathname}`;
  /** After a failed write, what is stored is older than what is being played. */
  let isStale = false;
  return {
    read() {
      try {
        return isStale ? undefined : readProgress(JSON.parse(localStorage[key]), handout);
      } catch {
        return undefined;
      }
    },
    write(progress) {
      try {
        localStorage.setItem(key, JSON.stringify(progress));
        isStale = false;
      } catch {
        isStale = true;
      }
    },
  };
}
