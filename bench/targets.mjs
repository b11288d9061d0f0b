// Each target, judged from the figures.
import { CYCLES } from './cycles.mjs';
import { column, median, number, shiftScore } from './figures.mjs';
import { FIELDS, PHOTO_COUNTS } from './keys.mjs';
import { pages } from './site.mjs';

const medianOf = (rows, page, key) =>
  median(
    column(
      rows.find((row) => row.page === page),
      key,
    ),
  );

function speedTargets({ loads, flips }) {
  const within = (name, limit, rows, key, page, base) => {
    const ratio = medianOf(rows, page, key) / medianOf(rows, base, key);
    return { name: `${name}: ${limit}×`, figure: `${number(ratio, 2)}×`, met: ratio <= limit };
  };
  const { floor, one, ten, large } = pages;
  return [
    within('Playable, to the floor', 1.25, loads, 'playable', one, floor),
    within('Ten games playable, to one', 1.5, loads, 'playable', ten, one),
    within('Script per flip on 6×6, to the floor', 2.5, flips, 'script', one, floor),
    within('Script per flip on 200 text tiles, to the floor', 2.5, flips, 'script', large, floor),
  ];
}

function countTargets({ counts }) {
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
    const shifts = rows.flatMap((row) => (chosen.includes(row.page) ? column(row, 'shift') : []));
    const worst = Math.max(...shifts);
    return { name, figure: shiftScore(worst), met: worst === 0 };
  };
  const blocking = [pages.one, pages.ten, pages.large];
  return [
    none('No layout shift in loading', loads, blocking),
    none('No layout shift in loading, with `defer`', loads, [pages.deferred]),
    none('No layout shift in play', flips, blocking),
  ];
}

const cycleTargets = ({ cycles }) =>
  ['nodes', 'listeners'].map((key) => {
    const growth = cycles.at(-1)[key] - cycles[0][key];
    return {
      name: `No growth over ${CYCLES} cycles: ${key}`,
      figure: `${growth > 0 ? '+' : ''}${number(growth)}`,
      met: growth <= 0,
    };
  });

/** "The same", as near as one run tells figures apart. */
const SAME = 1.25;

const keyTargets = ({ keys }) =>
  Object.keys(FIELDS).map((field) => {
    const [few, many] = keys
      .filter((row) => row.field === field)
      .map((row) => median(column(row, 'key')));
    const [least, most] = PHOTO_COUNTS.map((count) => number(count));
    return {
      name: `A key in the maker (${field.toLowerCase()}), ${most} photos to ${least}: ${SAME}×`,
      figure: `${number(many / few, 2)}×`,
      met: many / few <= SAME,
    };
  });

export const targets = (results) =>
  [speedTargets, countTargets, shiftTargets, cycleTargets, keyTargets].flatMap((judge) =>
    judge(results),
  );
