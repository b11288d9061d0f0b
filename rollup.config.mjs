import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import esbuild, { minify } from 'rollup-plugin-esbuild';
import { minifyScript, minifyStyles } from './scripts/minify.mjs';
import { usingPacks, writingPacks } from './scripts/packs.mjs';

const banner = '/*! See LICENSES.txt */';

const compile = () => [
  minifyStyles,
  minifyLiterals({
    include: 'src/**',
    failOnError: true,
    // The defaults corrupt SVG and drop spaces between words.
    options: { minifyOptions: { keepClosingSlash: true, conservativeCollapse: true } },
  }),
  nodeResolve(),
  esbuild({ target: 'es2022', sourceMap: false }),
];

/** A classic script that fetches its packs. */
const script = (input, name, packs) => ({
  input,
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: 'dist',
    entryFileNames: `${name}.js`,
    format: 'cjs',
    strict: false,
    minifyInternalExports: true,
    hoistTransitiveImports: false,
    freeze: false,
    generatedCode: { preset: 'es2015', symbols: false },
  },
  plugins: [packs(input), ...compile(), minifyScript(banner)],
});

/** A classic script with all that it needs inside. */
const whole = (input, file, plugins, banner) => ({
  input,
  output: { file, format: 'iife', inlineDynamicImports: true, banner },
  plugins: [...compile(), ...plugins],
});

/** The maker, and the scripts that it puts into its downloads. */
const app = (input, name, banner, plugins = []) =>
  whole(
    input,
    `site/maker/${name}.js`,
    [
      ...plugins,
      minify({ target: 'es2022', sourceMap: false, legalComments: 'inline', charset: 'utf8' }),
    ],
    banner,
  );

/** A one-file game has its deck as data and no formulas, so it does without these large modules. */
const withoutReadersAndMath = {
  name: 'without-readers-and-math',
  load: (id) => (/(deck[\\/]file|math[\\/]index)\.ts$/.test(id) ? 'export {};' : null),
};

export default [
  script('src/entries/memory-game.classic.ts', 'memory-game', writingPacks),
  script('src/entries/under-over-seven.ts', 'under-over-seven', usingPacks),
  whole('src/entries/memory-game.classic.ts', 'dist/memory-game.all.js', [minifyScript(banner)]),
  app('src/maker/main.ts', 'maker', banner.replace('LICENSES', '../dist/LICENSES')),
  app('src/entries/memory-game.classic.ts', 'game', banner, [withoutReadersAndMath]),
  app('src/player/player.ts', 'player'),
  app('src/player/scorm.ts', 'scorm'),
];
