// Builds lib/ (ES modules), dist/ (classic scripts), site/ (the demo, the maker and the player)
// and server/ (the relay, with a copy of the site).
import { rmSync } from 'node:fs';
import { rollup } from 'rollup';
import bundles from '../rollup.config.mjs';
import { writeLicences } from './licences.mjs';
import { writeOffline } from './offline.mjs';
import { run } from './run.mjs';
import { writeServer } from './server.mjs';
import { writeSite } from './site.mjs';
import { writeWordPressPlugin } from './wordpress.mjs';

function onwarn({ code, id, message }) {
  // The entries for React and Vue hold only types.
  if (code === 'EMPTY_BUNDLE') return;
  if (code === 'INVALID_ANNOTATION' && id.includes('node_modules')) return;
  throw new Error(message);
}

for (const folder of ['lib', 'dist', 'site', 'server'])
  rmSync(folder, { recursive: true, force: true });

// `npm run types` does the checking.
run('tsc --emitDeclarationOnly --noCheck');
for (const { output, ...input } of bundles) {
  const bundle = await rollup({ ...input, onwarn });
  for (const each of [output].flat()) await bundle.write(each);
}
writeLicences('dist');
await writeWordPressPlugin();
writeSite();
writeOffline('site');
await writeServer();
