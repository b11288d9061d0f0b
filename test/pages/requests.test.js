// The built scripts, when requests fail or hang, and in places that take things away.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { h5p } from '../support/h5p.js';
import { findGame, htmlPage, launch, newPage, playToEnd, root, serve } from '../support/pages.js';

const SCRIPT = '<script src="/dist/memory-game.js"></script>';
const LISTEN = `<script>errors = []; addEventListener('game-error', ({ detail }) => errors.push(detail.code))</script>`;
const CSV = 'cat,chat\ndog,chien';

const built = (path) => readFileSync(join(root, path));
const send = (body) => (response) =>
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(body);
const refuse = (response) => response.writeHead(503).end();

/** A route that answers each request in the next way, and then as a good server does. */
const flaky =
  (body, ...ways) =>
  (_, response) =>
    (ways.shift() ?? send(body))(response);
const flakyPack = (name, ...ways) => ({
  [`/dist/packs/${name}.js`]: flaky(built(`dist/packs/${name}.js`), ...ways),
});

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function show(test, body, routes = {}, head = SCRIPT) {
  const server = await serve({ ...routes, '/index.html': htmlPage(body, LISTEN + head) });
  const page = await newPage(browser);
  test.after(() => page.close().then(server.close));
  await page.goto(server.url, { waitUntil: 'domcontentloaded' });
  return Object.assign(page, { server });
}

const statusOf = (page, selector = 'memory-game') =>
  page.$eval(`${selector} >>> [part=status]`, (line) => line.textContent);
const waitForPhase = (page, phase, selector = 'memory-game') =>
  page.waitForFunction(
    (selector, phase) => document.querySelector(selector).state.phase === phase,
    { polling: 50 },
    selector,
    phase,
  );
const tryAgain = async (page, selector = 'memory-game') =>
  (await page.waitForSelector(`${selector} >>> [part~=retry]`)).click();

describe('a request that fails', () => {
  for (const [pack, attributes] of [
    ['classroom', 'players="2" timer'],
    ['opponent', 'opponent'],
    ['files', 'src="/deck.csv"'],
    ['archive', 'src="/deck"'],
  ]) {
    const markup = `<memory-game ${attributes}></memory-game>`;
    const decks = { '/deck.csv': CSV, '/deck': h5p() };

    it(`is tried again unasked: ${pack}.js`, async (test) => {
      const page = await show(test, markup, { ...decks, ...flakyPack(pack, refuse) });
      await findGame(page);
      assert.deepEqual(await page.evaluate('errors'), []);
    });

    it(`is named, and tried again by a button: ${pack}.js`, async (test) => {
      const page = await show(test, markup, { ...decks, ...flakyPack(pack, refuse, refuse) });
      await waitForPhase(page, 'error');
      assert.match(await statusOf(page), new RegExp(`packs/${pack}.js did not load`));
      await tryAgain(page);
      const game = await findGame(page);
      assert.deepEqual(await page.evaluate('errors'), ['packFailed']);
      assert.equal(await game.evaluate((game) => game.shadowRoot.activeElement?.value), '0');
    });
  }

  it('for a deck file has the button, and a bad option has none', async (test) => {
    const page = await show(
      test,
      '<memory-game src="/deck.csv"></memory-game><memory-game id="bad" size="x"></memory-game>',
      { '/deck.csv': flaky(CSV, refuse) },
    );
    await tryAgain(page);
    await playToEnd(await findGame(page));
    assert.equal(await page.$('#bad >>> [part~=retry]'), null);
  });

  it('for a language is tried again', async (test) => {
    const markup = '<memory-game lang="de"></memory-game>';
    const page = await show(test, markup, flakyPack('lang-de', refuse));
    await page.waitForSelector('memory-game >>> [lang=de]');
    assert.equal(await statusOf(page), 'Finde die Paare.');
  });

  it('for the pictures of cards is tried again on Start', async (test) => {
    const markup = '<memory-game deck="cards" size="2"></memory-game>';
    const page = await show(test, markup, flakyPack('cards', refuse, refuse));
    const game = await findGame(page);
    await playToEnd(game);
    assert.equal(await game.$('>>> [part=face] svg'), null);
    await (await game.$('>>> [part~=start]')).click();
    await playToEnd(game);
    await page.waitForSelector('memory-game >>> [part=face] svg');
  });

  it("gets past a cached pack of another build's", async (test) => {
    const stale = send('document.currentScript.pack = {}');
    const page = await show(
      test,
      '<memory-game timer></memory-game>',
      flakyPack('classroom', stale),
    );
    await findGame(page);
    assert.deepEqual([await page.evaluate('errors'), page.problems], [[], []]);
  });
});

