// What a keystroke costs in the maker, in a game of few photos and in one of many.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { newPage } from '../test/support/pages.js';
import { makePhoto } from '../test/support/photos.js';
import { median } from './figures.mjs';

export const PHOTO_COUNTS = [10, 1000];
export const FIELDS = { Title: '[name=heading]', 'A card': '.a .text' };

const TYPED = 'the quick brown fox jumps over the dog';
/** Between keys: a fast typist's. */
const PACE = 90;

/** A library's backup with one game. Each photo has bytes of its own, and so is stored apart. */
function backupOf(photo, count) {
  const names = Array.from({ length: count }, (_, at) => `media/${at}.jpg`);
  const pairs = names.map((image) => ({ a: { image, ratio: 4 / 3 }, b: {}, note: '' }));
  const games = [{ format: 'memory-game-maker', version: 2, options: {}, pairs }];
  return zipSync(
    {
      'library.json': strToU8(JSON.stringify({ format: 'memory-game-library', version: 1, games })),
      ...Object.fromEntries(names.map((name) => [name, Buffer.concat([photo, Buffer.from(name)])])),
    },
    { level: 0 },
  );
}

/** The main thread's time for each key: its script, its rendering, and the saves that fall between. */
async function type(tab, selector) {
  await tab.focus(selector);
  await sleep(500);
  const costs = [];
  let before = await tab.metrics();
  for (const key of TYPED) {
    await tab.keyboard.type(key);
    await sleep(PACE);
    const now = await tab.metrics();
    costs.push((now.TaskDuration - before.TaskDuration) * 1000);
    before = now;
  }
  await tab.waitForSelector('#saved.saved');
  return { key: median(costs), slowest: Math.max(...costs) };
}

/** Gives a row for each field and each number of photos. */
export async function measureKeys({ browser, site }, rounds) {
  const folder = mkdtempSync(join(tmpdir(), 'keys-'));
  const rows = [];
  try {
    for (const photos of PHOTO_COUNTS) {
      const context = await browser.createBrowserContext();
      const tab = await newPage(context);
      tab.setDefaultTimeout(180_000);
      await tab.goto(`${site.url}/site/maker/`);
      const file = join(folder, `${photos}.zip`);
      writeFileSync(file, backupOf(await makePhoto(tab), photos));
      await (await tab.waitForSelector('#openFile')).uploadFile(file);
      await tab.waitForSelector('#saved.saved');
      for (const [field, selector] of Object.entries(FIELDS)) {
        const samples = [];
        for (let round = 0; round < rounds; round++) samples.push(await type(tab, selector));
        rows.push({ field, photos, samples });
      }
      if (tab.problems.length) throw new Error(tab.problems.join('\n'));
      await context.close();
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return rows;
}
