// Builds lib/ (ES modules), dist/ (classic scripts), site/ (the demo, the docs, the maker and the
// player) with a zip of it, and server/ (the relay, with a copy of the site).
import { rmSync } from 'node:fs';
import { rollup } from 'rollup';
import bundles from '../rollup.config.mjs';
import { writeEditorData } from './editors.mjs';
import { writeLicences } from './licences.mjs';
import { writeManual } from './manual/index.mjs';
import { writeOffline } from './offline.mjs';
import { runAside } from './run.mjs';
import { writeServer } from './server.mjs';
import { writeSite } from './site.mjs';
import { writeSiteZip } from './site-zip.mjs';
import { OUTPUTS, versionOfSources, writeStamp } from './stamp.mjs';
import { writeWordPressPlugin } from './wordpress.mjs';

function onwarn({ code, id, message }) {
  // The entries for frameworks hold only types.
  if (code === 'EMPTY_BUNDLE') return;
  if (code === 'INVALID_ANNOTATION' && id.includes('node_modules')) return;
  throw new Error(message);
}

const sources = versionOfSources();
for (const output of OUTPUTS) rmSync(output, { recursive: true, force: true });

// On another core. `npm run types` does the checking.
const declarations = runAside('tsc --emitDeclarationOnly --noCheck');
for (const { output, ...input } of bundles) {
  const bundle = await rollup({ ...input, onwarn, cache: false });
  for (const each of [output].flat()) await bundle.write(each);
}
writeEditorData();
writeLicences('dist');
await writeWordPressPlugin();
await writeManual();
writeSite();
writeOffline('site');

// These copy site/, so it must be whole by now.
await writeServer();
writeSiteZip();

await declarations;
writeStamp(sources);
