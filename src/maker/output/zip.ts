import { strToU8, zipSync, type Zippable } from 'fflate';
import { blobOf } from '../store/media.js';
import { refusal } from '../words/index.js';

export type Files = Record<string, string | Uint8Array>;

/** Throws if the browser has lost one. */
export async function heldBlob(address: string): Promise<Blob> {
  const blob = await blobOf(address);
  if (!blob) throw refusal('mediaLost');
  return blob;
}

/** Each under its address. One that the browser has lost is left out if `isOptional`. */
export async function mediaFiles(addresses: Iterable<string>, isOptional = false): Promise<Files> {
  const files: Files = {};
  for (const address of addresses) {
    const blob = await (isOptional ? blobOf : heldBlob)(address);
    if (blob) files[address] = new Uint8Array(await blob.arrayBuffer());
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
