// A game as one of the maker's own files has it, and the taking in of its pictures and sounds.
import { base64 } from '@scure/base';
import { MAX_PAIRS } from '../../memory/authoring.js';
import { isHarmless } from '../../player/index.js';
import { mediaType } from '../../readers/index.js';
import type { Classes } from '../classroom/types.js';
import type { Bytes } from '../bytes.js';
import {
  isMissing,
  listMedia,
  mapMedia,
  MISSING,
  SIDES,
  type Medium,
  type Project,
  type Row,
} from '../project.js';
import { readMedia } from '../store/database.js';
import { toMedia } from '../store/media.js';
import { fromRecord, type Unreadable } from '../store/record.js';
import { refusal } from '../words/index.js';

const DATA_URL = /^data:((?:image|audio)\/\w[\w.+-]*);base64,/i;
const HASH = /^media\/([\da-f]{24})\./;

export interface FoundGame {
  project: Project;
  /** Gives a picture or a sound, as bytes or as a `data:` URL. */
  find?(address: string): Promise<Bytes | string | undefined>;
}

/** What a file holds. Its pictures and sounds have not been read yet. */
export interface Reopened {
  games: FoundGame[];
  isBackup: boolean;
  /** A backup's, with what gives their pictures and sounds. */
  classes?: Classes & Pick<FoundGame, 'find'>;
  /** The file is no good as a backup any more. */
  isDamaged?: boolean;
}

export interface Taken {
  project: Project;
  media: Map<string, Blob>;
  /** How many pictures and sounds were damaged or not there. */
  lost: number;
  /** The file had them all, with no help from the library. */
  isComplete: boolean;
}

export function accept<Found>(found: Found | Unreadable): Found {
  if (found === 'newer') throw refusal('gameNewer');
  if (found === 'damaged') throw refusal('gameDamaged');
  return found as Found;
}

export function readGame(record: unknown): Project {
  const project = accept(fromRecord(record));
  return accept(project.rows.length > MAX_PAIRS ? 'damaged' : project);
}

/** Rejects if the file cannot be read. A system's idea of its type is ignored: its name decides. */
async function readFile(
  { find }: FoundGame,
  address: string,
  medium: Medium,
): Promise<[string, Blob] | undefined> {
  const file = DATA_URL.test(address) ? address : await find?.(address);
  if (!file) return undefined;
  const [start = '', given] = typeof file === 'string' ? (DATA_URL.exec(file) ?? []) : [];
  const type =
    given?.toLowerCase() ?? mediaType(address) ?? `${medium}/${/\.(\w+)$/.exec(address)?.[1]}`;
  if (!type.startsWith(medium) || !isHarmless(type)) return undefined;
  const bytes = typeof file === 'string' ? base64.decode(file.slice(start.length)) : file;
  return toMedia(bytes as Bytes, type);
}

/** A cut picture still plays without the one that it was cut from. */
const withoutLostWholes = (row: Row): Row =>
  SIDES.reduce((soFar, side) => {
    const card = { ...row[side], whole: undefined, crop: undefined };
    return isMissing(row[side].whole) && !isMissing(card.image)
      ? { ...soFar, [side]: card }
      : soFar;
  }, row);

/**
 * Nothing that the game only names is fetched.
 * @param isBackup Nobody edits the files of a backup, so one that belies its name is damaged.
 */
export async function takeMedia(game: FoundGame, isBackup = false): Promise<Taken> {
  const addresses = new Map<string, string>();
  const media = new Map<string, Blob>();
  let lost = 0;
  let isComplete = true;
  for (const [address, medium] of listMedia(game.project)) {
    if (isMissing(address)) continue;
    const hash = HASH.exec(address)?.[1];
    const file = await readFile(game, address, medium).catch(() => undefined);
    const isWhole = file && !(isBackup && hash && !file[0].includes(hash));
    if (!isWhole) isComplete = false;
    // Another game of the library may have the same file.
    const [name, blob] = isWhole
      ? file
      : [address, hash && (await readMedia(address).catch(() => undefined))];
    if (blob) media.set(name, blob);
    else lost++;
    addresses.set(address, blob ? name : MISSING + address.slice(0, 2000));
  }
  const project = mapMedia(game.project, (address) => addresses.get(address) ?? address);
  const rows = project.rows.map(withoutLostWholes);
  return { project: { ...project, rows }, media, lost, isComplete };
}

/** Gives a game the files that it lost to a damaged copy, and changes nothing else of it. */
export function mended(game: Project, { project, media }: Taken): Project {
  const filled = mapMedia(game, (address) => {
    const name = address.slice(MISSING.length);
    return isMissing(address) && media.has(name) ? name : address;
  });
  const rows = filled.rows.map((row, at) =>
    SIDES.reduce((soFar, side) => {
      const { image, whole, crop } = project.rows[at]?.[side] ?? {};
      return whole && image === row[side].image && !row[side].whole
        ? { ...soFar, [side]: { ...row[side], whole, crop } }
        : soFar;
    }, row),
  );
  return { ...filled, rows: rows.map(withoutLostWholes) };
}
