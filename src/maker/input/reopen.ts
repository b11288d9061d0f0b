// The maker's own files: its downloads, and backups of the library.
import { embeddedIn, jsonIn } from '../../player/index.js';
import type { Entry } from '../../readers/archive/zip.js';
import { bytesOf, type Bytes } from '../bytes.js';
import { once } from '../cache.js';
import { loadPart } from '../parts.js';
import { BACKUP_INDEX, parse } from '../store/backup.js';
import { FORMAT } from '../store/record.js';
import { refusal } from '../words/index.js';
import { checkSize, type Source } from './files.js';
import { finder } from './missing.js';
import { openBackupFolder, openBackupZip } from './restore.js';
import { readGame, type Reopened } from './taking.js';

const OWN_ENTRY = /^([^/]+\/)?(index\.html|media\/[^/]+)$/;

/** The page is only searched as text: nothing in it runs. */
async function openPage(page: Source, beside: Source[]): Promise<Reopened | undefined> {
  checkSize(page.blob.size);
  const html = await page.blob.text();
  const json = jsonIn(html, FORMAT);
  if (json === undefined) return undefined;
  const inside = embeddedIn(html);
  const findBeside = finder(beside);
  const find = async (address: string): Promise<string | Bytes | undefined> => {
    const blob = findBeside(address)?.blob;
    return inside.get(address) ?? (blob && (await bytesOf(blob)));
  };
  // A stranger's link would have her upload the game to where he can read it.
  const project = { ...readGame(parse(json)), link: undefined };
  return { games: [{ project, find }], isBackup: false };
}

async function openDownloadZip(all: Entry[]): Promise<Reopened | undefined> {
  const entries = all.filter(({ name }) => OWN_ENTRY.test(name));
  checkSize(entries.reduce((sum, { size }) => sum + size, 0));
  const files: Source[] = [];
  for (const { name, read } of entries) {
    const data = await read().catch(() => undefined);
    // A damaged picture is left out here, and is named when its game is taken in.
    if (data) files.push({ path: name, blob: new Blob([data]) });
    else if (name.endsWith('index.html')) throw refusal('gameDamaged');
  }
  const page = files.find(({ path }) => path.endsWith('index.html'));
  return page && openPage(page, files);
}

/** Nothing for a damaged zip. The deck reader has its turn next, and says what is wrong with it. */
async function entriesOf(zip: Blob): Promise<Entry[] | undefined> {
  const { listZip } = await loadPart('archive', import('../../readers/archive/zip.js'));
  return listZip(zip).catch(() => undefined);
}

async function openZip(zip: Source): Promise<Reopened | undefined> {
  const list = once(() => entriesOf(zip.blob));
  const backup = await openBackupZip(zip, list);
  if (backup) return backup;
  checkSize(zip.blob.size);
  return openDownloadZip((await list()) ?? []);
}

export const mayHoldGames = ({ path }: Source): boolean =>
  /\.(html?|zip)$/i.test(path) || path.split('/').pop() === BACKUP_INDEX;

/** Nothing if this is some other file. An unzipped one has its media `beside` it. */
export function reopen(source: Source, beside: Source[]): Promise<Reopened | undefined> {
  if (/zip$/i.test(source.path)) return openZip(source);
  return /json$/i.test(source.path) ? openBackupFolder(source, beside) : openPage(source, beside);
}
