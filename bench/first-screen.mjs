// How long a first visit waits for the maker's first screen.
import { readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { filesIn } from '../scripts/sources.mjs';
import { newPage, root, serve, TYPES } from '../test/support/pages.js';
import { phone } from './visit.mjs';

/** Serves a checkout's site, gzipped. */
export function serveMaker(checkout = root) {
  const site = join(checkout, 'site');
  const routes = filesIn(site, /\.(html|js|css|json|svg)$/).map((file) => {
    const body = gzipSync(readFileSync(file));
    const headers = { 'content-type': TYPES[extname(file)], 'content-encoding': 'gzip' };
    const path = `/${relative(site, file).replaceAll('\\', '/')}`;
    return [path, (_, response) => response.writeHead(200, headers).end(body)];
  });
  return serve(Object.fromEntries(routes), site);
}

/** Runs in the page. The time at which the first frame with "New game" in it has been drawn. */
function watch() {
  window.firstScreen = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.getElementById('newGame'));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    const loaded = performance.getEntries().filter((entry) => entry.encodedBodySize);
    const bytes = loaded.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    return { time: performance.now(), bytes, requests: loaded.length };
  })();
}

/** With the service worker, which must not be in the way. */
export async function measureFirstScreen({ browser, site }) {
  const context = await browser.createBrowserContext();
  try {
    const tab = await newPage(context, phone.viewport, true);
    await tab.evaluateOnNewDocument(watch);
    await tab.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await tab.emulateNetworkConditions(phone.network);
    await tab.emulateCPUThrottling(phone.slowdown);
    await tab.goto(`${site.url}/maker/`, { timeout: 180_000 });
    const figures = await tab.evaluate(() => window.firstScreen);
    if (tab.problems.length) throw new Error(tab.problems.join('\n'));
    return figures;
  } finally {
    await context.close();
  }
}
