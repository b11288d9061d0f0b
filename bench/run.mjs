// Measures the built files, and prints Markdown. docs/performance.md defines each figure.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findBrowser } from '../scripts/browsers.mjs';
import { measureBackups, measureLargeBackup } from './backups.mjs';
import { measureClasses } from './classes.mjs';
import { measureCycles } from './cycles.mjs';
import { measureFirstScreen, serveMaker } from './first-screen.mjs';
import { measureKeys } from './keys.mjs';
import { measureDeck, measureLoad } from './load.mjs';
import { countWork, measureFlips, planClicks } from './play.mjs';
import { report } from './report.mjs';
import { deckPages, emptyPage, pages, serveSite } from './site.mjs';
import { launch, phone, plain } from './visit.mjs';

const SECTIONS = [
  'load',
  'flips',
  'decks',
  'counts',
  'cycles',
  'maker',
  'keys',
  'classes',
  'backups',
  'gigabyte',
];

function stop(message) {
  console.error(message);
  process.exit(1);
}

const { values } = parseArgs({
  options: {
    rounds: { type: 'string', default: '9' },
    only: { type: 'string', default: SECTIONS.join() },
    against: { type: 'string' },
  },
});
const sections = new Set(values.only.split(','));
if (!/^[1-9]\d*$/.test(values.rounds)) stop('--rounds takes a whole number, such as 3.');
if (![...sections].every((name) => SECTIONS.includes(name)))
  stop(`--only takes one or more of ${SECTIONS.join()}.`);
if (values.against && !existsSync(join(values.against, 'dist/memory-game.js')))
  stop(`--against takes a built checkout, and ${values.against} has no dist/memory-game.js.`);
if (!findBrowser('chromium'))
  stop('The benchmark needs Chrome, Chromium or Edge. Install one, or set CHROME_PATH.');

const rounds = { load: +values.rounds, other: Math.ceil(values.rounds / 2) };
const started = Date.now();
const browser = await launch();
const own = { browser, site: await serveSite() };
const other = values.against && { browser, site: await serveSite(values.against) };

const casesOf = (list, device) =>
  list.map((page) => ({ bench: own, page, device, isOther: false }));

/** Follows each case with the same page on the other build. The floor is in neither. */
const withOther = (cases) =>
  cases.flatMap((each) =>
    other && each.page !== pages.floor ? [each, { ...each, bench: other, isOther: true }] : each,
  );

async function withClicks(cases) {
  for (const each of cases) each.clicks = await planClicks(each.bench, each.page, each.device);
  return cases;
}

/** Each round takes every case once, from another start, so that drift falls on all alike. */
async function interleave(title, cases, count, measure) {
  const rows = cases.map((each) => ({ ...each, samples: [] }));
  for (let round = 0; round < count; round++) {
    console.error(`${title}: round ${round + 1} of ${count}`);
    for (const at of rows.keys()) {
      const row = rows[(at + round) % rows.length];
      row.samples.push(await measure(row.bench, row.page, row.device, row.clicks));
    }
  }
  return rows;
}

async function firstScreens() {
  const cases = [{ bench: { browser, site: await serveMaker() }, isOther: false }];
  if (other)
    cases.push({ bench: { browser, site: await serveMaker(values.against) }, isOther: true });
  try {
    return await interleave("The maker's first screen", cases, rounds.load, measureFirstScreen);
  } finally {
    for (const { bench } of cases) bench.site.close();
  }
}

const played = [pages.one, pages.ten, pages.large];
const results = {};
try {
  // A first visit takes the browser's own first-run costs out of the timed ones.
  await measureLoad(own, pages.one, phone);

  if (sections.has('load')) {
    const cases = withOther(casesOf(Object.values(pages), phone));
    results.loads = await interleave('Load', cases, rounds.load, measureLoad);
  }
  if (sections.has('flips')) {
    const cases = await withClicks(withOther(casesOf([pages.floor, ...played], phone)));
    results.flips = await interleave('Flips', cases, rounds.other, measureFlips);
  }
  if (sections.has('decks')) {
    results.decks = await interleave('Decks', casesOf(deckPages, plain), rounds.other, measureDeck);
  }
  if (sections.has('counts')) {
    console.error('Tiles touched, and idle work');
    const cases = await withClicks(casesOf(played, { viewport: phone.viewport }));
    results.counts = [];
    for (const { page, device, clicks } of cases)
      results.counts.push(await countWork(own, page, device, clicks));
  }
  if (sections.has('cycles')) {
    console.error('Cycles');
    results.cycles = await measureCycles(own, emptyPage);
  }
  if (sections.has('maker')) results.maker = await firstScreens();
  if (sections.has('keys')) {
    console.error('Keys in the maker');
    results.keys = await measureKeys(own, rounds.other);
  }
  if (sections.has('classes')) results.classes = await measureClasses(own.site, rounds.other);
  if (sections.has('backups')) results.backups = await measureBackups(own.site, rounds.other);
  if (sections.has('gigabyte')) results.gigabyte = await measureLargeBackup(own.site);

  const run = { browser: await browser.version(), rounds, time: Date.now() - started };
  console.log(report({ run, ...results }));
} finally {
  await browser.close();
  own.site.close();
  other?.site.close();
}
