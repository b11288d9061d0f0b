// Where the tiles and the panel go. All lengths are in pixels.

/** The least that a finger can be asked to hit. */
export const MIN_TILE = 40;

export interface Room {
  width: number;
  height: number;
  gap: number;
  /** What the panel takes of the height when it is below the board, and of the width beside it. */
  below: number;
  beside: number;
}

export interface Grid {
  columns: number;
  rows: number;
  /** The tiles follow each other down the columns, and not along the rows. */
  isTurned?: boolean;
  /** Side by side, or one above the other. `columns` and `rows` are then those of one zone. */
  zones?: 'across' | 'stacked';
}

export interface Wish {
  count: number;
  /** As dealt. */
  columns: number;
  /** Only the dealt grid or its transpose will do, unless the room is too narrow for that grid. */
  keepsGrid: boolean;
  /** The grid that the player has come to know. */
  known?: Grid;
  /** Whether the room has changed since. The grid may then be turned, which parts no neighbours. */
  isResized?: boolean;
  /** The least and the most that a tile's width may be, over its height. */
  ratio: number;
  widest: number;
  /** The width of tile that the longest word needs at the smallest type. 0 if there is none. */
  word: number;
  /** The height of tile that every text needs at the smallest type. */
  heightFor?(width: number): number;
  /** Whether tiles take that height even if the page then has to scroll. */
  showsAll?: boolean;
}

export interface Arrangement extends Grid {
  /** Of one tile. */
  width: number;
  height: number;
  panelBeside: boolean;
  /** Each tile's row and column, where the tiles do not simply follow each other. */
  places?: (readonly [row: number, column: number])[];
  /** The whole board, where it has more than tiles and gaps. */
  board?: { width: number; height: number };
  /** What the style sheet needs to know of it, as declarations. */
  style?: string;
}

/** A tile this much wider than its longest word needs shows it in comfortable type. */
const COMFORT = 1.35;

/** How many times better another grid must be, to be chosen over the dealt one, or the known one. */
const DEALT_EDGE = 1.1;
const KNOWN_EDGE = 1.3;

/** A text tile's height over its width. */
const TALLEST = 1.6;

/** Only a board of nothing but texts asks for tiles this much wider than high. */
const FLAT = 2;

export type Scored = [Arrangement, score: number];

/** A tile's width and height in a cell. Nothing if the cell is too narrow for a finger. */
function tileIn(cellWidth: number, cellHeight: number, wish: Wish): [number, number] | undefined {
  const { ratio, widest, word, heightFor, showsAll } = wish;
  const height = Math.max(MIN_TILE, MIN_TILE / ratio, Math.min(cellHeight, cellWidth / ratio));
  const width = Math.min(cellWidth, Math.max(height * widest, widest > ratio ? word * COMFORT : 0));
  if (width + 0.01 < height * ratio) return undefined;
  // A grid that cannot change uses what height it has.
  if (wish.isResized && widest > ratio && height < cellHeight)
    return [
      width,
      Math.max(Math.min(cellHeight, width * TALLEST), showsAll ? heightFor!(width) : 0),
    ];
  // A shape that the author has set gives way only where every face shows.
  if (!heightFor || !(showsAll || widest > ratio) || heightFor(width) <= height)
    return [width, height];
  const needed = heightFor(cellWidth);
  return [cellWidth, Math.max(height, showsAll ? needed : Math.min(needed, cellHeight))];
}

/** One way to arrange the tiles, and how good it is. */
export function arrangeIn(room: Room, wish: Wish, grid: Grid, panelBeside: boolean): Scored {
  const { gap } = room;
  const { count, word, known } = wish;
  const { columns, rows } = grid;
  const cellWidth = (room.width - (panelBeside ? room.beside : 0) + gap) / columns - gap;
  const below = panelBeside ? 0 : room.below;
  const cellHeight = (room.height - below + gap) / rows - gap;
  const tile = tileIn(cellWidth, cellHeight, wish);
  const [width, height] = tile ?? [cellWidth, MIN_TILE];

  const isDealt = columns === wish.columns || columns === Math.ceil(count / wish.columns);
  // A wide tile of the least height is wider than the least.
  const mayWrap = wish.columns * (MIN_TILE * Math.max(1, wish.ratio) + gap) - gap > room.width;
  // A tile may be stretched for the sake of a text, but a picture gains nothing by that.
  const used = wish.widest < FLAT ? Math.min(width, height * wish.widest) : width;
  // Large tiles in a full grid are best. Where the page has to scroll, the least height is.
  let score =
    height > cellHeight
      ? 1 / (rows * (height + gap) + below)
      : used * height * (count / columns / rows) ** 2;
  // Where one word cannot fit, a wider tile still keeps the others whole.
  score *= width < word ? (width / word) ** 3 / 40 : Math.min(1, width / word / COMFORT);
  // With every face showing, or only two grids to choose from, scrolling is better than a cut text.
  if (wish.showsAll || wish.isResized) {
    const whole = Math.min(width / word, height / (wish.heightFor?.(width) ?? 0));
    if (whole < 1) score = whole ** 3 / 1e7;
  }
  // A tile alone in the last row looks left over. Only a broken word is worse.
  if (!known && count > columns && count % columns === 1) score *= 0.15;
  if (known) score *= grid.isTurned ? 1 : KNOWN_EDGE;
  else if (columns === wish.columns) score *= DEALT_EDGE;
  else if (wish.keepsGrid && !isDealt) score *= mayWrap ? 0.01 : 0;
  // A small gain is no reason to move the panel.
  if (panelBeside) score *= 0.97;
  return [{ ...grid, width, height, panelBeside }, tile ? score : 0];
}

/** The panel may stand beside the board only in a room that is wider than it is high. */
export const panelPlaces = ({ width, height }: Room): boolean[] => [false, width > height];

/** The grids to choose from. */
export function gridsFor({ count, known, isResized }: Wish): Grid[] {
  if (!known)
    return Array.from({ length: count }, (_, at) => ({
      columns: at + 1,
      rows: Math.ceil(count / (at + 1)),
    }));
  if (!isResized) return [known];
  const { columns, rows, zones } = known;
  const other = zones && (zones === 'across' ? 'stacked' : 'across');
  return [known, { columns: rows, rows: columns, zones: other, isTurned: true }];
}

/** Of equals, the first. */
export const bestOf = (ways: Scored[]): Scored =>
  ways.reduce((best, way) => (way[1] > best[1] ? way : best));

export const bestPlain = (room: Room, wish: Wish): Scored =>
  bestOf(
    gridsFor(wish).flatMap((grid) =>
      panelPlaces(room).map((panelBeside) => arrangeIn(room, wish, grid, panelBeside)),
    ),
  );

/** The best of all grids, with the panel below the board or beside it. */
export function arrange(room: Room, wish: Wish): Arrangement {
  const [best, score] = bestPlain(room, wish);
  // Only a room too narrow for the known grid, either way round, moves tiles.
  return score || !wish.known
    ? best
    : arrange(room, { ...wish, known: undefined, isResized: false });
}

/** The row and column of a tile in a grid, counting from 0. */
export const placeIn = ({ columns, rows, isTurned }: Grid, index: number): [number, number] =>
  isTurned
    ? [index % rows, Math.floor(index / rows)]
    : [Math.floor(index / columns), index % columns];
