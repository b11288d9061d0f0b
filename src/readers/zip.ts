import type * as ArchivePack from './archive.js';
import { decode } from './decode.js';
import { type Content, fieldsOf, readH5p } from './h5p.js';
import { checkArchiveSize, checkTextSize } from './kinds.js';
import { type Locate, locateFrom, mediaType } from './media.js';
import { type Code, problem, shorten, type Warn } from './problems.js';

export type Archive = typeof ArchivePack;
type Entry = ArchivePack.Entry;

/** Other formats that are zip archives, by a file that each holds. */
const OTHER_FORMATS: [RegExp, Code][] = [
  [/^xl\/workbook\./, 'fileWorkbook'],
  [/^index\/(tables\/|calculationengine)|\.numbers\//, 'fileWorkbook'],
  [/^collection\.anki2/, 'fileAnkiPackage'],
  [/^(word|ppt)\//, 'fileDocument'],
];

/** Archives made on Windows or a Mac differ from content.json in slashes, accents and case. */
const keyOf = (path: string): string =>
  path
    .slice(0, 1000)
    .replace(/\\/g, '/')
    .replace(/^\.?\//, '')
    .normalize()
    .toLowerCase();

function unpack(entry: Entry | undefined): Uint8Array<ArrayBuffer> {
  if (entry?.locked) throw problem('archiveLocked');
  const bytes = entry?.read();
  if (!bytes) throw problem('archiveDamaged');
  return bytes;
}

function unpackText(entry: Entry | undefined): string {
  checkTextSize(entry?.size ?? 0);
  return decode(unpack(entry));
}

function unpackJson(entry: Entry | undefined): Record<string, unknown> {
  const text = unpackText(entry);
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    throw problem('archiveDamaged');
  }
}

function whatElse(files: Map<string, Entry>): Code {
  // OpenDocument names its kind in a file.
  const type = files.has('mimetype') && unpackText(files.get('mimetype'));
  if (type) return type.includes('spreadsheet') ? 'fileWorkbook' : 'fileDocument';
  const names = [...files.keys()];
  const format = OTHER_FORMATS.find(([mark]) => names.some((name) => mark.test(name)));
  return format?.[1] ?? 'archiveOther';
}

function base64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  }
  return btoa(binary);
}

function addressOf(entry: Entry, type: string): string {
  const bytes = unpack(entry);
  // A blob has the page's origin, so an SVG opened in its own tab could run scripts as the site.
  if (type === 'image/svg+xml') return `data:${type};base64,${base64(bytes)}`;
  // The path stays the same from visit to visit, which lets a saved game know its deck.
  return `${URL.createObjectURL(new Blob([bytes], { type }))}#${encodeURI(entry.name)}`;
}

/** Reads an .h5p file. Only the files that the game uses are unpacked. */
export function readZip(bytes: Uint8Array, { listZip }: Archive, warn: Warn): Content {
  const entries = listZip(bytes);
  if (!entries) throw problem('archiveDamaged');
  const files = new Map(entries.map((entry) => [keyOf(entry.name), entry]));

  // A game that was unpacked and zipped again may lie one folder down.
  const manifest = ['h5p.json', ...files.keys()].find(
    (name) => files.has(name) && /^([^/]+\/)?h5p\.json$/.test(name),
  );
  if (!manifest) throw problem(whatElse(files));
  checkArchiveSize(entries.reduce((sum, { size }) => sum + size, 0));

  const type = unpackJson(files.get(manifest)).mainLibrary;
  if (typeof type !== 'string') throw problem('archiveDamaged');
  if (type !== 'H5P.MemoryGame') throw problem('h5pOtherType', { type: shorten(type) });

  const folder = manifest.replace(/h5p\.json$/, 'content/');
  const urls = new Map<Entry, string>();
  const locateOutside = locateFrom(undefined, warn);
  const locate: Locate = (address) => {
    if (/^\w+:/.test(address)) return locateOutside(address);
    const entry = files.get(folder + keyOf(address));
    const type = mediaType(address);
    if (!entry || !type) return void warn('mediaMissing', { address: shorten(address) });
    if (!urls.has(entry)) urls.set(entry, addressOf(entry, type));
    return urls.get(entry);
  };
  const release = (): void => urls.forEach((url) => URL.revokeObjectURL(url.split('#')[0]!));

  try {
    return { ...readH5p(unpackJson(files.get(`${folder}content.json`)), locate, warn), release };
  } catch (error) {
    release();
    throw error;
  }
}
