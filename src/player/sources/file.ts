// Opens a one-file game, for a device that runs no script in a file.
import { base64 } from '@scure/base';
import { FILE } from '../formats/fragment.js';
import { embeddedIn, jsonIn } from '../formats/page.js';
import { isHarmless, readHandout } from '../formats/stranger.js';
import { HANDOUT_ID } from '../handout.js';
import { Media, type Mishap } from '../media.js';
import type { Source } from '../source.js';

export type FileFailure = 'fileOther' | 'fileDamaged' | 'fileEarly' | 'fileTooLarge';

function blobOf(data = ''): Blob | Mishap {
  const [start, type = ''] = /^data:([^;]+);base64,/.exec(data) ?? [];
  try {
    const bytes = base64.decode(data.slice(start!.length));
    return isHarmless(type) ? new Blob([bytes as BlobPart], { type }) : 'gone';
  } catch {
    return 'gone';
  }
}

export function readPage(page: string): Source | FileFailure {
  const json = jsonIn(page, HANDOUT_ID);
  if (json === undefined) {
    if (/<div id="pairs">/.test(page)) return 'fileDamaged';
    return jsonIn(page, 'memory-game-maker') ? 'fileEarly' : 'fileOther';
  }
  let handout: ReturnType<typeof readHandout> = 'damaged';
  try {
    handout = readHandout(JSON.parse(json).handout);
  } catch {
    // It is cut short.
  }
  if (typeof handout === 'string') return 'fileDamaged';
  const embedded = embeddedIn(page);
  const media = new Media(async (address) => blobOf(embedded.get(address)));
  return { handout, fragment: FILE, media };
}
