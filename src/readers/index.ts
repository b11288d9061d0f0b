import type { DeckFile } from '../memory/deck/types.js';
import { toProblem } from '../shared/bug.js';
import { decode } from './decode.js';
import type { Content } from './h5p.js';
import { parseJson, readJson } from './json.js';
import { checkStart, isZip, refuseMarkup, refuseOldOffice } from './kinds.js';
import { locateFrom } from './media.js';
import { problem, type Warn, Warnings } from './problems.js';
import { readList } from './list/index.js';
import { type Archive, readZip } from './zip.js';

export { mediaType } from './media.js';
export type { Archive };

function readText(
  bytes: Uint8Array,
  base: string | undefined,
  warn: Warn,
  tilesEach: number,
): Content {
  refuseOldOffice(bytes);
  // Text copied from a chat or a README comes in a Markdown fence. Its lines stay, as empty rows.
  const text = decode(bytes).replace(/^```\w* *$/gm, '');
  refuseMarkup(text);
  const json = parseJson(text);
  const locate = locateFrom(base, warn);
  return json ? readJson(json, locate, warn, tilesEach) : readList(text, locate, warn, tilesEach);
}

async function read(
  bytes: Uint8Array,
  base: string | undefined,
  loadArchive: () => Promise<Archive>,
  tilesEach: number,
): Promise<DeckFile> {
  checkStart(bytes, bytes.length);
  const warnings = new Warnings();
  const content = isZip(bytes)
    ? readZip(bytes, await loadArchive(), warnings.add)
    : readText(bytes, base, warnings.add, tilesEach);
  if (content.pairs.length) return { ...content, warnings: warnings.list };

  content.release?.();
  // Where pictures could not be used, that says more than "no pairs".
  throw warnings.list.find(({ code }) => code.startsWith('media')) ?? problem('fileEmpty');
}

/**
 * Reads a deck file, whose kind is told by its content. Rejects with a Problem.
 * @param base What pictures and sounds are relative to. Without it, they stay as written.
 * @param loadArchive Called only for a zip archive.
 * @param tilesEach 3 reads a third column as a third tile, and not as the note.
 */
export async function readDeck(
  bytes: Uint8Array,
  base: string | undefined,
  loadArchive: () => Promise<Archive>,
  tilesEach = 2,
): Promise<DeckFile> {
  try {
    return await read(bytes, base, loadArchive, tilesEach);
  } catch (error) {
    throw toProblem(error);
  }
}
