// A board in zones, one for each side of its pairs.
import type { Board } from '../engine/board.js';
import {
  arrange,
  arrangeIn,
  panelPlaces,
  type Arrangement,
  type Room,
  type Wish,
} from './arrange.js';

/** `columns` and `rows` are those of one zone. */
export interface Zoned extends Arrangement {
  /** Side by side, or one above the other. Nothing where there is no room for zones. */
  zones?: 'across' | 'stacked';
}

export interface ZoneWish {
  count: number;
  /** What a zone's heading takes above it, and what sets two zones apart, besides the gap. */
  heading: number;
  gutter: number;
  /** The grid that `size` names. */
  grid?: Board;
  /** How the zones lay while this deal was played. */
  played?: Zoned['zones'];
}

/** Zones are worth tiles of this much of the area that they could have without. */
const WORTH = 0.5;

/** One zone's share of the room. */
function share(room: Room, { count, heading, gutter }: ZoneWish, isAcross: boolean): Room {
  const { width, height, gap, below, beside } = room;
  if (isAcross) {
    const free = width - (count - 1) * (gutter + gap);
    return { ...room, width: free / count, height: height - heading, beside: beside / count };
  }
  const free = height - count * heading - (count - 1) * gap;
  return { ...room, height: free / count, below: below / count };
}

/** The columns and rows of all zones together. */
export const gridOf = ({ columns, rows, zones }: Zoned, count: number): [number, number] => [
  zones === 'across' ? columns * count : columns,
  zones === 'stacked' ? rows * count : rows,
];

/** The best arrangement in zones, or the plain one where zones would cost the tiles too much. */
export function arrangeZones(room: Room, wish: Wish, zoneWish: ZoneWish): Zoned {
  const { count, grid, played } = zoneWish;
  const each = { ...wish, count: wish.count / count, keepsGrid: false, loyalty: 1 };
  const keepsGrid = (zoned: Zoned): boolean => {
    const [columns, rows] = gridOf(zoned, count);
    return (
      !grid || [`${columns}x${rows}`, `${rows}x${columns}`].includes(`${grid.columns}x${grid.rows}`)
    );
  };

  let best: Zoned = arrange(room, wish);
  let bestScore =
    WORTH * arrangeIn(room, { ...wish, loyalty: 1 }, best.columns, best.panelBeside)[1];
  // The same edge that the plain grid gets when it was played.
  if (wish.loyalty > 2 && !played) bestScore *= wish.loyalty;
  for (const zones of ['across', 'stacked'] as const) {
    const part = share(room, zoneWish, zones === 'across');
    for (let columns = 1; columns <= each.count; columns++) {
      for (const panelBeside of panelPlaces(room)) {
        const [arrangement, own] = arrangeIn(part, each, columns, panelBeside);
        const zoned = { ...arrangement, zones };
        // A score under 1 goes by the height to scroll, and stacked zones add theirs up.
        let score = own < 1 && zones === 'stacked' ? own / count : own;
        if (zones === played && columns === wish.columns) score *= wish.loyalty;
        if (score > bestScore && (!wish.keepsGrid || keepsGrid(zoned)))
          [best, bestScore] = [zoned, score];
      }
    }
  }
  return best;
}

/** The row and column that a tile is shown in, counting from 0. Each side's tiles lie together. */
export function placeOf(zoned: Zoned, index: number, perZone: number): [number, number] {
  const { columns, rows, zones } = zoned;
  const zone = zones ? Math.floor(index / perZone) : 0;
  const within = index - zone * perZone;
  const [row, column] = [Math.floor(within / columns), within % columns];
  return zones === 'across' ? [row, column + zone * columns] : [row + zone * rows, column];
}
