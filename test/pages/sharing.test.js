// From the maker to a class and back: links, the player, and result codes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { listOf } from '../support/games.js';
import { MAX_LINK_PAGE_BYTES } from '../support/limits.js';
import { becomes, violations, workbench } from '../support/maker.js';
import {
  chromiumOnly,
  clearBoard,
  findGame,
  htmlPage,
  root,
  waitForText,
} from '../support/pages.js';
import { assign, boardOf, giveName, play } from '../support/pupils.js';

const bench = await workbench();

const ANIMALS = Object.entries({
  Hund: 'dog',
  Katze: 'cat',
  Maus: 'mouse',
  Pferd: 'horse',
  Kuh: 'cow',
  Schaf: 'sheep',
  Ziege: 'goat',
  Huhn: 'hen',
  Ente: 'duck',
  Gans: 'goose',
  Fuchs: 'fox',
  Bär: 'bear',
  Igel: 'hedgehog',
  Eule: 'owl',
  Frosch: 'frog',
  Biene: 'bee',
  Fisch: 'fish',
  Hase: 'hare',
  Esel: 'donkey',
  Löwe: 'lion',
})
  .map((pair) => pair.join('\t'))
  .join('\n');

/** What a camera would read from the screen. */
async function scan(page) {
  const shot = await page.screenshot({ encoding: 'base64' });
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('jsqr') });
  return page.evaluate(async (shot) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${shot}`)).blob(),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    return window.jsQR(data, width, height)?.data;
  }, shot);
}

/** Presses a button of the ending, once its card has come to rest. */
async function press(page, name) {
  const card = await page.waitForSelector('memory-game >>> [part~=ending]');
  await page.waitForFunction((card) => !card.getAnimations().length, {}, card);
  await page.click(`memory-game >>> [part~=${name}]`);
}

test('twenty pairs go to a phone by a QR code, and its confusions come back', async () => {
  const maker = await bench.maker({ list: ANIMALS });
  await maker.choose({ fullscreen: true, message: 'Well done!' });
  const address = await assign(maker, ['Zoë']);
  await maker.click('#projector');
  await maker.page.waitForSelector('maker-projector .qr');
  const link = await scan(maker.page);
  await maker.page.keyboard.press('Escape');
  assert.equal(link, address);

  const requests = [];
  const phone = await bench.phone(link, (page) =>
    page.on('request', (request) => requests.push(request)),
  );
  await phone.waitForSelector('.who');
  assert.deepEqual(await violations(phone), []);
  await giveName(phone, 'zoe');
  const game = await boardOf(phone);
  await phone.click('memory-game >>> [part~=fullscreen]');
  await phone.waitForSelector('memory-game >>> .filling');
  const missed = await game.evaluate((game) =>
    [...new Set(game.save().game.tiles.map((tile) => tile >> 1))].slice(0, 2),
  );
  await play(phone, { misses: [missed] });
  await press(phone, 'hand-in');
  await phone.waitForSelector('dialog .qr');
  const code = await scan(phone);
  assert.ok(code.length < 80);
  assert.deepEqual([await violations(phone), phone.problems], [[], []]);
  for (const request of requests) {
    const [address] = request.url().split('#');
    if (address.startsWith('data:')) continue;
    assert.ok(address.startsWith(`${maker.server.url}/site/`), address);
    assert.equal(request.method(), 'GET');
    // A query may hold a file's version, which is the same for every game.
    assert.doesNotMatch(
      address.replace(/\?v=\w+$/, '') + (request.headers().referer ?? ''),
      /[?#]/,
    );
  }

  await maker.page.bringToFront();
  assert.equal(await maker.paste(`[09:12] done!! ${code}😀`), 'Found 1 new code.');
  const pairs = missed.map((pair) => ANIMALS.split('\n')[pair].replace('\t', ' – '));
  await maker.says('.hard :is(.pair, .mixed)', [pairs[0], `${pairs[1]} × 1`]);
  await maker.says('#finished li', 'Zoë');
  await maker.click('#asFile summary');
  assert.doesNotMatch(readFileSync(await maker.fileFrom('#getFile'), 'utf8'), /MG2-0|Zoë/);
  await maker.fileFrom('#getSite');
  assert.match(await maker.text('#snippet-lacks'), /only on the folder’s own page/);
});

test('a link for twenty pairs is short, and its page is light', async (t) => {
  const maker = await bench.maker({ list: `German\tEnglish\n${ANIMALS}` });
  await maker.fill('[name=heading]', 'Tiere auf dem Hof');
  for (const options of [{}, { lang: 'hi' }, { lang: 'en', 'face-up': true, sides: true }]) {
    await maker.page.bringToFront();
    await maker.choose(options);
    const link = await maker.link();
    maker.server.requests.length = 0;
    await findGame(await bench.phone(link));
    const sizes = maker.server.requests.map(
      (path) => gzipSync(readFileSync(join(root, path)), { level: 9 }).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${link.length} characters, and ${total} bytes in ${sizes.length} requests.`);
    assert.ok(link.length < 600 && total <= MAX_LINK_PAGE_BYTES, `${link.length}, ${total}`);
  }
});

