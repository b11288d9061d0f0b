import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import commonjs from '@rollup/plugin-commonjs';
import dynamicImportVars from '@rollup/plugin-dynamic-import-vars';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { Features } from 'lightningcss';
import { minify } from 'oxc-minify';
import esbuild from 'rollup-plugin-esbuild';
import { chunkName, packList, withPacks } from './scripts/classic.mjs';
import { listPackages } from './scripts/licences.mjs';

const { exports, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Spares a plugin the parsing of files that hold nothing for it. */
const onlyWith = (code, plugin) => ({
  ...plugin,
  transform: { filter: { code }, handler: plugin.transform.handler ?? plugin.transform },
});

/** Our `./a.js` is always `./a.ts`. The general resolver asks the disk dozens of times to learn that. */
const ownModules = {
  name: 'own-modules',
  resolveId(path, importer) {
    if (!importer?.startsWith(resolve('src')) || !/^\..*\.js$/.test(path)) return null;
    const id = resolve(dirname(importer), path.replace(/js$/, 'ts'));
    // As `sideEffects` in package.json says.
    return { id, moduleSideEffects: dirname(id) === resolve('src/entries') };
  },
};

const compile = () => [
  ownModules,
  nodeResolve({ browser: true, extensions: ['.ts', '.js'] }),
  json({ namedExports: false }),
  // Its own resolver would pass over a package's files for browsers.
  { ...esbuild({ target: 'es2022', sourceMap: false }), resolveId: undefined },
  onlyWith(/import\(\s*`/, dynamicImportVars({ errorWhenNoFilesFound: true })),
];

const literals = minifyLiterals({
  include: 'src/**',
  failOnError: true,
  options: {
    generateSourceMap: false,
    minifyOptions: {
      // The defaults corrupt SVG, drop spaces between words, and drop an empty `lang`.
      keepClosingSlash: true,
      conservativeCollapse: true,
      removeEmptyAttributes: false,
      // With an old target, fallbacks are kept. Nothing is to be rewritten for it.
      minifyCSS: {
        targets: { safari: 15 << 16 },
        exclude: Object.values(Features).reduce((all, feature) => all | feature),
      },
    },
  },
});

const minifier = {
  name: 'oxc-minify',
  async renderChunk(source, { fileName }, { format }) {
    const { code, errors } = await minify(fileName, source, {
      module: format === 'es',
      compress: { target: 'safari15.4' },
      codegen: { asciiOnly: true },
    });
    if (errors.length) this.error(errors[0].message);
    // The semicolon ends whatever a site has joined on before.
    return `;/*! See LICENSES.txt */\n${code}`;
  },
};

/** ASCII survives a page in any encoding. The minifier leaves tagged templates alone. */
const ascii = {
  name: 'ascii',
  renderChunk: (code) =>
    code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, 0)}`),
};

/** zip.js asks for its own address, which a pack does not have. Only its workers would need it. */
const zipAddress = {
  name: 'zip-address',
  // Replaced any later, it would still make Rollup ask the loader for a pack named `module`.
  transform: {
    filter: { id: /@zip\.js/, code: 'import.meta.url' },
    handler: (code) => code.replaceAll('import.meta.url', 'undefined'),
  },
};

const bundle = (input, ...outputs) => ({
  input,
  preserveEntrySignatures: false,
  plugins: [
    onlyWith(/\b(html|svg|css)`/, literals),
    ...compile(),
    commonjs({ include: 'node_modules/{chardet,jsqr,sql.js}/**' }),
    zipAddress,
  ],
  output: outputs.map(({ plugins = [], ...output }) => ({
    ...output,
    plugins: [minifier, ascii, listPackages, ...plugins],
  })),
});

const whole = (file) => ({ file, format: 'iife', inlineDynamicImports: true });

/** With this first line, Chrome compiles a script while it downloads, and not as it runs. */
const compileEarly = {
  name: 'compile-early',
  renderChunk: (code, { isEntry }) => (isEntry ? `//# allFunctionsCalledOnLoad\n${code}` : code),
};

const game = withPacks('dist', 'memory-game');

export default [
  {
    input: Object.values(exports)
      .flatMap((target) => target.default ?? [])
      .map((file) => file.replace('./lib/', 'src/').replace(/js$/, 'ts')),
    external: Object.keys(dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    // A module in lib/ holds all that its declarations promise.
    treeshake: false,
    plugins: compile(),
    output: { dir: 'lib', preserveModules: true, preserveModulesRoot: 'src' },
  },

  bundle(
    'src/entries/memory-game.classic.ts',
    { ...game, plugins: [...game.plugins, packList, compileEarly] },
    whole('dist/memory-game.all.js'),
  ),
  bundle('src/entries/under-over-seven.ts', withPacks('dist', 'under-over-seven')),

  bundle('src/player/entries/link.ts', withPacks('site/play', 'player')),
  bundle('src/maker/main.ts', {
    dir: 'site/maker',
    // Its chunks import it by name, so a version in a query would load it twice.
    entryFileNames: 'maker-[hash].js',
    chunkFileNames: (chunk) => `modules/${chunkName(chunk)}-[hash].js`,
  }),

  // What the maker puts into its downloads.
  bundle('src/player/entries/page.ts', whole('site/maker/parts/page.js')),
  bundle('src/player/entries/assignment.ts', whole('site/maker/parts/assignment.js')),
  bundle('src/player/entries/scorm.ts', whole('site/maker/parts/scorm.js')),
];
