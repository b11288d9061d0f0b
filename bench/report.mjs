// The results as Markdown.
import { CLASS_STEPS } from './classes.mjs';
import { availableParallelism, cpus, loadavg, machine, totalmem, type } from 'node:os';
import { column, number, spread, table } from './figures.mjs';
import { targets } from './targets.mjs';

const hardware = ({ browser, rounds, time }) =>
  [
    `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${number(totalmem() / 2 ** 30)} GiB`,
    `${type()} ${machine()}`,
    `${browser}, headless, with no GPU`,
    `Rounds: ${rounds.load} for loading, ${rounds.other} for flips and decks`,
    `The run took ${number(time / 1000)} s, and ended at a load average of ${number(loadavg()[0], 1)}`,
    'Figures are the median (lowest–highest).',
  ].join('. ');

/** A page's loading and its flips, in one row. */
const pageTable = ({ loads, flips }) =>
  table(
    ['Page', 'Bytes', 'Requests', 'Playable, ms', 'Script per flip, ms', 'With rendering, ms'],
    (loads ?? flips).map(({ page, isOther }) => {
      const cells = (rows, keys, digits) => {
        const row = rows?.find((row) => row.page === page && row.isOther === isOther);
        return keys.map((key) => (row ? spread(column(row, key), digits) : ''));
      };
      return [
        isOther ? `${page.name} (other build)` : page.name,
        ...cells(loads, ['bytes', 'requests', 'playable']),
        ...cells(flips, ['script', 'work'], 1),
      ];
    }),
  );

const deckTable = (decks) =>
  table(
    ['Deck', 'Time to playable, ms'],
    decks.map((row) => [row.page.name, spread(column(row, 'time'))]),
  );

const makerTable = (rows) =>
  table(
    ["The maker's first screen", 'Bytes', 'Requests', 'Time, ms'],
    rows.map((row) => [
      row.isOther ? 'The other build' : 'This build',
      ...['bytes', 'requests', 'time'].map((key) => spread(column(row, key))),
    ]),
  );

const keyTable = (keys) =>
  table(
    ['Typing in the maker', 'Photos', 'A key, ms', 'The slowest key, ms'],
    keys.map((row) => [
      row.field,
      number(row.photos),
      ...['key', 'slowest'].map((key) => spread(column(row, key), 1)),
    ]),
  );

const classTable = (schools) =>
  table(
    ['The report, ms', ...schools.map(({ classes, weeks }) => `${classes} × ${weeks} assignments`)],
    Object.entries(CLASS_STEPS).map(([key, name]) => [
      name,
      ...schools.map((school) => spread(column(school, key))),
    ]),
  );

const backupTable = (rows) =>
  table(
    ['Games', 'Backup, MB', 'Restore, s', 'Back up, s', 'Longest task, ms', 'Most memory, MB'],
    rows.map((row) => [
      number(row.games),
      spread(column(row, 'megabytes')),
      ...['restore', 'backUp'].map((key) => spread(column(row, key), 2)),
      ...['freeze', 'memory'].map((key) => spread(column(row, key))),
    ]),
  );

const targetTable = (results) =>
  table(
    ['Target', 'Measured', 'Result'],
    targets(results).map(({ name, figure, met }) => [name, figure, met ? 'Met' : '**Missed**']),
  );

export const report = (results) =>
  [
    hardware(results.run),
    targetTable(results),
    (results.loads || results.flips) && pageTable(results),
    results.decks && deckTable(results.decks),
    results.maker && makerTable(results.maker),
    results.keys && keyTable(results.keys),
    results.classes && classTable(results.classes),
    (results.backups || results.gigabyte) &&
      backupTable([results.backups, results.gigabyte].flatMap((rows) => rows ?? [])),
  ]
    .filter(Boolean)
    .join('\n\n');
