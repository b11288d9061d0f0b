// For tests that run in Node and drive whole pages against the built files.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { installedEngine, launchOptions } from '../../scripts/browsers.mjs';
import { stopTime } from './time.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Test options for what only Chromium's protocol can emulate or measure. */
export const chromiumOnly = { skip: installedEngine() !== 'chromium' && 'needs Chromium' };

/** The milliseconds after which a wait fails. PATIENCE gives a slow machine more. */
export const PATIENCE = +process.env.PATIENCE || 20_000;

/**
 * A browser with nothing stored. Under test/run.mjs it is a new context in the worker's browser,
 * and `close()` leaves that browser running for the next file.
 * @param flags For Chromium alone. They take a browser of their own.
 */
export async function launch(flags = []) {
  const { SHARED_BROWSER: browserWSEndpoint } = process.env;
  const protocolTimeout = 3 * PATIENCE;
  const isShared = browserWSEndpoint && !flags.length;
  const options = launchOptions();
  options.args?.push(...flags);
  const browser = await (isShared
    ? puppeteer.connect({ browserWSEndpoint, protocolTimeout })
    : puppeteer.launch({ ...options, protocolTimeout }));

  const earlier = browser.browserContexts();
  // In a browser of its own too, so that a file that is run alone meets the same conditions.
  const context = await browser.createBrowserContext();
  browser.newPage = () => context.newPage();
  if (isShared) {
    browser.close = async () => {
      for (const each of browser.browserContexts()) if (!earlier.includes(each)) await each.close();
      await browser.disconnect();
    };
  }
  return browser;
}

export const htmlPage = (body, head = '') =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>${head}<body>${body}`;

export const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a folder on loopback. `routes` maps a path to a body, or to a function of
 * (request, response); it can be added to later. `requests` lists the paths asked for.
 */
export async function serve(routes = {}, folder = root) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    if (path !== '/favicon.ico') requests.push(path);
    if (typeof routes[path] === 'function') return routes[path](request, response);
    const body =
      routes[path] ?? (await readFile(join(folder, decodeURI(path))).catch(() => undefined));
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    const missing = path === '/favicon.ico' ? 204 : 404;
    response.writeHead(body === undefined ? missing : 200, { 'content-type': type }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    routes,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * A new page, whose `problems` collects what it throws or logs as an error or a warning.
 * @param hasWorker Without it there is no service worker, as on plain http, so that the server and
 * the test see each of the page's requests and no others.
 */
export async function newPage(browser, viewport = { width: 1280, height: 720 }, hasWorker = false) {
  const page = await browser.newPage();
  if (!hasWorker) await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport(viewport);
  // Puppeteer waits for a change to the document, and sees none in a shadow root.
  const waitForSelector = page.waitForSelector.bind(page);
  page.waitForSelector = (selector, options) =>
    waitForSelector(selector, { polling: 30, ...options });
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (line) => /error|warn/.test(line.type()) && page.problems.push(line.text()));
  return page;
}

/**
 * Stops the timers and `performance.now` in each document that the page opens from now on, and
 * `Date` too if `now` is given. Gives a function that moves them on by so many milliseconds.
 */
export async function fakeClock(page, { now } = {}) {
  const sinon = await readFile(join(root, 'node_modules/sinon/pkg/sinon-no-sourcemaps.cjs'));
  const options = JSON.stringify({ now: now && +now });
  await page.evaluateOnNewDocument(`${sinon}\nwindow.time = (${stopTime})(sinon, ${options});`);
  return (milliseconds, frame = page) =>
    frame.evaluate((milliseconds) => window.time.tickAsync(milliseconds), milliseconds);
}

/** Puppeteer's own text selector does not wake when only a text node changes. */
export const waitForText = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) =>
      [...document.querySelectorAll(selector)].some((each) => each.textContent.includes(text)),
    {},
    selector,
    text,
  );

/** Waits until the game has a board, and gives its handle. */
export async function findGame(page, selector = 'memory-game') {
  const game = await page.waitForSelector(selector);
  await page.waitForFunction((game) => game.shadowRoot?.querySelector('memory-tile'), {}, game);
  return game;
}

/** A board far below the screen is painted only after the scroll, and nobody clicks before that. */
async function clickWhenSeen(button) {
  await button.evaluate(async (button) => {
    while (button.checkVisibility?.({ contentVisibilityAuto: true }) === false) {
      button.scrollIntoView({ block: 'center' });
      await new Promise(requestAnimationFrame);
    }
  });
  await button.click();
}

/**
 * Plays a game to its end as a player would, knowing only what has been turned, and gives the
 * `game-over` detail. `pick` works one tile's button: by default, with a real click.
 */
export async function playToEnd(game, pick = clickWhenSeen) {
  await game.evaluate((game) => {
    game.addEventListener('game-over', ({ detail }) => (game.ending = detail), { once: true });
  });
  async function state() {
    const text = await game.evaluate((game) => {
      // With no GPU, painting the animations would be most of a test's work.
      for (const each of game.shadowRoot.getAnimations())
        if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
      // As text, since Firefox hands over an object that is there twice only once.
      return JSON.stringify(game.state);
    });
    return JSON.parse(text);
  }
  const pairs = await game.evaluate((game) => game.currentPairs);
  const key = ({ text, image, audio }) => JSON.stringify([text, image, audio]);
  const fitting = new Set(pairs.flatMap(({ a, b = a }) => [key(a) + key(b), key(b) + key(a)]));
  const known = new Map();
  const partnerOf = (index) =>
    [...known.keys()].find(
      (other) => other !== index && fitting.has(known.get(index) + known.get(other)),
    );

  async function turn(index) {
    const button = await game.evaluateHandle(
      (game, index) => game.shadowRoot.querySelectorAll('memory-tile button')[index],
      index,
    );
    await pick(button, index);
    const { face } = (await state()).tiles[index];
    if (!face) throw new Error(`Tile ${index + 1} did not turn.`);
    known.set(index, key(face));
  }

  for (let now = await state(); now.phase !== 'over'; now = await state()) {
    now.tiles.forEach(({ status }, index) => status === 'matched' && known.delete(index));
    const unknown = () =>
      now.tiles.findIndex(({ status }, index) => status !== 'matched' && !known.has(index));
    const first = [...known.keys()].find((index) => partnerOf(index) !== undefined) ?? unknown();
    await turn(first);
    await turn(partnerOf(first) ?? unknown());
  }
  return game.evaluate((game) => game.ending);
}

/**
 * Clears a board at once, by the texts of its first sides. Each of `confusions` is a miss first:
 * the first side of one pair, and the second side of another. Gives the first sides that it held.
 */
export const clearBoard = (game, confusions = []) =>
  game.evaluate((game, confusions) => {
    const { tiles } = game.save().game;
    const words = game.currentPairs.map(({ a }) => a.text);
    const each = game.triples ? 3 : 2;
    const place = (word, side) => tiles.indexOf(words.indexOf(word) * each + side);
    for (const [one, other] of confusions) {
      if (place(one, 0) < 0 || place(other, 1) < 0) continue;
      game.flip(place(one, 0));
      game.flip(place(other, 1));
    }
    const inOrder = [...tiles].sort((one, other) => one - other);
    for (const tile of inOrder) game.flip(tiles.indexOf(tile));
    return inOrder.filter((tile) => tile % each === 0).map((tile) => words[tile / each]);
  }, confusions);
