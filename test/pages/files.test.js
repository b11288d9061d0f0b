import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { h5p, PNG } from '../support/h5p.js';
import { findGame, htmlPage, launch, newPage, playToEnd, root, serve } from '../support/pages.js';

const WORDS = 'Hund,dog\nKatze,cat';

let browser, site, other, page;
before(async () => (browser = await launch()));
after(() => browser.close());
beforeEach(async () => {
  [site, other, page] = await Promise.all([serve(), serve(), newPage(browser)]);
  await page.evaluateOnNewDocument(() => {
    addEventListener('game-error', ({ detail }) => (window.error = detail));
  });
});
afterEach(async () => {
  await page.close();
  site.close();
  other.close();
});

const gamePage = (src, script = '/dist/memory-game.js') =>
  htmlPage(`<script src="${script}"></script><memory-game src="${src}"></memory-game>`);

async function open(src, policy) {
  const headers = {
    'content-type': 'text/html',
    ...(policy && { 'content-security-policy': policy }),
  };
  site.routes['/index.html'] = (_, response) => response.writeHead(200, headers).end(gamePage(src));
  await page.goto(site.url);
}

const error = async () => (await page.waitForFunction(() => window.error)).jsonValue();
const pairs = async () => (await findGame(page)).evaluate((game) => game.currentPairs);
const packs = () => site.requests.filter((path) => path.startsWith('/dist/packs/'));

/** A route that answers when the test says: `await route.asked` gives the response to write to. */
function heldRoute() {
  let route;
  const asked = new Promise((resolve) => (route = (_, response) => resolve(response)));
  return Object.assign(route, { asked });
}

for (const [status, code] of [
  [404, 'fileNotFound'],
  [410, 'fileGone'],
  [403, 'fileForbidden'],
  [500, 'fileStatus'],
]) {
  test(`a ${status} is named, with the address`, async () => {
    site.routes['/deck.csv'] = (_, response) => response.writeHead(status).end(WORDS);
    await open('deck.csv');
    const detail = await error();
    assert.equal(detail.code, code);
    assert.match(detail.message, new RegExp(`deck\\.csv.*${status}`));
  });
}

