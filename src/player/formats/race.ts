// How a teacher starts a race. docs/formats.md has the format.
import { isMark } from './check.js';

/** Only the room's owner can write a file, so no pupil can start the race. */
export const RACE_FILE = 'race';
/** An entry in this thread only says that the file is worth reading again. */
export const RACE_BELL = '1'.padStart(32, '0');

export interface Race {
  isOn: boolean;
  /** The `pupil` of each result whose name she has removed. */
  removed: string[];
}

export const writeRace = (race: Race): Uint8Array =>
  new TextEncoder().encode(JSON.stringify({ version: 1, ...race }));

export function readRace(bytes?: Uint8Array): Race {
  try {
    const { isOn, removed } = JSON.parse(new TextDecoder().decode(bytes));
    return { isOn: isOn === true, removed: removed.filter(isMark) };
  } catch {
    return { isOn: false, removed: [] };
  }
}