const stored = (name) => readFileSync(join(root, 'test/fixtures/player', name), 'utf8').trim();
const firstLink = ({ url }) => `${url}/site/play/#${stored('link-1.txt')}`;

test('a link, progress and a code of version 1 play, go on and are counted', async () => {
  const maker = await bench.maker();
  const link = firstLink(maker.server);
  await maker.paste(link);
  await maker.paste(stored('code-1.txt'));
  await maker.show('Assign');
  await maker.click('.assignments a');
  await maker.says('#finished li', 'Zoë');
  await maker.says('.hard :is(.pair, .mixed)', ['Katze – cat', 'Eule – owl × 1']);

  const phone = await bench.phone(link);
  await giveName(phone, 'Ann');
  const [text, ...rest] = await (
    await findGame(phone)
  ).evaluate((game) => [
    game.textContent,
    game.heading,
    game.faceUp,
    game.state.tiles.length,
    game.style.getPropertyValue('--memory-back'),
  ]);
  assert.deepEqual(rest, ['Tiere', true, 4, '#a82a5e']);
  assert.match(text, /Gut!\s*example\.org$/);
  await phone.evaluate(
    ({ key, value }) => localStorage.setItem(key, JSON.stringify(value)),
    JSON.parse(stored('progress-1.json')),
  );
  await phone.reload();
  await (await phone.waitForSelector('#notMe')).click();
  await (await phone.waitForSelector('#begunHere')).click();
  await giveName(phone, 'Zoë');
  await waitForText(phone, '.bar', '2 of 4');
});

test('the player fills a phone’s screen, and goes on after a reload', async () => {
  const maker = await bench.maker({ list: listOf(8) });
  await maker.choose({ message: 'Well done', link: 'https://example.org/next', switch: true });
  const phone = await bench.phone(await maker.link());
  const tiles = async () => {
    await phone.waitForSelector('memory-game:not(.resuming) >>> [part~=tile]');
    return phone.$eval('memory-game', (game) => JSON.stringify(game.state.tiles));
  };
  await tiles();
  await phone.click('#playUp', { count: 2 });
  await phone.waitForSelector('memory-game[face-up]');
  await phone.click('memory-game >>> [part~=tile]');
  const open = await tiles();
  assert.match(open, /"up"/);
  await phone.reload();
  assert.equal(await tiles(), open);

  await phone.click('#playUp');
  await clearBoard(await findGame(phone));
  await phone.waitForSelector('[slot=ending] a', { visible: true });
  await becomes(phone, () => document.documentElement.scrollHeight <= innerHeight, true);
  assert.ok(await phone.$eval('memory-game', (game) => game.offsetHeight > 500));
  assert.deepEqual(phone.problems, []);
});

test('a link opens in the maker as a copy, and plays in a frame', async () => {
  const maker = await bench.maker({ list: 'German\tEnglish\nHund\tdog\nhalb\t$\\frac12$' });
  const link = await maker.link();
  const [frame] = await maker.values('#frame');
  const phone = await bench.phone(link);
  await (await phone.waitForSelector('.bar a')).click();
  await phone.waitForSelector('#saved.saved');
  await phone.reload();
  await phone.waitForSelector('.text');
  assert.deepEqual(await phone.$$eval('.text', (all) => all.map(({ value }) => value)), [
    'Hund',
    'dog',
    'halb',
    '$\\frac12$',
  ]);

  const page = await bench.page();
  await page.goto((await bench.serve({ '/index.html': htmlPage(frame) })).url);
  await findGame(await page.waitForFrame((each) => each.url().includes('/play/')));
});

test('a link that is cut short, newer or empty gets a clear message', async () => {
  const link = firstLink(await bench.serve());
  const page = await bench.page();
  for (const [address, message] of [
    [link.split('#')[0], 'holds no game'],
    [link.slice(0, -9), 'cut short'],
    [link.replace('#1.', '#3.'), 'newer version'],
  ]) {
    await page.goto(address);
    await waitForText(page, '[role=alert]', message);
  }
});

test('Copy puts a link on the clipboard, which plays with 400 pairs', chromiumOnly, async () => {
  const maker = await bench.maker({ list: listOf(400) });
  await maker.page
    .browserContext()
    .overridePermissions(maker.server.url, ['clipboard-read', 'clipboard-sanitized-write']);
  const link = await maker.link();
  assert.equal(await maker.news(() => maker.click('.link .primary')), 'Copied.');
  assert.equal(await maker.page.evaluate(() => navigator.clipboard.readText()), link);
  await maker.page.goto(link);
  const game = await findGame(maker.page);
  assert.equal(await game.evaluate(({ currentPairs }) => currentPairs.length), 400);
});
