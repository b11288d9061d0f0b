// Makes the classic scripts small, so that the source need not be.
import { readFileSync } from 'node:fs';
import { transform as transformScript } from 'esbuild';
import { Features, transform as transformSheet } from 'lightningcss';
import { minify } from 'terser';
import { toArrows } from './arrows.mjs';
import { filesIn } from './sources.mjs';

/**
 * Properties that only our own code ever sees, which get short names. None may be a message's key or gap,
 * a field of an event or a saved game, or a name that we also use on an object of Lit's or the
 * browser's. `npm run test:built` finds one that is.
 */
const PRIVATE = `
  pack load setup finds beside pageLang problem placed words outcome rules pending shows builtIn
  features panelEm explain pace loads redraw packs ratio tried suits lines draw notation wording
  waiting wants say hooks begin canRetry tooLong isParsing subject showAbsence keepsGrid show below
  loyalty unawaited panelBeside justEnded followFile nameOf learn lap busy onChange onEvent
  configure controller announcer emit spell sizeOf dress arrange showGame widest hasSize rowsEm
  isSign breaks art owner slowness word stars played moved refused dismiss tally third isUnsure
  readChildren`
  .trim()
  .split(/\s+/);

/** The letters that the scripts have most of. Names made of these compress best. */
const LETTERS = 'etsniraolcdhupmfg';
const nthName = (n) =>
  LETTERS[n % LETTERS.length] +
  (n < LETTERS.length ? '' : nthName(Math.floor(n / LETTERS.length) - 1));

/** The same in a script and its packs. The most used come first, and get one letter. */
const shortNames = Object.fromEntries(PRIVATE.map((name, at) => [name, nthName(at)]));

/** Lit's css tag is only a guard on values, and our sheets have none. */
export const minifyStyles = {
  name: 'minify-styles',
  transform(code, filename) {
    if (!/import \{ css\b/.test(code)) return null;
    // With an old target, fallbacks are kept. Nothing is to be rewritten for it.
    const targets = { safari: 15 << 16 };
    const exclude = Object.values(Features).reduce((all, feature) => all | feature);
    return code
      .replace('import { css', 'import { unsafeCSS as css')
      .replace(/\bcss`([^`]*)`/g, (_, sheet) => {
        const options = { filename, code: Buffer.from(sheet), minify: true, targets, exclude };
        // Lightning CSS leaves the spaces in a value that has a var().
        const small = `${transformSheet(options).code}`.replace(/(,) | ([*/]) /g, '$1$2');
        return `css(${JSON.stringify(small)})`;
      });
  },
};

/** Lit's hooks for the polyfills of browsers far below our floor, and its lists of versions. */
const UNUSED_IN_LIT =
  /\b\w+\.(\w+PolyfillSupport|ShadyCSS)\b|\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/g;

/** By file: parts of Lit that nothing in a classic script can reach, and what is left of each. */
const UNREACHED = {
  // Both elements make and style their own shadow root.
  'reactive-element': [[/createRenderRoot\(\)\{const \w=this\.shadowRoot.+?elementStyles\),\w\}/]],
  'css-tag': [
    // Only Lit itself makes a CSSResult.
    [/if\((this\._\$cssResult\$=!0),.+?instead\."\);/, '$1;'],
    // Our sheets are made once each, and asked for only where they can be adopted.
    [
      /(?<=get styleSheet\(\)\{).+?(?=\}toString)/,
      'return this.o||(this.o=new CSSStyleSheet).replaceSync(this.cssText),this.o',
    ],
    // A browser that can adopt no sheet can construct none either.
    [/\w\?(\w=>\w):\w=>\w instanceof CSSStyleSheet.+?(?=;export)/, '$1'],
  ],
};

/** Our own CSS properties start with `--_`. These also have their names put together in script. */
const BUILT_UP = /^(width|height|tile|em|side|mark|panel|room)$/;
const ownProperties = [
  ...new Set(
    filesIn('src', /\.ts$/).flatMap(
      (file) => readFileSync(file, 'utf8').match(/(?<=--_)[a-z-]+/g) ?? [],
    ),
  ),
].filter((name) => !BUILT_UP.test(name));

const shortenProperties = (code) =>
  code.replace(/(?<=--_)[a-z-]+/g, (name) =>
    ownProperties.includes(name) ? ownProperties.indexOf(name).toString(36) : name,
  );

/** esbuild and then Terser give a script about 1% smaller than either does alone. */
export const minifyScript = (preamble, ascii = true) => ({
  name: 'minify-script',
  transform(code, id) {
    const [, file] = /reactive-element[\\/]([\w-]+)\.js$/.exec(id) ?? [];
    const trim = (rest, [part, left = '']) =>
      part.test(rest) ? rest.replace(part, left) : this.error(`Lit no longer has ${part}.`);
    return UNREACHED[file]?.reduce(trim, code) ?? null;
  },
  async renderChunk(chunk, { fileName, moduleIds }) {
    const inMessages = (name) => chunk.includes(`\n  ${name}: `) || chunk.includes(`{${name}}`);
    const clash = /lang-/.test(fileName) && PRIVATE.find(inMessages);
    if (clash) this.error(`"${clash}" is a message's key or gap, so it cannot be private.`);
    // Other libraries may call a function with `new`.
    const isOurs = moduleIds.every((id) => !/node_modules[\\/](?!@?lit)/.test(id));
    const { code } = await transformScript(isOurs ? toArrows(chunk) : chunk, {
      minify: true,
      target: 'es2022',
      legalComments: 'none',
      mangleProps: new RegExp(`^(${PRIVATE.join('|')})$`),
      mangleCache: shortNames,
    });
    // One keyword compresses better than two. No text of ours has "const" before a space or brace.
    const plain = shortenProperties(code)
      .replace(UNUSED_IN_LIT, 'undefined')
      .replace(/\bconst(?=[ [{])/g, 'let');
    return minify(plain, {
      ecma: 2022,
      compress: {
        passes: 3,
        inline: 1,
        keep_fargs: false,
        unsafe: true,
        unsafe_arrows: true,
        reduce_funcs: false,
        global_defs: { 'Node.ELEMENT_NODE': 1, 'Node.TEXT_NODE': 3 },
      },
      mangle: { nth_identifier: { get: nthName } },
      // ASCII survives a page or a server that names the wrong encoding.
      format: { preamble, ascii_only: ascii },
    });
  },
});
