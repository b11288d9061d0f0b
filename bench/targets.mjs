// Each target, judged from the figures.
import { CYCLES } from './cycles.mjs';
import { column, median, number, shiftScore } from './figures.mjs';
import { FIELDS, PHOTO_COUNTS } from './keys.mjs';
import { pages } from './site.mjs';

/** The median of a page's figure, in this checkout or in the other one. */
function medianOf(rows, key, page, isOther = false) {
  const row = rows.find((row) => row.page === page && row.isOther === isOther);
  return median(column(row, key));
}

const within = (name, limit, ratio) => ({
  name: `${name}: ${number(limit, 2)}×`,
  figure: `${number(ratio, 2)}×`,
  met: ratio <= limit,
});

/** A target against the other checkout, which a run without one leaves out. */
function toOther(name, limit, rows, key, page) {
  if (!rows?.some((row) => row.isOther)) return [];
  const ratio = medianOf(rows, key, page) / medianOf(rows, key, page, true);
  return [within(`${name}, to the other build`, limit, ratio)];
}

const speedTargets = ({ loads, flips, maker }) => [
  ...toOther('A flip, with rendering', 2 / 3, flips, 'work', pages.one),
  ...toOther('Playable, with options', 1, loads, 'playable', pages.options),
  ...toOther('Playable, plain 6×6', 1.1, loads, 'playable', pages.one),
  ...toOther("The maker's first screen", 1, maker, 'time'),
];

function manyTargets({ loads }) {
  if (!loads) return [];
  const [ten, one] = [pages.ten, pages.one].map((page) => medianOf(loads, 'playable', page));
  return [within('Ten games playable, to one', 1.5, ten / one)];
}

function countTargets({ counts }) {
  if (!counts) return [];
  const none = (name, unit, key) => {
    const total = counts.reduce((sum, row) => sum + row[key], 0);
    return { name, figure: `${total} ${unit}`, met: total === 0 };
  };
  return [
    none('Only changed tiles are touched', 'needless touches', 'needless'),
    none('No work while idle, before play', 'pieces of work', 'idleBefore'),
    none('No work while idle, in mid-game', 'pieces of work', 'idleMidGame'),
  ];
}

function shiftTargets({ loads, flips }) {
  const none = (name, rows, chosen) => {
    if (!rows) return [];
    const own = rows.filter((row) => !row.isOther && chosen.includes(row.page));
    const worst = Math.max(...own.flatMap((row) => column(row, 'shift')));
    return { name, figure: shiftScore(worst), met: worst === 0 };
  };
  const blocking = [pages.one, pages.options, pages.ten, pages.large];
  return [
    none('No layout shift in loading', loads, blocking),
    none('No layout shift in loading, with `defer` and its CSS', loads, [pages.deferred]),
    none('No layout shift in play', flips, blocking),
  ].flat();
}

function cycleTargets({ cycles }) {
  if (!cycles) return [];
  return ['nodes', 'listeners'].map((key) => {
    const growth = cycles.at(-1)[key] - cycles[0][key];
    return {
      name: `No growth over ${CYCLES} cycles: ${key}`,
      figure: `${growth > 0 ? '+' : ''}${number(growth)}`,
      met: growth <= 0,
    };
  });
}

/** "The same", as near as one run tells figures apart. */
const SAME = 1.25;

function keyTargets({ keys }) {
  if (!keys) return [];
  return Object.keys(FIELDS).map((field) => {
    const [few, many] = keys
      .filter((row) => row.field === field)
      .map((row) => median(column(row, 'key')));
    const [least, most] = PHOTO_COUNTS.map((count) => number(count));
    const name = `A key in the maker (${field.toLowerCase()}), ${most} photos to ${least}`;
    return within(name, SAME, many / few);
  });
}

const under = (name, limit, unit, value) => ({
  name: `${name}: under ${number(limit)} ${unit}`,
  figure: `${number(value)} ${unit}`,
  met: value < limit,
});

function classTargets({ classes }) {
  if (!classes) return [];
  const { start, ...steps } = Object.fromEntries(
    Object.keys(classes[1].samples[0]).map((key) => [key, median(column(classes[1], key))]),
  );
  return [
    under('A year of 10 classes, from loading to a report', 1000, 'ms', start),
    under('A year of 10 classes, the slowest step', 200, 'ms', Math.max(...Object.values(steps))),
  ];
}

function backupTargets({ backups }) {
  if (!backups) return [];
  const [few, many] = backups;
  return Object.entries({ restore: 'Restoring', backUp: 'Backing up' }).map(([key, name]) => {
    const [least, most] = backups.map((row) => median(column(row, key)) / row.games);
    return within(`${name}, time a game, ${many.games} games to ${few.games}`, SAME, most / least);
  });
}

function gigabyteTargets({ gigabyte }) {
  if (!gigabyte) return [];
  const [{ memory, freeze }] = gigabyte.samples;
  return [
    under('A library of 1 GB, memory', 1000, 'MB', memory),
    under('A library of 1 GB, longest task', 500, 'ms', freeze),
  ];
}

export const targets = (results) =>
  [
    speedTargets,
    manyTargets,
    countTargets,
    shiftTargets,
    cycleTargets,
    keyTargets,
    classTargets,
    backupTargets,
    gigabyteTargets,
  ].flatMap((judge) => judge(results));
