// Builds lib/ (ES modules), dist/ (classic scripts) and site/ (the demo, the maker and the player).
import { rmSync } from 'node:fs';
import { writeLicences } from './licences.mjs';
import { run } from './run.mjs';
import { writeSite } from './site.mjs';
import { writeTemmlStyles } from './temml-styles.mjs';
import { writeTravelShapes } from './travel-shapes.mjs';
import { writeWordPressPlugin } from './wordpress.mjs';

for (const folder of ['lib', 'dist', 'site']) rmSync(folder, { recursive: true, force: true });

await writeTravelShapes();
writeTemmlStyles();
run('tsc');
run('rollup --config --silent --failAfterWarnings');
writeLicences();
writeWordPressPlugin();
writeSite();
