// The package as its users get it: packed, and installed in a project outside this checkout.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import * as vite from 'vite';
import { isBuilt } from '../../scripts/stamp.mjs';
import { blocksIn } from '../support/blocks.js';
import { findGame, htmlPage, launch, newPage, playToEnd, root, serve } from '../support/pages.js';

const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const { name, version, exports, customElements, 'web-types': webTypes } = manifest;
const scratch = mkdtempSync(join(tmpdir(), 'package-'));
const repository = join(scratch, 'repository');
const tarball = join(scratch, `${name}-${version}.tgz`);

// `npm run` puts this checkout's tools on the path, where they would hide a missing dependency.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
  .join(delimiter);

function run(cwd, command, ...args) {
  const result = spawnSync(command, args, { cwd, env: { ...process.env, PATH }, encoding: 'utf8' });
  assert.equal(result.status, 0, `${command}: ${result.error ?? result.stdout + result.stderr}`);
  return result.stdout;
}

const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

const tool = (name) => join(root, 'node_modules/.bin', name);

/** A repository of the files as they are now, committed or not. The last build lies beside them. */
function commitCopy() {
  const skipped = ['--exclude=node_modules', '--exclude=relay-data'];
  const files = run(root, 'git', 'ls-files', '-z', '--cached', '--others', ...skipped);
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  run(repository, 'git', ...identity, 'commit', '--no-gpg-sign', '--message=Test');
}

let browser;

before(async () => {
  commitCopy();
  // Packing replaces a stale build. In this checkout, that would take site/ from other tests.
  if (!isBuilt()) run(repository, 'npm', 'ci', '--ignore-scripts', ...QUICKLY);
  run(repository, 'npm', 'pack', '--pack-destination', scratch);
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(scratch, { recursive: true, force: true });
});

describe('the tarball', () => {
  it('passes publint', () => run(scratch, tool('publint'), 'run', tarball, '--strict'));

  it('has types that resolve', () => run(scratch, tool('attw'), tarball, '--profile', 'esm-only'));
});

/** Both games. The travel pictures and German come as packs. */
const GAMES = `<memory-game size="2" lang="de"></memory-game>
  <under-over-seven money="9"></under-over-seven>`;

/** @param notices What the console is expected to hold. */
async function play(url, { decks = [], notices } = {}) {
  const page = await newPage(browser);
  await page.goto(url);
  assert.equal((await playToEnd(await findGame(page))).reason, 'cleared');
  await page.waitForSelector('memory-game >>> [part~=face] svg');
  await page.waitForSelector('memory-game >>> [lang=de]');
  assert.ok(await page.$eval('under-over-seven', (game) => game.play(1, 'over')));
  for (const deck of decks) {
    const game = await findGame(page, `[src="${deck}"]`);
    await page.waitForFunction((game) => game.currentPairs.length > 1, {}, game);
  }
  assert.deepEqual(
    page.problems.filter((problem) => !notices?.test(problem)),
    [],
  );
  await page.close();
}

const DECKS = ['workbook.xlsx', 'semicolon-1252.csv'];

/** The docs' imports, and games whose packs import other packages, of which one is CommonJS. */
function writeViteProject(project) {
  for (const deck of DECKS)
    cpSync(join(root, 'test/fixtures/decks', deck), join(project, 'public', deck));
  const games = DECKS.map(
    (deck) => `<memory-game src="${deck}" sheet="Animals" math></memory-game>`,
  );
  writeFileSync(join(project, 'main.js'), blocksIn('docs/editors.md', 'js')[0]);
  writeFileSync(
    join(project, 'index.html'),
    htmlPage(GAMES + games.join(''), '<script type="module" src="/main.js"></script>'),
  );
  return { root: project, logLevel: 'error' };
}

for (const [source, address] of [
  ['npm pack', tarball],
  ['a git URL', `git+${pathToFileURL(repository)}`],
]) {
  describe(`installed from ${source}`, () => {
    const project = join(scratch, source.replaceAll(' ', '-'));
    let server;

    before(async () => {
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
      run(project, 'npm', 'install', ...QUICKLY, address);
      server = await serve({}, project);
    });
    after(() => server?.close());

    async function playWith(scripts) {
      server.routes['/index.html'] = htmlPage(GAMES, scripts);
      server.requests.length = 0;
      await play(server.url);
    }

    it('plays by script tag', async () => {
      const dist = `/node_modules/${name}/dist`;
      const files = [`${dist}/memory-game.js`, `${dist}/under-over-seven.js`];
      await playWith(files.map((file) => `<script src="${file}"></script>`).join(''));
      assert.ok(server.requests.some((path) => path.startsWith(`${dist}/packs/`)));
    });

    it('plays through a bundler, which keeps the packs apart until they are needed', async () => {
      writeFileSync(
        join(project, 'app.js'),
        `import '${name}'; import '${name}/under-over-seven';`,
      );
      const { metafile } = await build({
        absWorkingDir: project,
        entryPoints: ['app.js'],
        outdir: 'out',
        bundle: true,
        splitting: true,
        format: 'esm',
        metafile: true,
      });
      await playWith('<script type="module" src="/out/app.js"></script>');
      const packs = Object.entries(metafile.outputs)
        .filter(([file]) => server.requests.includes(`/${file}`))
        .flatMap(([, { entryPoint = '' }]) => /lib\/(.*)/.exec(entryPoint)?.[1] ?? []);
      assert.deepEqual(packs.sort(), ['art/travel/index.js', 'i18n/de/game.json.js']);
    });

    it('plays in a Vite project, built for any folder', async () => {
      await vite.build({ ...writeViteProject(project), base: './' });
      await play(`${server.url}/dist/`, { decks: DECKS, notices: /windows-1252/ });
    });

    it("plays on Vite's development server", async (test) => {
      const options = { host: '127.0.0.1', port: 0, watch: null };
      const dev = await vite.createServer({ ...writeViteProject(project), server: options });
      test.after(() => dev.close());
      const notices = /windows-1252|lit\.dev\/msg\/dev-mode/;
      await play((await dev.listen()).resolvedUrls.local[0], { decks: DECKS, notices });
    });

    it('imports each entry in Node', () => {
      for (const entry of Object.keys(exports).filter((entry) => exports[entry].default)) {
        run(project, process.execPath, '--eval', `import('${name}${entry.slice(1)}')`);
      }
    });

    it('holds the files that are used without an import', () => {
      const installed = join(project, 'node_modules', name);
      const scripts = ['memory-game.all.js', 'memory-game-wordpress.zip', 'LICENSES.txt'];
      const files = [
        ...[customElements, webTypes, 'CHANGELOG.md'],
        ...scripts.map((file) => `dist/${file}`),
        ...readdirSync(join(root, 'docs')).map((file) => `docs/${file}`),
      ];
      for (const file of files) assert.ok(existsSync(join(installed, file)), file);
      const settings = JSON.parse(blocksIn('docs/editors.md', 'json')[0]);
      for (const file of Object.values(settings).flat())
        assert.ok(existsSync(join(project, file)), file);
    });

    it('leaves out the site, its zip and the server', () => {
      const held = readdirSync(join(project, 'node_modules', name));
      assert.deepEqual(
        held.filter((each) => !/\.(md|json)$|^LICENSE$|^node_modules$/.test(each)),
        ['dist', 'docs', 'lib'],
      );
    });
  });
}
