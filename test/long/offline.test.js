// The service worker's rules. test/engines/ has the journeys that all three engines make.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { filesIn } from '../../scripts/sources.mjs';
import { buildOfPage, copySite, isKept, LATER, laterSite, startHost } from '../support/host.js';
import { workbench } from '../support/maker.js';
import { chromiumOnly, findGame, newPage, root, waitForText } from '../support/pages.js';
import { makePhoto } from '../support/photos.js';
import { poll } from '../support/poll.js';
import { assign, giveName, play } from '../support/pupils.js';
import { BUILT, startRelay } from '../support/relay.js';
import { OWNER, roomOf, shareGame } from '../support/rooms.js';

const bench = await workbench();
const journey = (name, run) => test(name, chromiumOnly, run);
const LINK = readFileSync(join(root, 'test/fixtures/player/link-1.txt'), 'utf8').trim();

const newHost = async () => bench.keep(await startHost());
const kept = (page) => poll(() => page.evaluate(isKept));

async function newTab(address) {
  const page = bench.keep(await newPage(bench.browser, undefined, true));
  await page.goto(address);
  return page;
}

/** Opens a page, and waits until it would work with no network. */
async function visit(address) {
  const page = await newTab(address);
  await kept(page);
  return page;
}

/** Has the maker look at its host, as when the network comes back. Gives what it hears. */
const standingOf = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        navigator.serviceWorker.onmessage = ({ data }) => resolve(data);
        dispatchEvent(new Event('online'));
      }),
  );

/** The text of a file as this page gets it, or null. */
const fetched = (page, path) =>
  page.evaluate(
    (path) =>
      fetch(path).then(
        (response) => (response.ok ? response.text() : null),
        () => null,
      ),
    path,
  );

const storedIn = (page, name) =>
  page.evaluate(async (part) => {
    const names = (await caches.keys()).filter((name) => name.includes(part));
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.flat().map(({ url }) => decodeURIComponent(url));
  }, name);

const buildAfterReload = async (page) => (await page.reload(), page.evaluate(buildOfPage));
const buildIn = (folder, app = 'maker') =>
  /build-\w+\.json/.exec(readFileSync(join(folder, app, 'index.html'), 'utf8'))[0];

