// The built folder, copied away from this checkout, with the real pages under its headers.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { workbench } from '../support/maker.js';
import {
  chromiumOnly,
  findGame,
  htmlPage,
  launch,
  newPage,
  playToEnd,
  root,
} from '../support/pages.js';
import { startRelay, tempFolder } from '../support/relay.js';
import { ok, Room } from './client.js';

const away = tempFolder();
cpSync(join(root, 'server'), join(away, 'server'), { recursive: true });
const command = [process.execPath, 'relay.mjs'];
const relay = await startRelay({ command, cwd: join(away, 'server'), site: null, dataDir: '' });
after(() => relay.stop());
const bench = await workbench();

/** A proxy that puts the server under /site/. */
function proxy() {
  const pass = (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const passed = request(relay.url + url.slice('/site/'.length), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  };
  return bench.serve(
    new Proxy({}, { get: (_, path) => (path.startsWith('/site/') ? pass : undefined) }),
  );
}

it('runs with Node alone, and keeps its data beside its folder', async () => {
  await ok((await Room.open(relay)).put('game', 'x'));
  assert.ok(existsSync(join(away, 'relay-data/relay.sqlite')));
  const licences = readFileSync(join(away, 'server/LICENSES.txt'), 'utf8');
  for (const name of ['hono', 'kysely', 'pg', 'pg-types', 'node-sqlite3-wasm'])
    assert.match(licences, new RegExp(`^== (.+, )?${name}(, .+)? ==$`, 'm'));
});

it('lets a browser keep every script and sheet that a page names', async () => {
  for (const app of ['', 'maker/', 'play/']) {
    const html = await (await fetch(relay.url + app)).text();
    const paths = [
      ...html.matchAll(/<(?:script|link rel="stylesheet") [^>]*(?:src|href)="(.+?)"/g),
    ];
    assert.ok(paths.length > 1);
    for (const [, path] of paths) {
      const { headers } = await ok(fetch(new URL(path, relay.url + app)));
      assert.match(headers.get('cache-control'), /immutable/, path);
    }
  }
});

it('the demo works, and no script runs that was put into it', async () => {
  const page = await bench.page();
  for (const path of ['dice/', ''])
    await page.goto(relay.url + path, { waitUntil: 'networkidle0' });
  for (const game of await page.$$('memory-game')) {
    await game.evaluate((game) => game.scrollIntoView());
    await page.waitForFunction((game) => game.shadowRoot.querySelector('memory-tile'), {}, game);
  }
  await page.waitForNetworkIdle();
  assert.deepEqual(page.problems, []);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran = true' })),
  );
  assert.equal(await page.evaluate(() => window.ran), undefined);
});

it("under a prefix, the maker reads Anki's deck, plays its pictures and sounds, and exports", async () => {
  const maker = await bench.maker({ server: await proxy() });
  assert.equal(await maker.add([join(root, 'test/fixtures/anki/new.apkg')]), 'Added 5 pairs.');
  await maker.show('Play');
  await playToEnd(await findGame(maker.page));
  assert.equal((await maker.record()).pairs.length, 5);
  assert.deepEqual(maker.page.problems, []);
});

it('another site can frame a game and load the script, and cannot frame the maker', async () => {
  const maker = await bench.maker({ server: await proxy(), list: 'dog\tHund\ncat\tKatze' });
  const script = `<script crossorigin src="${relay.url}dist/memory-game.js"></script>`;
  const frames = [await maker.link(), `${relay.url}maker/`].map(
    (address) => `<iframe width="600" height="500" src="${address}"></iframe>`,
  );
  const body = `${frames.join('')}<memory-game size="2" lang="de"></memory-game>`;
  const page = await bench.page();
  await page.goto((await bench.serve({ '/index.html': htmlPage(body, script) })).url);
  await page.waitForSelector('memory-game >>> [lang=de]');
  const [player, framed] = await Promise.all(
    (await page.$$('iframe')).map((each) => each.contentFrame()),
  );
  await findGame(player);
  assert.equal(await framed.$('maker-app'), null);
});

it(
  "the maker may use a microphone, a camera and another site's picture",
  chromiumOnly,
  async (test) => {
    const browser = await launch([
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
    ]);
    test.after(() => browser.close());
    const icon = readFileSync(join(root, 'site/icon.svg'));
    const headers = { 'content-type': 'image/svg+xml', 'access-control-allow-origin': '*' };
    const other = await bench.serve({
      '/a.svg': (_, response) => response.writeHead(200, headers).end(icon),
    });
    const page = await newPage(browser);
    await page.goto(`${relay.url}maker/`);
    const tracks = await page.evaluate(async (address) => {
      await Object.assign(new Image(), { src: address }).decode();
      await fetch(address);
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true, video: true });
      return stream.getTracks().map(({ kind }) => kind);
    }, `${other.url}/a.svg`);
    assert.deepEqual([tracks, page.problems], [['audio', 'video'], []]);
  },
);
