import { boardForPairs, MAX_TILES, type DeckFile } from '../../memory/authoring.js';
import * as archive from '../../readers/archive.js';
import { readDeck } from '../../readers/index.js';
import * as office from '../../readers/office/index.js';
import type { Source } from './files.js';
import { checkSize } from './reopen.js';

/** Among many files only these are read as lists: a folder of photos holds all sorts. */
export const isList = ({ path }: Source): boolean =>
  /\.(csv|tsv|txt|json|h5p|zip|xlsx|ods|docx)$/i.test(path);

/** Reads any file that the game's `src` reads. Names of pictures and sounds stay as written. */
export async function readList({ path, blob }: Source): Promise<DeckFile> {
  if (/\.html?$/i.test(path)) {
    throw new Error(
      'This page holds no game from the maker. Copy its list and paste that instead.',
    );
  }
  if (blob.type.startsWith('video/')) throw new Error('A tile cannot show a video. Use a photo.');
  checkSize(blob.size);
  return readDeck(new Uint8Array(await blob.arrayBuffer()), {
    loadArchive: async () => archive,
    loadOffice: async () => office,
    lang: navigator.language,
  });
}

/** Addresses whose bytes are already in the browser. */
export const isLocal = (address: string): boolean => /^(blob|data):/i.test(address);

/** The `size` that the game itself would give a file that asks for so many pairs. */
export function sizeFor(pairs: number): string {
  const { columns, rows } = boardForPairs(Math.min(pairs, MAX_TILES / 2));
  return `${columns}x${rows}`;
}
