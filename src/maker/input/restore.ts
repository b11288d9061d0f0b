// Opens a backup. Only its index is read here, and whatever is damaged is named.
import type { Entry } from '../../readers/archive/zip.js';
import { bytesOf, type Bytes } from '../bytes.js';
import { once } from '../cache.js';
import { CLASSES_FILES, readClasses } from '../classroom/record.js';
import type { Classes } from '../classroom/types.js';
import { news } from '../news.js';
import {
  BACKUP_INDEX,
  parse,
  readBackupIndex,
  recordsIn,
  SPARE,
  spareName,
} from '../store/backup.js';
import type { Unreadable } from '../store/record.js';
import { explain, t } from '../words/index.js';
import { checkSize, fileName, type Source } from './files.js';
import { finder } from './missing.js';
import { endsAsZip, scanZip, type Scan } from './scan.js';
import { accept, readGame, type FoundGame, type Reopened } from './taking.js';

/** Pictures and sounds are not packed, so a backup unpacks to little more than its own size. */
const MAX_TEXT_BYTES = 500e6;
const INDEX = /(^|\/)library\.json$/;

/** The files of a backup, by their paths within it. */
interface Contents {
  names(): Promise<string[]>;
  /** Nothing for a file that is damaged or not there. */
  read(name: string): Promise<Bytes | undefined>;
  /** As much of a damaged index as can be unpacked. */
  remains?(): Promise<Bytes | undefined>;
}

const textOf = (bytes?: Bytes): string => new TextDecoder().decode(bytes);

async function readSpares({ names, read }: Contents): Promise<unknown[]> {
  const count = (await names()).reduce(
    (most, name) => Math.max(most, +(SPARE.exec(name)?.[1] ?? 0)),
    0,
  );
  const records: unknown[] = [];
  for (let place = 0; place < count; place++)
    records.push(parse(textOf(await read(spareName(place)))));
  return records;
}

async function classesIn(path: string, { names, read }: Contents): Promise<Classes | undefined> {
  let trouble: Unreadable | undefined;
  const held = await names();
  for (const name of CLASSES_FILES.filter((each) => held.includes(each))) {
    const found = readClasses(parse(textOf(await read(name))));
    if (typeof found !== 'string') return found;
    trouble = found;
  }
  if (trouble) news.notice(path, t(trouble === 'newer' ? 'gameNewer' : 'classesDamaged'));
  return undefined;
}

/** @param isSure It is a backup, even if nothing in it can be read. */
async function open(
  path: string,
  contents: Contents,
  isSure: boolean,
): Promise<Reopened | undefined> {
  const bytes = await contents.read(BACKUP_INDEX);
  const index = parse(textOf(bytes));
  const listed = readBackupIndex(index);
  let records = accept(listed === 'damaged' ? undefined : listed);
  const isDamaged = !records;
  if (!records) {
    const spares = await readSpares(contents);
    const hasSpares = spares.some(Boolean);
    records = hasSpares ? spares : recordsIn(textOf(bytes ?? (await contents.remains?.())));
    // Other programs have a file of this name too.
    if (!records.length && !listed && (index !== undefined || !isSure)) return undefined;
    news.notice(path, t(hasSpares ? 'indexMended' : 'indexDamaged'));
  }
  const games = records.flatMap((record, at): FoundGame[] => {
    try {
      return [{ project: readGame(record), find: contents.read }];
    } catch (error) {
      news.notice(`${BACKUP_INDEX} (${at + 1})`, explain(error));
      return [];
    }
  });
  const classes = await classesIn(path, contents);
  return {
    games,
    isBackup: true,
    isDamaged,
    classes: classes && { ...classes, find: contents.read },
  };
}

/** The files beside the index. A backup that was unzipped and zipped again may be in a folder. */
function besideIndex(entries: Entry[] = []): Map<string, Entry> {
  const [index, another] = entries.filter(({ name }) => INDEX.test(name));
  // To open one of several would leave the others out unnoticed. The author is told to unpack them.
  if (!index || another) return new Map();
  const folder = index.name.slice(0, -BACKUP_INDEX.length);
  const inFolder = entries.filter(({ name }) => name.startsWith(folder));
  return new Map(inFolder.map((entry) => [entry.name.slice(folder.length), entry]));
}

/**
 * Nothing if this is some other zip. What one way of reading it cannot find, the other may.
 * @param list Gives the zip's own list of its files, or nothing if that is damaged.
 */
export async function openBackupZip(
  { path, blob }: Source,
  list: () => Promise<Entry[] | undefined>,
): Promise<Reopened | undefined> {
  const most = blob.size + MAX_TEXT_BYTES;
  const scanned = once((): Promise<Scan> => scanZip(blob, most));
  const listed = once(async () => {
    const entries = besideIndex(await list());
    checkSize(
      [...entries.values()].reduce((sum, { size }) => sum + size, 0),
      most,
    );
    return entries;
  });
  const startsAsOne = (await blob.slice(30, 30 + BACKUP_INDEX.length).text()) === BACKUP_INDEX;
  const scansFirst = startsAsOne || !(await list());
  if (!scansFirst && !(await listed()).size) return undefined;

  const byScan: Contents['read'] = async (name) => (await scanned()).read(name);
  const byList: Contents['read'] = (name) =>
    listed()
      .then((entries) => entries.get(name)?.read())
      .catch(() => undefined);
  const [first, second] = scansFirst ? [byScan, byList] : [byList, byScan];
  const contents: Contents = {
    names: async () => (scansFirst ? (await scanned()).names : [...(await listed()).keys()]),
    read: async (name) => (await first(name)) ?? second(name),
    remains: async () => (await scanned()).remains(BACKUP_INDEX),
  };
  const backup = await open(path, contents, startsAsOne);
  if (!backup || (await endsAsZip(blob)) || (await list().catch(() => undefined))) return backup;
  news.notice(path, t('backupCut'));
  return { ...backup, isDamaged: true };
}

/** An unzipped backup. Its files may have been chosen without their folders. */
export function openBackupFolder(index: Source, beside: Source[]): Promise<Reopened | undefined> {
  checkSize(index.blob.size, MAX_TEXT_BYTES);
  const folder = index.path.slice(0, -BACKUP_INDEX.length);
  const find = finder(beside);
  const contents: Contents = {
    names: async () => beside.flatMap(({ path }) => [fileName(path), `games/${fileName(path)}`]),
    async read(name) {
      const file = find(folder + name);
      return file && bytesOf(file.blob).catch(() => undefined);
    },
  };
  return open(index.path, contents, false);
}