describe('the maker', () => {
  journey(
    'keeps the words of a ready-made game that was taken before the worker came',
    async () => {
      const host = await newHost();
      const page = bench.keep(await newPage(bench.browser, undefined, true));
      await page.evaluateOnNewDocument(() => {
        const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
        const allowed = new Promise((resolve) => (window.allowWorker = resolve));
        navigator.serviceWorker.register = (script) => allowed.then(() => register(script));
      });
      await page.goto(`${host.site}maker/`);
      await (await page.waitForSelector('[name=ready-lang]')).select('fr');
      await page.click('.ready-topics button');
      await findGame(page);
      await page.evaluate(() => window.allowWorker());
      await poll(async () => (await storedIn(page, 'files')).join().includes('emoji/fr.json'));
    },
  );

  journey('has all but its heavy files after one visit, and those once they are used', async () => {
    const host = await newHost();
    const page = await visit(`${host.site}maker/`);
    await page.select('[name=maker-lang]', 'de');
    await poll(async () => (await storedIn(page, 'files')).join().includes('emoji/de.json'));
    assert.ok(await fetched(page, 'emoji/fr.json'));

    host.isDown = true;
    await page.goto(`${host.site}maker/index.html?from=mail`);
    await page.waitForSelector('html[lang=de] #newGame');
    const missing = [];
    for (const file of ['maker', 'dist/packs'].flatMap((part) =>
      filesIn(join(host.folder, part), /\.(js|json|css|wasm|png)$/),
    ))
      if (!(await fetched(page, file.replace(host.folder, '..')))) missing.push(file);
    const heavy =
      /^(emoji\/(?!en|de|fr)\w{2}(-\w+)?\.json|sqlite\.wasm|worker\.js|build-\w+\.json)$/;
    assert.deepEqual(missing, filesIn(join(host.folder, 'maker'), heavy));

    await (
      await page.$('#openFile')
    ).uploadFile(...filesIn('test/fixtures/anki', /apkg$/).slice(0, 1));
    await waitForText(page, '#notices', 'Verbindung');
  });

  journey('can be installed, by a manifest whose icons are there', async () => {
    const page = await visit(`${(await newHost()).site}maker/`);
    const { errors, data, url } = await (await page.createCDPSession()).send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    const { icons } = JSON.parse(data);
    const apple = await page.$eval('[rel=apple-touch-icon]', ({ href }) => href);
    for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
      const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    assert.deepEqual(page.problems, []);
  });

  journey('comes new with one reload, while an old tab keeps its own build', async () => {
    const host = await newHost();
    const [first, later] = [host.folder, laterSite()].map((folder) => buildIn(folder));
    const [chunk] = filesIn(join(host.folder, 'maker/modules'), /\.js$/);
    const old = await visit(`${host.site}maker/`);
    await old.evaluate(() => (window.isTheSame = true));
    const other = await newTab(`${host.site}maker/`);

    copySite(host.folder, laterSite());
    // The page waits for a new build only so long, and a busy machine may take longer.
    await other.reload();
    await poll(async () => (await storedIn(other, 'lists')).length === 2);
    assert.equal(await buildAfterReload(other), later);
    for (const path of ['words/de.json', 'parts/page.js', '../dist/memory-game.js']) {
      const texts = [await fetched(old, path), await fetched(other, path)];
      assert.deepEqual(
        texts.map((text) => text.includes(LATER)),
        [false, true],
      );
    }
    assert.ok(await fetched(old, chunk.replace(host.folder, '..')));
    assert.equal(await fetched(old, 'emoji/sv.json'), null);
    assert.equal(await standingOf(old), 'outdated');
    assert.deepEqual(await old.evaluate(`[(${buildOfPage})(), isTheSame]`), [first, true]);

    await old.reload();
    await poll(
      async () => (await standingOf(other)) && (await storedIn(other, 'lists')).length === 1,
    );
    await standingOf(other);
    const paths = (await storedIn(other, 'files')).map((name) => name.split(' ')[0]);
    assert.equal(new Set(paths).size, paths.length);
  });

  journey(
    'stays as it was while an upload is unfinished, and gets past a stale cache',
    async () => {
      const host = await newHost();
      const first = buildIn(host.folder);
      const part = join(host.folder, 'maker/parts/page.js');
      const stale = readFileSync(part);
      const page = await visit(`${host.site}maker/`);

      copySite(host.folder, laterSite());
      for (const spoil of [() => rmSync(part), () => writeFileSync(part, stale)]) {
        spoil();
        assert.equal(await buildAfterReload(page), first);
        await page.waitForSelector('#newGame');
        assert.equal(await standingOf(page), 'ready');
      }

      // Like a CDN, which keeps the first answer that it got for each address.
      const whole = readFileSync(join(laterSite(), 'maker/parts/page.js'));
      host.routes['/class/3b/maker/parts/page.js'] = ({ url }, response) =>
        response.end(/v=\w{8}$/.test(url) ? stale : whole);
      await poll(async () => (await standingOf(page)) === 'outdated');
      assert.equal(await buildAfterReload(page), buildIn(laterSite()));
      assert.ok((await fetched(page, 'parts/page.js')).includes(LATER));
    },
  );

  journey('comes from the host once a build has been refused for a day', async () => {
    const host = await newHost();
    const page = await visit(`${host.site}maker/`);
    copySite(host.folder, laterSite());
    writeFileSync(join(host.folder, 'maker/parts/page.js'), '// edited by the host');
    await poll(async () => (await standingOf(page)) && (await fetched(page, 'parts/page.js')));
    await poll(async () => (await storedIn(page, 'notes')).join().includes('refused'));
    await page.evaluate(async () => {
      const notes = await caches.open((await caches.keys()).find((name) => /notes$/.test(name)));
      await notes.put('./?refused', new Response(Date.now() - 25 * 3_600_000));
    });
    await poll(async () => (await standingOf(page)) === 'unready');
    assert.equal(await buildAfterReload(page), buildIn(laterSite()));
    assert.equal(await fetched(page, 'parts/page.js'), '// edited by the host');
  });

  journey('opens when its host hangs or fails, and lets a login through', async () => {
    const host = await newHost();
    const page = await visit(`${host.site}maker/`);
    const answer = (route) => (host.routes['/class/3b/maker/index.html'] = route);
    for (const route of [() => {}, (_, response) => response.writeHead(502).end()]) {
      answer(route);
      await page.reload();
      await page.waitForSelector('#newGame');
    }
    host.routes['/login.html'] = '<h1>Log in</h1>';
    answer((_, response) => response.writeHead(302, { location: '/login.html' }).end());
    await page.reload();
    await waitForText(page, 'h1', 'Log in');
  });

  journey('outlasts its site, to hand over the library, but not a page in its place', async () => {
    const host = await newHost();
    const page = await visit(`${host.site}maker/`);
    await page.click('#newGame');
    await (await page.waitForSelector('[name=heading]')).type('A');
    await page.waitForSelector('#saved.saved');
    rmSync(host.folder, { recursive: true });
    await page.goto(`${host.site}maker/?again`);
    await page.waitForSelector('#siteGone .back-up');

    host.routes['/class/3b/maker/index.html'] = '<h1>We have moved</h1>';
    await page.reload();
    await waitForText(page, 'h1', 'We have moved');
    assert.equal(await page.evaluate(() => navigator.serviceWorker.getRegistration()), undefined);
    assert.deepEqual(await storedIn(page, 'files'), []);
  });

  journey('keeps two copies on one origin apart, and leaves other pages alone', async () => {
    const host = await newHost();
    cpSync(laterSite(), host.top, { recursive: true });
    const pages = [await visit(`${host.site}maker/`), await visit(`${host.url}/maker/`)];
    host.routes['/class/3b/docs/index.html'] = '<h1>Docs</h1>';
    const docs = await newTab(`${host.site}docs/`);
    assert.equal(await docs.evaluate(() => navigator.serviceWorker.controller), null);
    assert.ok(await fetched(pages[0], '../relay/'));

    host.isDown = true;
    assert.equal(await fetched(pages[0], '../relay/'), null);
    for (const [at, page] of pages.entries()) {
      assert.equal(await buildAfterReload(page), buildIn([host.folder, host.top][at]));
      assert.equal((await fetched(page, 'words/de.json')).includes(LATER), at === 1);
    }
  });
});

