import { strToU8, zipSync, type Zippable } from 'fflate';
import { blobOf } from '../store/media.js';
import { refusal } from '../words/index.js';

export type Files = Record<string, string | Uint8Array>;

/** Each under its address. `lost` is told of one that cannot be read. Without it, that throws. */
export async function mediaFiles(
  addresses: Iterable<string>,
  lost?: (address: string) => void,
): Promise<Files> {
  const files: Files = {};
  for (const address of addresses) {
    const bytes = await (await blobOf(address))?.arrayBuffer().catch(() => undefined);
    if (bytes) files[address] = new Uint8Array(bytes);
    else if (lost) lost(address);
    else throw refusal('mediaLost');
  }
  return files;
}

export function zip(name: string, files: Files, folder = ''): File {
  const entries: Zippable = {};
  for (const [path, data] of Object.entries(files)) {
    // Pictures and sounds are packed already.
    entries[folder + path] = typeof data === 'string' ? strToU8(data) : [data, { level: 0 }];
  }
  return new File([zipSync(entries) as BlobPart], name, { type: 'application/zip' });
}
