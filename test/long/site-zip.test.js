// The zip as docs/host-the-site.md has a host use it: unpacked deep in a plain static server.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { it } from 'node:test';
import { namesIn } from '../../scripts/sources.mjs';
import { SITE_ZIP } from '../../scripts/stamp.mjs';
import { blocksIn } from '../support/blocks.js';
import { workbench } from '../support/maker.js';
import { findGame, playToEnd, root } from '../support/pages.js';

const bench = await workbench();
const unzipped = bench.unzip(join(root, SITE_ZIP));

async function host() {
  const server = await bench.serve({}, bench.folder);
  return Object.assign(server, { site: `${server.url}/${basename(unzipped)}/memory-game/` });
}

it('holds the whole site, in one folder', () => {
  assert.deepEqual(readdirSync(unzipped), ['memory-game']);
  assert.deepEqual(namesIn(join(unzipped, 'memory-game')), namesIn(join(root, 'site')));
});

it('plays the demo', async () => {
  const page = await bench.page();
  await page.goto((await host()).site);
  assert.equal((await playToEnd(await findGame(page))).reason, 'cleared');
  assert.deepEqual(page.problems, []);
});

it('makes a game, whose link plays on another device', async () => {
  const server = await host();
  const maker = await bench.maker({ server, list: blocksIn('docs/host-the-site.md', 'text')[0] });
  const link = await maker.link();
  assert.ok(link.startsWith(`${server.site}play/#`), link);
  await maker.page.waitForSelector('.qr');

  const phone = await bench.phone(link);
  const game = await findGame(phone);
  const words = await game.evaluate((game) => game.currentPairs.map(({ a }) => a.text));
  assert.deepEqual(words.sort(), ['Hund', 'Katze', 'Maus']);
  assert.equal((await playToEnd(game)).reason, 'cleared');
  assert.deepEqual([...maker.page.problems, ...phone.problems], []);
});
