export const MAX_TILES = 200;
export const MAX_COLUMNS = 24;

export interface Board {
  readonly columns: number;
  readonly rows: number;
  /** Cells that the pairs do not fill stay empty, at the end. */
  readonly pairs: number;
}

/** The board of that size, or nothing if it is too small for a pair or past the limits. */
export function boardOfSize(columns: number, rows = columns): Board | undefined {
  const pairs = Math.floor((columns * rows) / 2);
  const legal = pairs > 0 && pairs * 2 <= MAX_TILES && columns <= MAX_COLUMNS;
  return legal ? { columns, rows, pairs } : undefined;
}

/** The tidiest board for so many pairs: near to square, with few empty cells. */
export function boardForPairs(pairs: number, tilesEach = 2): Board {
  const tiles = pairs * tilesEach;
  const boards: Board[] = [];
  for (let columns = Math.ceil(Math.sqrt(tiles)); columns <= MAX_COLUMNS; columns++) {
    boards.push({ columns, rows: Math.ceil(tiles / columns), pairs });
  }
  const untidiness = ({ columns, rows }: Board): number =>
    columns - rows + 2.1 * (columns * rows - tiles);
  return boards.sort((a, b) => untidiness(a) - untidiness(b))[0]!;
}
