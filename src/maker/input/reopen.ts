import { MAX_PAIRS } from '../../memory/authoring.js';
import { listZip } from '../../readers/archive.js';
import { mediaType } from '../../readers/index.js';
import { isDataUrl, toDataUrl } from '../data-url.js';
import { isMissing, listMedia, mapMedia, MISSING, type Project } from '../project.js';
import { FORMAT, fromRecord } from '../store/record.js';
import { fileSize } from '../words.js';
import type { Source } from './files.js';
import { finder } from './missing.js';

const MAX_BYTES = 100e6;
const RECORD = new RegExp(`<script type="application/json" id="${FORMAT}">([^<]*)`);
const OWN_ENTRY = /^([^/]+\/)?(index\.html|media\/[^/]+)$/;
const REFUSALS = {
  newer: 'This game comes from a newer maker. Open it in the maker that made it.',
  damaged: 'This game is damaged. Try another copy of the file.',
};

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new Error(`This file is over ${fileSize(MAX_BYTES)}. Use a smaller one.`);
}

/** The page and the media of a zip, if it is laid out like one of the maker's. */
function unpack(bytes: Uint8Array): Source[] {
  // The deck reader has its turn next, and says what is wrong with any other archive.
  const entries = (listZip(bytes) ?? []).filter(({ name }) => OWN_ENTRY.test(name));
  checkSize(entries.reduce((sum, { size }) => sum + size, 0));
  // A damaged picture is left out here, and so shows as missing.
  return entries.flatMap((entry) => {
    const data = entry.read();
    return data ? { path: entry.name, blob: new Blob([data]) } : [];
  });
}

function parse(json: string): ReturnType<typeof fromRecord> {
  try {
    return fromRecord(JSON.parse(json));
  } catch {
    return 'damaged';
  }
}

/** The page is only searched as text: nothing in it runs, and nothing it names is fetched. */
async function openPage(page: Source, beside: Source[]): Promise<Project | undefined> {
  const json = RECORD.exec(await page.blob.text())?.[1];
  if (json === undefined) return undefined;
  const game = parse(json);
  if (typeof game === 'string') throw new Error(REFUSALS[game]);
  if (game.rows.length > MAX_PAIRS) throw new Error(REFUSALS.damaged);

  const find = finder(beside);
  const found = new Map<string, string>();
  for (const [address, medium] of listMedia(game.rows)) {
    if (isDataUrl(address) || isMissing(address)) continue;
    const file = find(address);
    const type = mediaType(address) ?? `${medium}/${/\.(\w+)$/.exec(address)?.[1]}`;
    found.set(address, file ? await toDataUrl(file.blob, type) : MISSING + address);
  }
  return { ...game, rows: mapMedia(game.rows, (address) => found.get(address) ?? address) };
}

/** The game in one of the maker's downloads, or nothing if this is some other file. */
export async function reopen(source: Source, beside: Source[]): Promise<Project | undefined> {
  if (!/\.(html?|zip)$/i.test(source.path)) return undefined;
  checkSize(source.blob.size);
  if (!/zip$/i.test(source.path)) return openPage(source, beside);
  const files = unpack(new Uint8Array(await source.blob.arrayBuffer()));
  const page = files.find(({ path }) => path.endsWith('index.html'));
  return page && openPage(page, files);
}
