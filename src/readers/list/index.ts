import type { Content } from '../h5p.js';
import { cellFace, type Locate } from '../media.js';
import type { Warn } from '../problems.js';
import { readAnki } from './anki.js';
import { filled, type Row } from './rows.js';
import { splitRows } from './split.js';
import { readTable } from './table.js';
import { findTable } from './titles.js';

/** Drops lines drawn between rows, and under the header of a Markdown table. */
function withoutRules(rows: Row[]): Row[] {
  const isRule = (row: Row | undefined): boolean =>
    row !== undefined && filled(row).every((cell) => /^([-=_*]{3,}|:-+:?|-+:)$/.test(cell));
  return rows.flatMap((row, index) => {
    const next = rows[index + 1];
    return isRule(row) ? [] : { ...row, underlined: isRule(next) && filled(next!).length > 1 };
  });
}

/** Reads CSV, a typed list, or an export from Quizlet or Anki. */
export function readList(text: string, locate: Locate, warn: Warn, tilesEach: number): Content {
  const anki = readAnki(text);
  if (anki) return readTable(anki, anki.readCell, locate, warn, tilesEach);

  const rows = splitRows(text, warn);
  for (const row of rows) row.cells = row.cells.map((cell) => cell.trim());
  return readTable(findTable(withoutRules(rows), warn), cellFace, locate, warn, tilesEach);
}
