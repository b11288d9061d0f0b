// The maker's journeys, in a browser that keeps its profile and is restarted. It needs a build.
// ENGINE=firefox node test/engines/maker.test.js
// ENGINE=webkit xvfb-run -a node --experimental-websocket test/engines/maker.test.js
/* global all */
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { unzipSync } from 'fflate';
import { buildOfPage, copySite, isKept, LATER, laterSite, startHost } from '../support/host.js';
import { root } from '../support/pages.js';
import { makePhoto } from '../support/photos.js';
import { BUILT, startRelay } from '../support/relay.js';
import { Visitor } from '../support/visitor.js';

const her = new Visitor(process.env.ENGINE ?? 'chromium');
after(() => her.quit());

/** Each test has an origin of its own, and so an empty library. */
const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((close) => close())));

async function newHost() {
  const host = await startHost();
  servers.push(host.close);
  return host;
}

async function openMaker(site) {
  await her.open(`${site}maker/`);
  await her.until(() => all('#newGame').length);
}

const saved = () => her.until(() => all('#saved.saved').length);

async function makeWordGame() {
  await her.paste('Hund\tdog\nKatze\tcat');
  await her.sees('.text', 'value', ['Hund', 'dog', 'Katze', 'cat']);
  await her.type('[name=heading]', 'Tiere');
  await her.type('.text', 'Dackel');
  await saved();
}

/** The second is a phone's, held upright. Each has a red corner at its top left. */
async function makePhotoGame() {
  const canvas = { evaluate: (paint, options) => her.run(paint, options) };
  const photos = {
    'Kyoto.jpg': await makePhoto(canvas, { seed: 1 }),
    'Nara.jpg': await makePhoto(canvas, { seed: 2, orientation: 6, gps: true }),
  };
  await her.click('#newGame');
  await her.choose('#choosePhotos', photos);
  await her.until(() => all('.toast').some(({ textContent }) => /2 p/.test(textContent)));
  await her.type('[name=heading]', 'Japan');
  await saved();
}

/** Waits for both photos, whole and the right way up. */
async function seesPhotos(selector) {
  await her.until((selector) => {
    const shapes = all(selector).map((image) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 20, height: 20 });
      const context = canvas.getContext('2d');
      context.drawImage(image, 0, 0, 20, 20);
      const [red, green] = context.getImageData(1, 1, 1, 1).data;
      return red > 200 && green < 60 && `${image.naturalWidth}×${image.naturalHeight}`;
    });
    return [...new Set(shapes)].sort().join() === '300×400,400×300';
  }, selector);
}

async function openGame(title) {
  const find = (title) => all('.game').find(({ textContent }) => textContent.includes(title));
  const address = await her.until(`(title) => (${find})(title).querySelector('a').hash`, title);
  await her.click(`.game a[href="${address}"]`);
  await her.sees('[name=heading]', 'value', [title]);
}

async function hasBothGames() {
  await her.until(() => all('.game').length === 2);
  await openGame('Tiere');
  await her.sees('.text', 'value', ['Dackel', 'dog', 'Katze', 'cat']);
  await her.click('#home');
  await openGame('Japan');
  await her.click('#tabPlay');
  await her.clearBoard();
  await seesPhotos('game memory-tile img');
  await her.click('#home');
}

async function makeBothGames() {
  await makeWordGame();
  await her.click('#home');
  await makePhotoGame();
  await her.click('#home');
}

const linkShown = () => her.until(() => all('#address')[0].value);

test('words and photos outlast a restart, with no network, and travel in a backup', async () => {
  const host = await newHost();
  await openMaker(host.site);
  await makeBothGames();
  await her.until(isKept);

  await her.quit();
  host.isDown = true;
  await openMaker(host.site);
  await hasBothGames();
  const backup = await her.download('#backUp');
  await openGame('Japan');
  await her.click('#tabShare');
  // It comes once the maker has looked for a relay, and moves the downloads.
  await her.until(() => all('#no-link').length);
  const page = `${await her.download('#getFile')}`;
  assert.equal(page.match(/data-media=".+?" src="data:image/g).length, 2);

  await openMaker((await newHost()).site);
  await her.choose('#openFile', { 'backup.zip': backup });
  await hasBothGames();
});

test('a ready-made deck goes on the projector with no network', async () => {
  const host = await newHost();
  await openMaker(host.site);
  await her.until(isKept);
  host.isDown = true;
  await her.click('.ready-topics button');
  await her.click('#present');
  await her.until(() => all('dialog memory-game')[0].state.tiles.length >= 8);
  await her.click('game button[value="0"]');
  await her.until(() => all('dialog memory-game')[0].state.tiles[0].face);
});

test('a link plays, and plays again after a restart with no network', async () => {
  const host = await newHost();
  await openMaker(host.site);
  await makeWordGame();
  await her.click('#tabShare');
  const link = await linkShown();
  await her.open(link);
  await her.until(isKept);

  await her.quit();
  host.isDown = true;
  await her.open(link);
  await her.clearBoard();
  assert.equal(await her.run(() => document.title), 'Tiere');
});

test("a short link's photos show while its relay is stopped", async () => {
  const relay = await startRelay({ command: BUILT });
  servers.push(relay.kill);
  await her.open(`${relay.url}maker/#key/${encodeURIComponent(relay.key)}`);
  await makePhotoGame();
  await her.click('#tabShare');
  await her.click('#makeShortLink');
  const link = await linkShown();
  await saved();
  await her.open(link);
  await her.until(isKept);
  await her.until(async () => {
    const name = (await caches.keys()).find((name) => name.includes(' room '));
    return (await (await caches.open(name)).keys()).length === 3;
  });

  await relay.stop();
  await her.open(link);
  await her.clearBoard();
  await seesPhotos('game memory-tile img');
});

test('the games of release 7145806 outlast this build, and a later one under the worker', async () => {
  const host = await newHost();
  rmSync(host.folder, { recursive: true });
  const released = readFileSync(join(root, 'test/fixtures/released/7145806/maker.zip'));
  for (const [path, bytes] of Object.entries(unzipSync(released))) {
    mkdirSync(dirname(join(host.folder, path)), { recursive: true });
    writeFileSync(join(host.folder, path), bytes);
  }
  await openMaker(host.site);
  await makeBothGames();

  copySite(host.folder);
  await openMaker(host.site);
  await hasBothGames();
  await her.until(isKept);
  const first = await her.run(buildOfPage);

  // The tab stays open, hears of the later build, and still makes a download of its own.
  copySite(host.folder, laterSite());
  await her.run(() => dispatchEvent(new Event('online')));
  await her.until(() => all('#updateReady').length);
  await openGame('Tiere');
  await her.click('#tabShare');
  assert.ok(!(await her.download('#getFile')).includes(LATER));
  await her.click('#home');
  assert.equal(await her.run(buildOfPage), first);

  host.isDown = true;
  await her.click('#reload');
  await her.until(`(first) => (${buildOfPage})() !== first`, first);
  await hasBothGames();
  await openGame('Tiere');
  await her.click('#tabShare');
  assert.ok((await her.download('#getFile')).includes(LATER));
});
