import { pack, unpack } from '../formats/packing.js';
import { readProgress, type Progress } from '../formats/progress.js';
import type { Handout } from '../handout.js';

/** What SCORM 1.2 allows `cmi.suspend_data`. */
const MAX_LENGTH = 4096;

/** What does not fit is left out, the board first. The pairs found always fit. */
export function writeSuspended(progress: Progress): string {
  for (const without of [{}, { games: {} }]) {
    const text = pack({ ...progress, ...without });
    if (text.length <= MAX_LENGTH) return text;
  }
  return pack({ ...progress, games: {}, troubles: [], counted: [] });
}

export function readSuspended(text: string, handout: Handout): Progress | undefined {
  const found = unpack(text);
  return typeof found === 'string' ? undefined : readProgress(found.value, handout);
}
