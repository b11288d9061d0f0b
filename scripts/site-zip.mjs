// The static site as one file to upload.
import { readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { namesIn } from './sources.mjs';
import { SITE_ZIP } from './stamp.mjs';

/** Unpacked in the wrong place, loose files would replace a school's own index.html. */
const FOLDER = 'memory-game';

export function writeSiteZip() {
  const files = namesIn('site').map((name) => [`${FOLDER}/${name}`, readFileSync(`site/${name}`)]);
  // The files bear today's date. With a fixed one, a host would call an upgraded page unchanged.
  writeFileSync(SITE_ZIP, zipSync(Object.fromEntries(files), { level: 1 }));
}
