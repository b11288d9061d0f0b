import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { arrange, MIN_TILE, placeIn } from '../../../src/memory/layout/arrange.ts';
import { arrangeZones, gridOf, placeOf } from '../../../src/memory/layout/zones.ts';
import { evenOut, largestType, MIN_TYPE } from '../../../src/memory/layout/type.ts';

const between = (min, max) => fc.integer({ min, max });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 2000 });

const rooms = fc.record({
  width: between(200, 2000),
  height: between(200, 1200),
  gap: between(0, 12),
  below: between(100, 300),
  beside: between(180, 400),
});
const grids = fc.record({ columns: between(2, 12), rows: between(1, 10) });
const countOf = ({ columns, rows }) => Math.floor((columns * rows) / 2) * 2;

const pictures = fc
  .tuple(grids, fc.boolean(), fc.constantFrom(1, 5 / 7, 1.5))
  .map(([grid, keepsGrid, ratio]) => {
    return {
      count: countOf(grid),
      columns: grid.columns,
      keepsGrid,
      ratio,
      widest: ratio,
      word: 0,
    };
  });
const texts = fc.tuple(grids, between(20, 250)).map(([grid, word]) => {
  return {
    count: countOf(grid),
    columns: grid.columns,
    keepsGrid: false,
    ratio: 1,
    widest: 2,
    word,
  };
});

const span = (count, size, gap) => count * (size + gap) - gap;
const spaceOf = (room, panelBeside) => ({
  width: room.width - (panelBeside ? room.beside : 0) + 0.02,
  height: room.height - (panelBeside ? 0 : room.below) + 0.02,
});
const needsNoScrolling = (room, { rows, height, panelBeside }) =>
  span(rows, height, room.gap) <= spaceOf(room, panelBeside).height;

/** The numbers of columns at which tiles of this size all fit. */
const fitting = (room, count, width, height) =>
  Array.from({ length: count }, (_, at) => at + 1).filter((columns) =>
    [false, room.width > room.height].some((panelBeside) => {
      const space = spaceOf(room, panelBeside);
      const fitsAcross = span(columns, width, room.gap) < space.width - 0.04;
      return fitsAcross && span(Math.ceil(count / columns), height, room.gap) < space.height - 0.04;
    }),
  );

describe('arranging a board', () => {
  it('has a cell for each tile, of 40 px at least, within the width', () =>
    check(rooms, fc.oneof(pictures, texts), (room, wish) => {
      const { columns, rows, width, height, panelBeside } = arrange(room, wish);
      expect(rows).to.equal(Math.ceil(wish.count / columns));
      expect(Math.min(width, height)).to.be.at.least(MIN_TILE - 0.02);
      expect(span(columns, width, room.gap)).to.be.at.most(spaceOf(room, panelBeside).width);
    }));

  it('keeps the shape of pictures, and a named grid or its transpose wherever it fits across', () =>
    check(rooms, pictures, (room, wish) => {
      const { columns, width, height } = arrange(room, wish);
      expect(width / height).to.be.closeTo(wish.ratio, 0.001);
      const least = MIN_TILE * Math.max(1, wish.ratio);
      if (wish.keepsGrid && span(wish.columns, least, room.gap) <= room.width)
        expect(columns).to.be.oneOf([wish.columns, Math.ceil(wish.count / wish.columns)]);
    }));

  it('needs no scrolling wherever the smallest tiles allow that', () =>
    check(rooms, fc.oneof(pictures, texts), (room, wish) => {
      const { count, ratio, columns, keepsGrid } = wish;
      const allowed = fitting(
        room,
        count,
        MIN_TILE * Math.max(1, ratio),
        MIN_TILE / Math.min(1, ratio),
      ).filter((each) => !keepsGrid || each === columns || each === Math.ceil(count / columns));
      if (allowed.length) expect(needsNoScrolling(room, arrange(room, wish))).to.equal(true);
    }));

  it('gives the longest word its width wherever the screen allows that', () =>
    check(rooms, texts, (room, wish) => {
      if (fitting(room, wish.count, Math.max(MIN_TILE, wish.word), MIN_TILE).length)
        expect(arrange(room, wish).width).to.be.at.least(wish.word);
    }));

  it('keeps a known grid, or turns it, wherever either fits across', () =>
    check(rooms, rooms, fc.oneof(pictures, texts), (first, second, wish) => {
      const { columns, rows } = arrange(first, wish);
      const later = arrange(second, { ...wish, known: { columns, rows }, isResized: true });
      const least = MIN_TILE * Math.max(1, wish.ratio);
      if (span(Math.min(columns, rows), least, second.gap) > second.width) return;
      for (let index = 0; index < wish.count; index++) {
        const place = placeIn({ columns, rows }, index);
        expect(placeIn(later, index)).to.deep.equal(later.isTurned ? place.reverse() : place);
      }
    }));

  it('gives faces that all show the width and the height that they need', () =>
    check(rooms, texts, between(2000, 40_000), (room, wish, area) => {
      const heightFor = (width) => area / width;
      const { width, height } = arrange(room, { ...wish, heightFor, showsAll: true });
      expect(height).to.be.at.least(heightFor(width) - 0.01);
      expect(width).to.be.at.least(Math.min(wish.word, room.width) - 0.01);
    }));

  it('makes a text tile over twice as wide as tall only for a long word', () =>
    check(rooms, texts, (room, wish) => {
      const { width, height } = arrange(room, wish);
      expect(width).to.be.within(height - 0.02, Math.max(2 * height, 1.35 * wish.word));
    }));
});

