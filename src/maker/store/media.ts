// Pictures and sounds. Each is held once, under a name that its content gives it.
import { mediaType } from '../../readers/index.js';
import { hashOf } from '../hash.js';
import { refusal } from '../words/index.js';
import { readMedia } from './database.js';

/** The file endings that are not just the second half of their type. */
const ENDINGS = new Map(Object.entries({ jpeg: 'jpg', mpeg: 'mp3', mp4: 'm4a', webm: 'weba' }));

const blobs = new Map<string, Blob>();
const urls = new Map<string, string>();

/** What no stored game holds yet. It is written with the first that does. */
export const unsavedMedia = new Set<string>();

/** Gives the address. */
export async function addMedia(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [, subtype = 'bin'] = /\/(?:x-)?([a-z\d]+)/i.exec(file.type) ?? [];
  const address = `media/${hashOf(bytes, 24)}.${ENDINGS.get(subtype) ?? subtype}`;
  // A copy, since a file on the disk may change or go.
  const blob = new Blob([bytes], { type: mediaType(address) ?? file.type });
  blobs.set(address, blob);
  unsavedMedia.add(address);
  return address;
}

export async function blobOf(address: string): Promise<Blob | undefined> {
  const blob = blobs.get(address) ?? (await readMedia(address).catch(() => undefined));
  if (blob) blobs.set(address, blob);
  return blob;
}

/** Throws if the browser has lost one. */
export async function heldBlob(address: string): Promise<Blob> {
  const blob = await blobOf(address);
  if (!blob) throw refusal('mediaLost');
  return blob;
}

/** Those of these that this tab has in hand. */
export const heldBlobs = (addresses: Set<string>): Map<string, Blob> =>
  new Map([...blobs].filter(([address]) => addresses.has(address)));

/** An address that the page can load, if it has been asked for before. */
export const knownUrl = (address: string): string | undefined => urls.get(address);

export async function urlOf(address: string): Promise<string | undefined> {
  const blob = await blobOf(address);
  if (blob && !urls.has(address)) urls.set(address, URL.createObjectURL(blob));
  return urls.get(address);
}
