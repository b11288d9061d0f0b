import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { namesIn, versionOf } from './sources.mjs';

const SOURCE = 'src/wordpress/plugin';

/** Zips the plugin, with the classic scripts and their packs from dist/ inside. */
export async function writeWordPressPlugin() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { ENDINGS } = await import('../lib/readers/formats.js');
  const elements = await import('../lib/elements.js');
  const attributesOf = (name) => elements[name].observedAttributes;
  // Any option may be stored as `true`, which is an attribute with no value.
  const blockAttributes = Object.fromEntries(
    attributesOf('MemoryGame').map((name) => [name, { type: ['string', 'boolean'] }]),
  );
  const files = {};

  for (const file of namesIn(SOURCE)) files[file] = readFileSync(join(SOURCE, file));
  for (const file of namesIn('dist').filter((file) => /\.(js|txt)$/.test(file))) {
    files[`dist/${file}`] = readFileSync(join('dist', file));
  }
  // Not minified, so that WordPress's tools can find the text to translate.
  files['block/editor.js'] = buildSync({
    entryPoints: ['src/wordpress/editor/index.tsx'],
    bundle: true,
    target: 'es2022',
    // To import the table of formats would bring in every reader.
    define: { DECK_TYPES: JSON.stringify([...new Set(Object.values(ENDINGS))]) },
    write: false,
  }).outputFiles[0].contents;

  // A cache must not keep a script past an upgrade, whether or not the plugin's version changed.
  for (const file of namesIn(SOURCE)) {
    const text = `${files[file]}`
      .replaceAll('{{version}}', version)
      .replace('"{{block attributes}}"', JSON.stringify(blockAttributes))
      .replace(/{{attributes of (\w+)}}/g, (_, name) => attributesOf(name).join(' '))
      .replace(/{{version of (.+?)}}/g, (_, path) => `${version}-${versionOf(files[path])}`);
    files[file] = Buffer.from(text);
  }

  // With a fixed date, the same source gives the same bytes.
  const zip = zipSync({ 'memory-game-element': files }, { level: 9, mtime: '2020-01-01T12:00' });
  writeFileSync('dist/memory-game-wordpress.zip', zip);
}