describe('type', () => {
  const words = fc.array(
    between(5, 90).map((tenths) => tenths / 10),
    { minLength: 1, maxLength: 8 },
  );

  it('is the largest at which no word is wider than the box', () => {
    expect(largestType([[5]], 100, 100, 50)).to.equal(20);
    expect(largestType([[5]], 100, 100, 16)).to.equal(16);
    expect(largestType([[2], [2], [2]], 100, 70, 50)).to.equal(20);
    expect(largestType([Array(40).fill(3)], 100, 70, 50)).to.be.below(MIN_TYPE);
    check(words, between(30, 400), between(30, 300), (line, width, height) => {
      const size = largestType([line], width, height, 60);
      if (size > MIN_TYPE) expect(Math.max(...line) * size).to.be.at.most(width + 0.001);
      expect(largestType([line], width + 20, height + 20, 60)).to.be.at.least(size);
    });
  });

  it('comes in two sizes at most, none larger than its text allows or under 12 px', () =>
    check(fc.array(between(11, 90), { minLength: 1, maxLength: 30 }), (sizes) => {
      const even = evenOut(sizes);
      expect(new Set(even).size).to.be.at.most(2);
      even.forEach((size, at) =>
        expect(size).to.be.within(MIN_TYPE, Math.max(MIN_TYPE, sizes[at])),
      );
    }));
});

describe('zones', () => {
  it('give each tile a cell of its own, in the zone of its side, within the width', () => {
    check(rooms, between(1, 24), between(2, 3), between(0, 150), (room, pairs, count, word) => {
      const wish = {
        count: pairs * count,
        columns: 4,
        ratio: 1,
        widest: word ? 2 : 1,
        word,
      };
      const zoned = arrangeZones(room, wish, { count, heading: () => 28, gutter: 16 });
      const [columns, rows] = gridOf(zoned, count);
      const places = Array.from({ length: wish.count }, (_, index) => placeOf(zoned, index, pairs));
      expect(new Set(places.map(String)).size).to.equal(wish.count);
      expect(places.every(([row, column]) => row < rows && column < columns)).to.equal(true);
      const gutters = zoned.zones === 'across' ? 16 * (count - 1) : 0;
      const width = columns * (zoned.width + room.gap) - room.gap + gutters;
      expect(width).to.be.at.most(room.width - (zoned.panelBeside ? room.beside : 0) + 0.01);
      if (!zoned.zones) return;
      const zoneOf = ([row, column]) =>
        Math.floor(zoned.zones === 'across' ? column / zoned.columns : row / zoned.rows);
      expect(places.map(zoneOf)).to.deep.equal(places.map((_, index) => Math.floor(index / pairs)));
    });
  });
});

it('a grid of wide tiles that is too wide for a phone wraps, and not into one column', () => {
  const room = { width: 344, height: 590, gap: 5, below: 150, beside: 200 };
  const wish = { count: 36, columns: 6, keepsGrid: true, ratio: 4 / 3, widest: 4 / 3, word: 0 };
  expect(arrange(room, wish)).to.include({ columns: 4, rows: 9 });
});

it('face up in a low room, pictures beside words get large tiles and not wide ones', () => {
  const room = { width: 340, height: 380, gap: 5, below: 100, beside: 200 };
  const wish = { count: 12, columns: 4, ratio: 1, widest: 1, word: 45, showsAll: true };
  const heightFor = (width) => (width < 45 ? 60 : 30);
  const zones = { count: 2, heading: () => 8, gutter: 8 };
  expect(arrangeZones(room, { ...wish, heightFor }, zones).height).to.be.above(60);
});
