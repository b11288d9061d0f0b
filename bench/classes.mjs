// What a class's report costs, in a teacher's first week and after a year.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { tsImport } from 'tsx/esm/api';
import { newPage } from '../test/support/pages.js';
import { launch } from './visit.mjs';

const { writeCode } = await tsImport('../src/player/formats/code.ts', import.meta.url);

const SCHOOLS = [
  { classes: 1, weeks: 1 },
  { classes: 10, weeks: 40 },
];
const [PUPILS, PAIRS] = [30, 20];

export const CLASS_STEPS = {
  start: 'Load the maker, to an assignment’s report',
  class: 'Open the class',
  year: 'Show all its assignments',
  pupil: 'Open a pupil',
  assignment: 'Open an assignment',
  paste: 'Paste 30 codes, until they are stored and shown',
};

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const hex = (number, digits = 6) => number.toString(16).padStart(digits, '0');

/** Each pupil mixes up four pairs. */
const resultsOf = (mark, step) =>
  times(PUPILS, (pupil) => ({
    ...{ mark, edition: mark, pupil: hex(pupil), name: `Pupil ${pupil}`, step },
    reached: '2'.repeat(PAIRS),
    isFinished: true,
    troubles: times(4, (at) => [(pupil + at * 5) % PAIRS, step + at, (pupil + 1) % PAIRS]),
  }));

/** Half of each week's pairs are last week's. */
function assignment(group, week) {
  const id = hex(group * 100 + week);
  const words = times(PAIRS, (at) => (week * PAIRS) / 2 + at);
  const pairs = words.map((n) => ({ a: { text: `Question ${n}` }, b: { text: `Answer ${n}` } }));
  return {
    ...{ id, classId: `c${group}`, game: { id: '', mark: id }, way: {}, erased: [] },
    date: Date.UTC(2026, 0, 5 + 7 * week),
    options: { heading: `Week ${week + 1}` },
    editions: [{ edition: id, pairs, ids: words.map((n) => hex(n, 12)) }],
    results: resultsOf(id, 1),
  };
}

function backupOf({ classes, weeks }) {
  const list = times(PUPILS, (pupil) => `Pupil ${pupil}`);
  const all = {
    ...{ format: 'memory-game-classes', version: 1 },
    classes: times(classes, (at) => ({ id: `c${at}`, name: `Class ${at}`, list, merged: [] })),
    assignments: times(classes, (group) => times(weeks, (week) => assignment(group, week))).flat(),
  };
  return zipSync({
    'library.json': strToU8('{"format":"memory-game-library","version":1,"games":[]}'),
    'classes.json': strToU8(JSON.stringify(all)),
  });
}

/** Runs in the page: the milliseconds from an act until what it leads to has been painted. */
async function timed(act, selector, value, awaited) {
  const frame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  const control = document.querySelector(selector);
  const start = act === 'load' ? 0 : performance.now();
  if (act === 'click') control.click();
  if (act === 'choose' && control)
    Object.assign(control, { value }).dispatchEvent(new Event('change'));
  if (act === 'paste') {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', value);
    control.dispatchEvent(new ClipboardEvent('paste', { bubbles: true, clipboardData }));
  }
  do await frame();
  while (!document.querySelector(awaited));
  return performance.now() - start;
}

async function visit(browser, address, round) {
  const tab = await newPage(browser);
  const time = (act, selector, awaited, value) =>
    tab.evaluate(timed, act, selector, value, awaited);
  await tab.goto(`${address}#assignment/${hex(0)}`);
  const sample = { start: await time('load', 'body', '#grid') };
  sample.class = await time('click', '#toClass', 'maker-class #grid');
  sample.year = await time('choose', '[name=span]', '#grid', 'Infinity');
  sample.pupil = await time('click', '#pupils button', '#works li');
  await tab.keyboard.press('Escape');
  await tab.waitForSelector('dialog', { hidden: true });
  sample.assignment = await time('click', '.assignments li:last-child a', 'maker-assignment #grid');
  const codes = resultsOf(hex(0), round + 2).map(writeCode);
  sample.paste = await time('paste', 'body', '.toast', codes.join('\n'));
  const news = await tab.$eval('.toast span', ({ textContent }) => textContent);
  if (news !== `Found ${PUPILS} new codes.`) throw new Error(news);
  await tab.close();
  return sample;
}

/** In a browser of its own, since a private context keeps its storage in memory. */
async function measure(site, school, rounds, folder) {
  const browser = await launch();
  try {
    const [address, file] = [`${site.url}/site/maker/`, join(folder, 'backup.zip')];
    writeFileSync(file, backupOf(school));
    const tab = await newPage(browser);
    tab.setDefaultTimeout(120_000);
    await tab.goto(address);
    await (await tab.waitForSelector('#openFile')).uploadFile(file);
    await tab.waitForSelector('.toast');
    await tab.close();
    const samples = [];
    for (let round = 0; round < rounds; round++) samples.push(await visit(browser, address, round));
    return { ...school, samples };
  } finally {
    await browser.close();
  }
}

export async function measureClasses(site, rounds) {
  const folder = mkdtempSync(join(tmpdir(), 'bench-classes-'));
  try {
    const rows = [];
    for (const school of SCHOOLS) rows.push(await measure(site, school, rounds, folder));
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
