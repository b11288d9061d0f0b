// The index of a backup, which is a zip of this and the media. See docs/formats.md.
import type { Project } from '../project.js';
import { fieldsOf, toWholeRecord, type Unreadable } from './record.js';

export const BACKUP_INDEX = 'library.json';
const FORMAT = 'memory-game-library';
const VERSION = 1;

export const writeBackupIndex = (games: Project[]): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, games: games.map(toWholeRecord) });

/** The games' records. Nothing if this is some other JSON. */
export function readBackupIndex(input: unknown): unknown[] | Unreadable | undefined {
  const { format, version, games } = fieldsOf(input);
  if (format !== FORMAT) return undefined;
  if (typeof version === 'number' && version > VERSION) return 'newer';
  return version === VERSION && Array.isArray(games) ? games : 'damaged';
}