it('a request that hangs gets a message after 10 s, and a slow one does not', async (test) => {
  const held = {};
  const hold = (name) => (response) => (held[name] = response);
  async function trickle(response) {
    response.writeHead(200, { 'content-type': 'text/csv' });
    for (let row = 0; row < 4; row++) (response.write(`q${row},a${row}\n`), await sleep(3200));
    response.end();
  }
  const games = {
    late: 'src="/late.csv"',
    slow: 'src="/slow.csv"',
    pack: 'opponent',
    cards: 'deck="cards"',
    again: 'timer',
  };
  const page = await show(
    test,
    Object.entries(games)
      .map(([id, attributes]) => `<memory-game id="${id}" ${attributes}></memory-game>`)
      .join(''),
    {
      '/late.csv': flaky(CSV, hold('late')),
      '/slow.csv': flaky('', trickle),
      ...flakyPack('opponent', hold('opponent')),
      ...flakyPack('cards', hold('cards')),
      ...flakyPack('classroom', hold('classroom')),
    },
  );
  await sleep(8000);
  assert.deepEqual(await page.evaluate('errors'), []);
  for (const id of ['#late', '#pack', '#again']) await waitForPhase(page, 'error', id);
  assert.match(await statusOf(page, '#late'), /^\/late.csv has not answered for 10 seconds/);
  assert.match(await statusOf(page, '#again'), /^packs\/classroom.js has not answered/);

  // Cards play without their pictures, a new request passes the one that hangs, and late answers play.
  await waitForPhase(page, 'ready', '#cards');
  await tryAgain(page, '#again');
  await waitForPhase(page, 'ready', '#again');
  send(CSV)(held.late);
  for (const pack of ['opponent', 'classroom']) send(built(`dist/packs/${pack}.js`))(held[pack]);
  for (const id of ['#late', '#pack', '#slow']) await waitForPhase(page, 'ready', id);
  assert.ok(!(await page.evaluate('errors')).some((code) => code !== 'stalled'));
  assert.equal(await page.$eval('#slow', (game) => game.currentPairs.length), 4);
});

it('the packs of a game are asked for side by side', async (test) => {
  const names = ['classroom', 'files', 'lang-de', 'opponent'];
  const routes = Object.fromEntries(names.map((name) => [`/dist/packs/${name}.js`, () => {}]));
  const page = await show(
    test,
    '<memory-game src="a.csv" opponent lang="de"></memory-game>',
    routes,
  );
  await sleep(1000);
  const packs = page.server.requests.filter((path) => path.includes('packs'));
  assert.deepEqual(packs.sort(), Object.keys(routes));
});

it('a slow language shows no English for a second, and then does not hold the game', async (test) => {
  const markup =
    '<memory-game lang="de"></memory-game><under-over-seven lang="de"></under-over-seven>';
  const head = `${SCRIPT}<script src="/dist/under-over-seven.js"></script>`;
  const page = await show(test, markup, { '/dist/packs/lang-de.js': () => {} }, head);
  const shownAt = (time) =>
    page.$$eval(
      'memory-game, under-over-seven',
      (games, time) =>
        games.map(({ shadowRoot }) => {
          const waits = shadowRoot.getAnimations();
          for (const animation of waits) (animation.pause(), (animation.currentTime = time));
          const words = shadowRoot.querySelectorAll('[part=heading], [part=status], h2, .guess');
          return [...words].filter((each) => each.checkVisibility({ opacityProperty: true }))
            .length;
        }),
      time,
    );
  assert.deepEqual(await shownAt(990), [0, 0]);
  assert.deepEqual(await shownAt(1010), [2, 4]);
});

