import { csvRows, filled, type Row, usualWidth } from './rows.js';

/**
 * Quizlet and people put no quotes around "large, wide". Where the separators have no space after
 * them, one that has is part of the text.
 */
function joinProse(cells: string[], mark: string): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    joined.push(joined.length && /^ +\S/.test(cell) ? joined.pop() + mark + cell : cell);
  }
  return joined.length > 1 ? joined : cells;
}

/** Whether a cell follows its separator directly, as programs write it. */
const isTight = ({ cells }: Row): boolean => cells.slice(1).some((cell) => !/^\s/.test(cell));

export function mostAreTight(rows: Row[]): boolean {
  const split = rows.filter(({ cells }) => cells.length > 1);
  return split.filter(isTight).length > split.length / 2;
}

/** Reads CSV, and sorts out rows in which the separator is also punctuation. */
export function readCsv(text: string, mark: string): Row[] {
  const rows = csvRows(text, mark);
  const usual = usualWidth(rows);
  const isEven = rows.every(({ cells }) => cells.length === usual || cells.length === 1);
  const isProse = ({ cells }: Row): boolean => joinProse(cells, mark).length < cells.length;
  if (isEven && !rows.every(isProse)) return rows;
  if (mark === '\t' && rows.every((row) => filled(row).length < 3)) {
    // Someone pressed Tab until the sides lined up.
    return rows.map((row) => (filled(row).length > 1 ? { ...row, cells: filled(row) } : row));
  }
  if (!',;'.includes(mark)) return rows;

  const tight = mostAreTight(rows);
  if (tight) for (const row of rows) row.cells = joinProse(row.cells, mark);
  const width = usualWidth(rows);
  for (const row of rows) {
    const extra = row.cells.slice(width).filter((cell) => cell.trim()).length;
    const hasDecimal = mark === ',' && /\d\n\d/.test(row.cells.join('\n'));
    // One more cell is a note, unless it may be the rest of a phrase or of a number.
    row.unclear = extra > 1 || (extra > 0 && (hasDecimal || (!tight && mark === ',')));
  }
  return rows;
}
