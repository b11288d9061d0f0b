import { mediaType } from '../../readers/index.js';
import type { Card } from '../project.js';
import { addMedia } from '../store/media.js';
import { fileSize, refusal } from '../words/index.js';

const MAX_BYTES = 2e6;

/** A sound, unchanged, once it is known to play. */
export async function readSound(file: Blob, name: string): Promise<Card> {
  if (file.size > MAX_BYTES) throw refusal('soundOver', { size: fileSize(MAX_BYTES) });
  try {
    await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await file.arrayBuffer());
  } catch {
    throw refusal('soundBad');
  }
  // Systems disagree on the type of a file, so the name decides where it can.
  const type = [mediaType(name), file.type].find((type) => /^audio\/[\w-]+$/.test(type ?? ''));
  return { audio: await addMedia(new Blob([file], { type: type ?? 'audio/mpeg' })) };
}
