import { mediaType } from '../../readers/index.js';
import { toDataUrl } from '../data-url.js';
import { fileSize } from '../words.js';

const MAX_BYTES = 2e6;

/** A sound, unchanged, once it is known to play. */
export async function readSound(file: Blob, name: string): Promise<string> {
  if (file.size > MAX_BYTES) {
    throw new Error(
      `A sound may be ${fileSize(MAX_BYTES)} at most. Shorten it, or save it as MP3.`,
    );
  }
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await file.arrayBuffer());
  } catch {
    throw new Error('This browser cannot play this sound. Save it as MP3 and add it again.');
  }
  // Systems disagree on the type of a file, so the name decides where it can.
  const type = [mediaType(name), file.type].find((type) => /^audio\/[\w-]+$/.test(type ?? ''));
  return toDataUrl(file, type ?? 'audio/mpeg');
}