describe('a link', () => {
  journey('fetches nothing of the maker, follows an upgrade, and goes with its site', async () => {
    const host = await newHost();
    const page = await visit(`${host.site}play/#${LINK}`);
    const needless = /\/maker\/|notation|readers|travel|\/(words|packs)\/ja\b/;
    assert.deepEqual(
      host.requests.filter((path) => needless.test(path)),
      [],
    );

    copySite(host.folder, laterSite());
    await poll(async () => (await buildAfterReload(page)) === buildIn(laterSite(), 'play'));
    host.isDown = true;
    assert.equal(await buildAfterReload(page), buildIn(laterSite(), 'play'));
    await giveName(page, 'Emma');
    await findGame(page);

    host.isDown = false;
    rmSync(host.folder, { recursive: true });
    host.routes['/class/3b/play/index.html'] = (_, response) => response.writeHead(404).end('Gone');
    await page.reload();
    await waitForText(page, 'body', 'Gone');
    assert.deepEqual(await storedIn(page, 'files'), []);
  });

  async function newRelay() {
    const relay = await startRelay({ command: BUILT });
    bench.keep({ close: relay.kill });
    return relay;
  }

  journey('is kept whole and sealed, and an update or a Stop wins at once', async () => {
    const relay = await newRelay();
    const photo = await makePhoto(await bench.page(), { width: 40, height: 30 });
    // More than the game fetches ahead.
    const names = Array.from({ length: 130 }, (_, at) => `media/${at}.jpg`);
    const share = (heading, names, secret) =>
      shareGame(
        relay,
        {
          options: { heading, size: '2x2', lang: 'de', math: 'true' },
          pairs: names.map((image) => ({ a: { image }, b: { text: '$x^2$' } })),
        },
        Object.fromEntries(names.map((name) => [name, photo])),
        secret,
      );
    const secret = await share('Patagonia', names);
    const page = await visit(`${relay.url}play/#2.${secret}`);
    const holds = (count) => poll(async () => (await storedIn(page, ' room ')).length === count);
    const titleAfterReload = async () => (await page.reload(), await findGame(page), page.title());
    await holds(131);

    await page.evaluate(async () => {
      for (let at = 0; at < 25; at++) await caches.open(`memory-game /play/ room ${at}`);
    });
    await share('Chile', names.slice(0, 2), secret);
    assert.equal(await titleAfterReload(), 'Chile');
    await holds(3);
    const rooms = async () => (await caches.keys()).filter((name) => name.includes(' room '));
    await poll(async () => (await page.evaluate(rooms)).length === 20);
    // As on a network that takes requests and answers none.
    process.kill(relay.pid, 'SIGSTOP');
    assert.equal(await titleAfterReload(), 'Chile');
    await relay.kill();
    assert.equal(await titleAfterReload(), 'Chile');
    await page.waitForSelector('memory-game >>> [lang=de]');
    await page.$eval('memory-game', (game) =>
      game.flip(game.save().game.tiles.findIndex((tile) => tile % 2)),
    );
    await page.waitForSelector('memory-game >>> math');
    const { keys } = roomOf(relay, secret);
    const copy = await page.evaluate(
      async (key) => [...new Uint8Array(await (await caches.match(key)).arrayBuffer())],
      keys.nameOf(names[0]),
    );
    assert.deepEqual(keys.open(names[0], Uint8Array.from(copy)), photo);

    await relay.restart();
    await roomOf(relay, secret).remove(OWNER);
    await page.reload();
    await waitForText(page, '[role=alert]', 'stopped');
    assert.deepEqual(await storedIn(page, ' room '), []);
  });

  journey('of an assignment plays with no network, and its result comes later', async () => {
    const relay = await newRelay();
    const maker = await bench.maker({ server: { site: relay.url } });
    await maker.page.goto(`${relay.url}maker/#key/${encodeURIComponent(relay.key)}`);
    await maker.page.waitForFunction(() => !location.hash);
    await maker.paste('Hund\tdog\nKatze\tcat');
    const link = await assign(maker, ['Emma']);
    await maker.page.goto('about:blank');
    const page = await visit(link);

    await relay.stop();
    await page.reload();
    await giveName(page, 'Emma');
    await play(page);
    const isWaiting = () => Object.keys(localStorage).some((key) => key.includes('outbox'));
    await poll(() => page.evaluate(isWaiting));
    const log = roomOf(relay, link.split('#2.')[1]).log();
    await relay.restart();
    await page.reload();
    await poll(async () => !(await page.evaluate(isWaiting)) && (await log.read(0)).length);
  });
});
