// Splits a classic script into itself and its packs. The source says which pack ships a module,
// where it imports it: { pack: 'classroom', load: () => import('./timer/index.js') }.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { filesIn } from './sources.mjs';

const sources = filesIn('src', /\.ts$/).map((file) => [resolve(file), readFileSync(file, 'utf8')]);

const PACKED = /pack: '([\w-]+)',\s+load: \(\) => import\('(.+?)\.js'\)/g;

/** The pack of each module that is imported on demand. */
const packOf = new Map([
  ...sources.flatMap(([file, text]) =>
    [...text.matchAll(PACKED)].map(([, pack, path]) => [join(dirname(file), `${path}.ts`), pack]),
  ),
  ...filesIn('src/languages', /^[a-z]{2}\.ts$/).map((file) => [
    resolve(file),
    `lang-${basename(file, '.ts')}`,
  ]),
]);

/** A pack knows the main script's parts by minified names, so it fits only its own build. */
const hash = createHash('sha256').update(readFileSync('package-lock.json'));
for (const [, text] of sources) hash.update(text);
const BUILD = `pack${hash.digest('hex').slice(0, 6)}`;

/** @param loader A module of `src/entries/` that says how a pack is added. */
const loaderCode = (loader) =>
  buildSync({
    entryPoints: [`src/entries/${loader}.ts`],
    bundle: true,
    format: 'esm',
    define: { BUILD: JSON.stringify(BUILD) },
    write: false,
  }).outputFiles[0].text.replace(/^export \{\s*(\w+)[^}]*\};/m, 'return $1;');

/** Each pack of pictures gets its own copy of this, which holds no state. */
const SHAPE = resolve('src/art/shape.ts');

/** What the script shares goes into a list, which spares it a name for each. */
function listExports(script, names) {
  const values = {};
  const rest = script.replace(/^exports\.([\w$]+) = (.+);$/gm, (_, name, value) => {
    values[name] = value;
    return '';
  });
  if (!names.every((name) => values[name])) throw new Error('An export was not found.');
  return names.length ? `${rest}exports.push(${names.map((name) => values[name])});` : rest;
}

function takeFromList(pack, names) {
  const [, script] = /^const ([\w$]+) = require\(/m.exec(pack) ?? [];
  if (!script) return pack;
  const member = new RegExp(`(?<![\\w$])${script.replaceAll('$', '\\$')}\\.([\\w$]+)`, 'g');
  return pack.replace(member, (text, name) =>
    names.includes(name) ? `${script}[${names.indexOf(name)}]` : text,
  );
}

/** The source writes each language's import out, for bundlers. Here a loop does. */
const LANGUAGE_TABLE = /\{(\s+[a-z]{2}: \(\) => addPack\('lang-[a-z]{2}'\),?)+\s+\}/;

function loopOverLanguages(table) {
  const codes = table.match(/(?<=lang-)[a-z]{2}/g).join(' ');
  return `Object.fromEntries('${codes}'.split(' ').map((code) => [code, () => addPack('lang-' + code)]))`;
}

/** The source names a module's pack, and then imports it. Here one call does both. */
const PACK_ROW =
  /pack: "([\w-]+)",\s+load: \(\) => addPack\('\1'\)(?:\.then\(n => n\.([\w$]+)\))?(?=[,\s])/g;
const PACKED_HELPER = `const packed = (pack, member) =>
  ({ pack, load: () => addPack(pack).then((all) => (member ? all[member] : all)) });`;

const common = (loader = 'add-pack') => ({
  renderDynamicImport: () => ({ left: 'addPack(', right: ')' }),
  renderChunk(chunk, { isEntry }, _, { chunks }) {
    const { exports } = Object.values(chunks).find((each) => each.isEntry);
    const listed = isEntry ? listExports(chunk, exports) : takeFromList(chunk, exports);
    const code = listed
      .replace(/addPack\('\.\/(?:packs\/)?(.+?)\.js'\)/g, "addPack('$1')")
      .replace(LANGUAGE_TABLE, loopOverLanguages)
      .replace(PACK_ROW, (row, pack, member = '') =>
        isEntry ? `...packed('${pack}', '${member}')` : row,
      );
    return isEntry
      ? `((exports) => { "use strict"; const addPack = (() => { ${loaderCode(loader)} })(); ${PACKED_HELPER} ${code} })([]);`
      : `document.currentScript.${BUILD} = (exports, require, addPack) => { "use strict"; ${code} };`;
  },
});

/** For the script whose build writes the packs. They get what they share with it from it. */
export const writingPacks = (entry, loader) => ({
  ...common(loader),
  name: 'writing-packs',
  resolveId: (source, importer) =>
    importer && resolve(dirname(importer), source) === SHAPE.replace(/ts$/, 'js')
      ? join(dirname(importer), 'shape.copy.ts')
      : null,
  load: (id) => (id.endsWith('shape.copy.ts') ? readFileSync(SHAPE, 'utf8') : null),
  outputOptions(options) {
    // The script comes first, so it takes every module that it needs itself.
    const manualChunks = { script: [resolve(entry)] };
    for (const [module, pack] of packOf) (manualChunks[pack] ??= []).push(module);
    return { ...options, manualChunks, chunkFileNames: 'packs/[name].js' };
  },
  generateBundle(_, bundle) {
    for (const { fileName, imports } of Object.values(bundle)) {
      const other = imports.find((file) => !bundle[file].isEntry);
      if (other) this.error(`${fileName} needs ${other}. Packs must load side by side.`);
    }
  },
});

/** For a script that only uses those packs. */
export const usingPacks = () => ({
  ...common(),
  name: 'using-packs',
  resolveDynamicImport(source, importer) {
    const pack = packOf.get(resolve(dirname(importer), source.replace(/js$/, 'ts')));
    return { id: `./packs/${pack}.js`, external: 'absolute' };
  },
});