it('a game ends in words at once when its celebration never comes', async (test) => {
  const markup = '<memory-game><ul><li>a<li>b<li>c</ul></memory-game>';
  const page = await show(test, markup, { '/dist/packs/ending.js': () => {} });
  const game = await findGame(page);
  await playToEnd(game);
  const ending = await game.$eval('>>> [part=ending]', (each) => each.textContent);
  assert.match(ending, /^All found in \d tries!$/);
});

it('the celebration is fetched at the first pick, and numbers what was found meanwhile', async (test) => {
  let held;
  const routes = flakyPack('ending', (response) => (held = response));
  const page = await show(test, '<memory-game><ul><li>a<li>b</ul></memory-game>', routes);
  const game = await findGame(page);
  const turn = (tile) =>
    game.evaluate((game, tile) => game.flip(game.save().game.tiles.indexOf(tile)), tile);
  await turn(0);
  while (!held) await sleep(20);
  await turn(1);
  assert.equal((await game.$$('>>> .matched')).length, 2);
  send(built('dist/packs/ending.js'))(held);
  await page.waitForSelector('memory-game >>> .badge');
  assert.equal((await game.$$('>>> .badge')).length, 2);
});

describe('the scripts', () => {
  it('find their packs with type="module"', async (test) => {
    const page = await show(
      test,
      '<memory-game timer></memory-game><under-over-seven lang="de"></under-over-seven>',
      {},
      ['memory-game', 'under-over-seven']
        .map((name) => `<script type="module" src="/dist/${name}.js?v=2"></script>`)
        .join(''),
    );
    await page.waitForSelector('memory-game >>> [part=timer]');
    await page.waitForSelector('under-over-seven >>> [lang=de]');
    assert.deepEqual(page.problems, []);
  });

  it('take typed positions in a sandbox that allows no forms', async (test) => {
    const page = await show(
      test,
      '<iframe sandbox="allow-scripts" src="/in.html" width="600" height="600"></iframe>',
      {
        '/in.html': htmlPage('<memory-game numbered flip-back="manual"></memory-game>', SCRIPT),
      },
    );
    const frame = await (await page.$('iframe')).contentFrame();
    const field = await frame.waitForSelector('memory-game >>> [part=field]', { visible: true });
    await field.type('3');
    await field.press('Enter');
    await field.type('5');
    await (await frame.$('memory-game >>> form button')).click();
    assert.deepEqual(await frame.$eval('memory-game', (game) => game.save().game.picks), [2, 4]);
  });

  it('play, styled, without what Safari 15.4 lacks', async (test) => {
    const older = `<script>
      delete Document.prototype.adoptedStyleSheets;
      delete ShadowRoot.prototype.adoptedStyleSheets;
      delete HTMLFormElement.prototype.requestSubmit;
    </script><script src="/dist/memory-game.js"></script>`;
    const page = await show(
      test,
      '<memory-game players="2"><ul><li>cat<li>dog</ul></memory-game>',
      {},
      older,
    );
    const game = await findGame(page);
    await playToEnd(game);
    await sleep(100);
    const style = (selector, name) =>
      game.$eval(`>>> ${selector}`, (each, name) => getComputedStyle(each)[name], name);
    assert.equal(await style('[part=players]', 'display'), 'flex');
    assert.ok(parseFloat(await style('.text', 'fontSize')) > 30);
    assert.deepEqual(page.problems, []);
  });
});
