import { existsSync, readFileSync } from 'node:fs';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { buildSync } from 'esbuild';
import { installedEngine, launchOptions } from './scripts/browsers.mjs';
import { webkitLauncher } from './test/support/webkit.mjs';

function launcher(engine) {
  if (engine === 'webkit') return webkitLauncher();
  const browser = chromeLauncher({ launchOptions: launchOptions(engine) });
  browser.name = engine === 'firefox' ? 'Firefox' : 'Chromium';
  return browser;
}

/** The server would pass these on as UTF-8, which spoils those in other encodings. */
async function rawDecks(context, next) {
  const [, file] = /^\/(test\/fixtures\/decks\/\w[\w.-]*)$/.exec(context.path) ?? [];
  if (file && existsSync(file)) context.body = readFileSync(file);
  else await next();
}

/** The source imports JSON as a bundler would. The fixtures are fetched, and stay JSON. */
const jsonModules = {
  name: 'json-modules',
  resolveMimeType: ({ path }) => (/^\/src\/.*\.json$/.test(path) ? 'js' : undefined),
  transform: ({ path, body }) =>
    /^\/src\/.*\.json$/.test(path) ? `export default ${body}` : undefined,
};

/** chardet is CommonJS, which a browser cannot import. */
const chardet = {
  name: 'chardet',
  serve: ({ path }) =>
    path.endsWith('/chardet/lib/index.js')
      ? buildSync({ entryPoints: ['chardet'], bundle: true, format: 'esm', write: false })
          .outputFiles[0].text
      : undefined,
};

export default {
  // The maker's are `npm run test:maker`.
  files: ['test/browser/**/*.test.js', '!test/browser/maker/**'],
  // ENGINES=chromium,firefox,webkit
  browsers: (process.env.ENGINES ?? installedEngine()).split(',').map(launcher),
  // Real keys and clicks go to the one page that has the focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  hostname: '127.0.0.1',
  nodeResolve: { browser: true, exportConditions: ['production'] },
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
  middleware: [rawDecks],
  plugins: [
    jsonModules,
    chardet,
    esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' }),
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
};