test('another site must allow the page to read its file', async () => {
  other.routes['/closed.csv'] = WORDS;
  other.routes['/open.csv'] = (_, response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(WORDS);
  await open(`${other.url}/closed.csv`);
  const { code, message } = await error();
  assert.equal(code, 'fileBlocked');
  assert.match(message, /CORS/);

  await open(`${other.url}/open.csv`);
  assert.equal((await pairs()).length, 2);
});

test('a file that breaks off is not played in part', async () => {
  site.routes['/deck.csv'] = (_, response) =>
    response.writeHead(200, { 'content-length': 999 }).write(WORDS, () => response.destroy());
  await open('deck.csv');
  assert.equal((await error()).code, 'fileNetwork');
});

test('pictures are found beside the file that a redirect leads to', async () => {
  site.routes['/short'] = (_, response) =>
    response.writeHead(302, { location: '/week/3/deck' }).end();
  site.routes['/week/3/deck'] = 'cat,cat.png\nowl,../owl.png';
  await open('short');
  assert.deepEqual(
    (await pairs()).map(({ b }) => b.image),
    [`${site.url}/week/3/cat.png`, `${site.url}/week/owl.png`],
  );
});

test('a slow file shows that it is loading, and gives way to a newer one', async () => {
  const slow = (site.routes['/slow.csv'] = heldRoute());
  site.routes['/new.csv'] = WORDS;
  await open('slow.csv');
  const response = await slow.asked;
  const dropped = once(response, 'close');
  response.write('old,alt\nolder,älter\n');
  const game = await page.$('memory-game');
  await page.waitForFunction((game) => /Loading/.test(game.shadowRoot.textContent), {}, game);
  assert.equal(await game.evaluate((game) => game.state.phase), 'loading');

  await game.evaluate((game) => (game.src = 'new.csv'));
  await dropped;
  assert.deepEqual(
    (await pairs()).map(({ a }) => a.text),
    ['Hund', 'Katze'],
  );
  assert.equal(await page.evaluate(() => window.error), undefined);
});

for (const [name, headers, start, code] of [
  ['announced text', { 'content-length': 6e6 }, WORDS.repeat(200), 'fileTooBig'],
  ['an announced archive', { 'content-length': 2e8 }, h5p(), 'archiveTooBig'],
  ['text of no stated length', {}, WORDS.repeat(400_000), 'fileTooBig'],
]) {
  test(`${name} past the limit is refused before its end`, async () => {
    const big = (site.routes['/big'] = heldRoute());
    await open('big');
    const response = await big.asked;
    const dropped = once(response, 'close');
    response
      .writeHead(200, { 'content-type': 'application/octet-stream', ...headers })
      .write(start);
    assert.equal((await error()).code, code);
    await dropped;
  });
}

test('of 10,000 pairs, only the pictures of those dealt are fetched', async () => {
  const names = Array.from({ length: 10_000 }, (_, n) => `/pictures/${n}.png`);
  for (const name of names) site.routes[name] = PNG;
  site.routes['/deck.csv'] = names.map((name, n) => `word ${n},${name}`).join('\n');
  await open('deck.csv');
  const game = await findGame(page);
  assert.equal(await game.evaluate((game) => game.currentPairs.length), 10_000);
  await game.evaluate((game) => {
    game.found = [];
    game.addEventListener('match', ({ detail }) => game.found.push(detail.pair.b.image));
  });
  await playToEnd(game);
  await page.waitForNetworkIdle();

  const dealt = (await game.evaluate((game) => game.found)).map((url) => new URL(url).pathname);
  const fetched = site.requests.filter((path) => path.startsWith('/pictures/'));
  assert.equal(dealt.length, 8);
  assert.deepEqual(new Set(fetched), new Set(dealt));
});

test('a text file needs no archive pack, whatever its name, nor more than a strict policy', async () => {
  site.routes['/deck.h5p'] = WORDS;
  await open('deck.h5p', "default-src 'self'; require-trusted-types-for 'script'");
  assert.equal((await pairs()).length, 2);
  assert.deepEqual(packs(), ['/dist/packs/files.js']);
  assert.deepEqual(page.problems, []);
});

test('an .h5p file is played to the end, with its pictures and sounds', async () => {
  await page.evaluateOnNewDocument(() => {
    const { play } = HTMLMediaElement.prototype;
    window.heard = new Set();
    HTMLMediaElement.prototype.play = function () {
      this.addEventListener('loadedmetadata', () => window.heard.add(this.src), { once: true });
      return play.call(this);
    };
  });
  site.routes['/download.csv'] = h5p();
  await open(
    'download.csv',
    "default-src 'self'; img-src 'self' blob:; media-src blob:; require-trusted-types-for 'script'",
  );
  const game = await findGame(page);
  assert.equal((await playToEnd(game)).reason, 'cleared');

  const shown = await game.evaluate((game) => {
    const pictures = [...game.shadowRoot.querySelectorAll('memory-tile img')];
    return Promise.all(
      pictures.map((picture) => picture.decode().then(() => picture.naturalWidth)),
    );
  });
  assert.deepEqual(shown, [1, 1, 1]);
  await page.waitForFunction(() => window.heard.size > 0);
  // The classroom pack plays the sounds.
  assert.deepEqual(
    packs(),
    ['files', 'archive', 'classroom', 'ending'].map((name) => `/dist/packs/${name}.js`),
  );
  assert.deepEqual(page.problems, []);
});

test('an archive pack that is missing is named', async () => {
  site.routes['/dist/packs/archive.js'] = (_, response) => response.writeHead(404).end();
  site.routes['/deck.h5p'] = h5p();
  await open('deck.h5p');
  const { code, message } = await error();
  assert.equal(code, 'packFailed');
  assert.match(message, /archive/);
});

test('a page opened from a disk says that it needs a server', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'memory-game-'));
  t.after(() => rm(folder, { recursive: true }));
  const script = pathToFileURL(join(root, 'dist/memory-game.js'));
  await writeFile(join(folder, 'deck.csv'), WORDS);
  await writeFile(join(folder, 'index.html'), gamePage('deck.csv', script));
  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  assert.equal((await error()).code, 'fileLocal');
});

test("a # in a file's name is named as the cause, and %23 plays", async () => {
  site.routes['/week%233.csv'] = WORDS;
  await open('week#3.csv');
  assert.equal((await error()).code, 'fileHash');
  await open('week%233.csv');
  assert.equal((await pairs()).length, 2);
});

test("a redirect to another site's sign-in is named as that", async () => {
  other.routes['/login.html'] = htmlPage('Sign in');
  site.routes['/deck.csv'] = (_, response) =>
    response.writeHead(302, { location: `${other.url}/login.html` }).end();
  await open('deck.csv');
  assert.equal((await error()).code, 'fileRedirect');
});

test('only a workbook or a Word file fetches their pack, and they play under Trusted Types', async () => {
  site.routes['/deck.csv'] = WORDS;
  await open('deck.csv');
  await pairs();
  assert.deepEqual(packs(), ['/dist/packs/files.js']);
  const policy =
    "default-src 'self' blob:; require-trusted-types-for 'script'; trusted-types memory-game";
  for (const [name, first] of [
    ['workbook.xlsx', 'Hund'],
    ['workbook.ods', 'Hund'],
    ['table.docx', 'Wasser'],
  ]) {
    await open(`/test/fixtures/decks/${name}`, policy);
    assert.equal((await pairs())[0].a.text, first);
  }
  assert.ok(packs().includes('/dist/packs/office.js'));
});

test('a table of two plain columns needs no pack, and a wider one plays without it', async () => {
  const show = async (rows) => {
    site.routes['/index.html'] = htmlPage(
      `<script src="/dist/memory-game.js"></script><memory-game><table>${rows}</table></memory-game>`,
    );
    await page.goto(site.url, { waitUntil: 'domcontentloaded' });
    return pairs();
  };
  await show('<tr><th>German<th>English<tr><td>Hund<td>dog<tr><td>Katze<td>cat');
  await page.waitForNetworkIdle();
  assert.deepEqual(packs(), []);
  site.routes['/dist/packs/files.js'] = () => {};
  assert.equal((await show('<tr><td>Hund<td>dog<td>It barks.'))[0].note, 'It barks.');
});
