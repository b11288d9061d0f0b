import { tileForKey } from '../../keyboard.js';

type Place = readonly [row: number, column: number];

/**
 * The tile that a key moves the focus to, on a board whose zones may each end in empty cells.
 * @param places Where each tile is shown.
 */
export function tileAcrossZones(
  event: KeyboardEvent,
  from: number,
  places: Place[],
): number | undefined {
  const columns = Math.max(...places.map(([, column]) => column)) + 1;
  const cells = places.map(([row, column]) => row * columns + column);
  const start = cells[from]!;
  const rows = Math.floor(Math.max(...cells) / columns) + 1;
  const goal = tileForKey(event, start, rows * columns, columns);
  if (goal === undefined) return undefined;

  // An empty cell is passed over along a row. From above or below, its nearest neighbour stands in.
  const isSideways = /Left|Right/.test(event.key);
  const inRow = cells.filter((cell) => Math.floor(cell / columns) === Math.floor(goal / columns));
  const [nearest = start] = inRow
    .filter((cell) => !isSideways || (cell - start) * (goal - start) > 0)
    .sort((a, b) => Math.abs(a - goal) - Math.abs(b - goal) || a - b);
  return cells.indexOf(nearest);
}
