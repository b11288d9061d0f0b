// Measures the built files, and prints Markdown. docs/performance.md defines each figure.
import { parseArgs } from 'node:util';
import { findBrowser } from '../scripts/browsers.mjs';
import { measureCycles } from './cycles.mjs';
import { measureKeys } from './keys.mjs';
import { measureDeck, measureLoad } from './load.mjs';
import { countWork, measureFlips, planClicks } from './play.mjs';
import { report } from './report.mjs';
import { deckPages, emptyPage, pages, serveSite } from './site.mjs';
import { launch, phone, plain } from './visit.mjs';

function stop(message) {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '9' } } });
if (!/^[1-9]\d*$/.test(values.rounds)) stop('--rounds takes a whole number, such as 3.');
if (!findBrowser('chromium'))
  stop('The benchmark needs Chrome, Chromium or Edge. Install one, or set CHROME_PATH.');

const rounds = { load: +values.rounds, other: Math.ceil(values.rounds / 2) };
const played = [pages.floor, pages.one, pages.ten, pages.large];

const casesOf = (list, device) => list.map((page) => ({ page, device }));

/** Each round takes every case once, from another start, so that drift falls on all alike. */
async function interleave(title, cases, count, measure) {
  const rows = cases.map((each) => ({ ...each, samples: [] }));
  for (let round = 0; round < count; round++) {
    console.error(`${title}: round ${round + 1} of ${count}`);
    for (const at of rows.keys()) {
      const row = rows[(at + round) % rows.length];
      row.samples.push(await measure(bench, row.page, row.device, row.clicks));
    }
  }
  return rows;
}

const started = Date.now();
const bench = { site: await serveSite(), browser: await launch() };
try {
  // These visits also take the browser's own first-run costs out of the timed ones.
  const games = casesOf(played, phone);
  for (const game of games) game.clicks = await planClicks(bench, game.page, game.device);

  const loads = await interleave(
    'Load',
    casesOf(Object.values(pages), phone),
    rounds.load,
    measureLoad,
  );
  const flips = await interleave('Flips', games, rounds.other, measureFlips);
  const decks = await interleave('Decks', casesOf(deckPages, plain), rounds.other, measureDeck);

  console.error('Tiles touched, and idle work');
  const counts = [];
  for (const { page, device, clicks } of games) {
    if (page !== pages.floor)
      counts.push(await countWork(bench, page, { viewport: device.viewport }, clicks));
  }
  console.error('Cycles');
  const cycles = await measureCycles(bench, emptyPage);

  console.error('Keys in the maker');
  const keys = await measureKeys(bench, rounds.other);

  const run = { browser: await bench.browser.version(), rounds, time: Date.now() - started };
  console.log(report({ run, loads, flips, decks, counts, cycles, keys }));
} finally {
  await bench.browser.close();
  bench.site.close();
}
