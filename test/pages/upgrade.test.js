// A site is upgraded while a visitor's browser has the earlier build in its cache.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { filesIn, versionOf } from '../../scripts/sources.mjs';
import { packOf } from '../support/packs.js';
import { findGame, htmlPage, playToEnd, root, serve } from '../support/pages.js';
import { openTab } from '../support/tab.js';

const MAIN = '/dist/memory-game.js';
const GERMAN = packOf('i18n/de/game');

/** The scripts of dist/, by their addresses. */
const newer = Object.fromEntries(
  filesIn(join(root, 'dist'), /\.js$/).map((file) => [
    file.slice(root.length - 1).replaceAll('\\', '/'),
    readFileSync(file, 'utf8'),
  ]),
);

/** Stands for a build in which every pack had other content, and so another name. */
const renamed = (text) => text.replace(/-[0-9a-f]{8}(?=\.js)/g, '$&0');
const earlier = Object.fromEntries(Object.entries(newer).map((file) => file.map(renamed)));

const page = await openTab();

/** A host that lets browsers keep scripts for a year. `upgrade()` replaces dist/. */
async function host(test, { missing = (response) => response.writeHead(404).end() } = {}) {
  let files = earlier;
  const route = (path) => (request, response) => {
    if (!files[path]) return missing(response);
    const etag = `"${versionOf(files[path])}"`;
    const headers = { etag, 'cache-control': 'max-age=31536000' };
    if (request.headers['if-none-match'] === etag) return response.writeHead(304, headers).end();
    response.writeHead(200, { ...headers, 'content-type': 'text/javascript' }).end(files[path]);
  };
  const paths = Object.keys({ ...earlier, ...newer });
  const server = await serve(Object.fromEntries(paths.map((path) => [path, route(path)])));
  test.after(server.close);
  return { ...server, upgrade: () => (files = newer) };
}

function addPages(pages, script) {
  for (const lang of ['en', 'de']) {
    const game = `<memory-game lang="${lang}"><ul><li>a<li>b</ul></memory-game>`;
    pages.routes[`/${lang}.html`] = htmlPage(game, script);
  }
}

const speaksGerman = () => page.waitForSelector('memory-game >>> [lang=de]');
const hasRefreshed = () =>
  page.waitForFunction(
    () => performance.getEntriesByType('resource').some((each) => each.initiatorType === 'fetch'),
    { polling: 30 },
  );

describe('a script from the cache', () => {
  it('plays with its own packs while the cache has them too', async (test) => {
    const site = await host(test);
    addPages(site, `<script src="${MAIN}"></script>`);
    await page.visit(`${site.url}/de.html`);
    await speaksGerman();
    site.upgrade();
    site.requests.length = 0;
    await page.reload();
    await speaksGerman();
    assert.deepEqual([site.requests, page.problems], [['/de.html'], []]);
  });

  const frontPage = (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(htmlPage('Welcome'));

  for (const [name, { type = '', isElsewhere, missing }] of Object.entries({
    'as a classic script': {},
    'as a module': { type: 'module' },
    'from another origin': { isElsewhere: true },
    'where the host answers with its front page': { missing: frontPage },
  })) {
    it(`plays without a pack that has gone, and one reload mends it: ${name}`, async (test) => {
      const site = await host(test, { missing });
      const pages = isElsewhere ? await host(test) : site;
      const script = `<script type="${type}" src="${site.url}${MAIN}?v=1"></script>`;
      addPages(pages, script);
      await page.goto(`${pages.url}/en.html`);
      await findGame(page);

      site.upgrade();
      site.requests.length = 0;
      await page.goto(`${pages.url}/de.html`);
      await hasRefreshed();
      assert.equal((await playToEnd(await findGame(page))).reason, 'cleared');
      const packs = site.requests.filter((path) => path.includes('/packs/'));
      assert.ok(packs.includes(renamed(GERMAN)) && packs.every((path) => path in earlier));

      await page.reload();
      await speaksGerman();
    });
  }
});

it("the site's pages name their scripts and sheets by their content", () => {
  // What answers in a relay's place is one sentence.
  const pages = filesIn(join(root, 'site'), /\.html$/).filter((page) => !page.includes('/relay/'));
  assert.ok(pages.length >= 4);
  for (const page of pages) {
    const addresses = readFileSync(page, 'utf8').match(
      /(?<=<(script|link) [^>]*")[^"]+\.(js|css)\b[^"]*/g,
    );
    for (const [path, query] of addresses.map((address) => address.split('?'))) {
      const content = readFileSync(join(dirname(page), path));
      if (query) assert.equal(query, `v=${versionOf(content)}`);
      else assert.match(path, /-[\w-]{8}\.js$/);
    }
  }
});
