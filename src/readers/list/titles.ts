import type { Warn } from '../problems.js';
import { type Header, headerOf, isLanguage, readHeader, type Table } from './header.js';
import { filled, type Row } from './rows.js';

/** How far down a header may stand. */
const MAX_TITLES = 8;

/** A Markdown heading, "Table 1" as Numbers writes it above a table, "Week 3" and the like. */
const TITLE =
  /^#+ \p{L}|(^| )(tab(le|elle|leau|la|ella|ela|ell?)|sheet|blatt|week|woche|semaine|semana|unit|unité|unidad|lesson|lektion|leçon|lección|chapter|kapitel|chapitre|list|liste|year|grade|klasse) ?\d\d?(?!\d)/iu;

/** How titles start, but pairs may too. */
const LIST_NAME = /^(vocab|vokabel|word ?list|title|topic|thema)/i;

/** Column names that no one would have as a pair under another pair. */
const SURE_NAME = /^(d[eé]fini|translation|übersetzung|traduc)/i;

/** How the second name of a header ends, whatever its first is. */
const SECOND_NAME = /(^| )(definitions?|translation|what it means)$/i;

const isWide = (row: Row): boolean => filled(row).length > 1;

const soundsLikeTitle = (row: Row): boolean =>
  filled(row)
    .slice(0, 2)
    .some((cell) => TITLE.test(cell));

/** In a list of "Week 1", "Week 2" and so on, the first is no title. */
const startsWithTitle = (rows: Row[]): boolean =>
  rows.length > 2 && soundsLikeTitle(rows[0]!) && !rows.slice(1).some(soundsLikeTitle);

const gapAfter = (rows: Row[], index: number): boolean =>
  (rows[index + 1]?.number ?? 0) - (rows[index]?.number ?? Infinity) > 1;

/** In a single column only a gap or the wording sets a row apart, and either may mislead. */
function singleColumn(rows: Row[], warn: Warn): Table {
  const [gap = Infinity, ...otherGaps] = [...rows.keys()].filter((at) => gapAfter(rows, at));
  const isSetApart = gap < 2 && !otherGaps.length && rows.length > 3 * gap + 3;
  let start = isSetApart ? gap + 1 : Number(startsWithTitle(rows));
  const header = rows.length > start + 1 ? headerOf(rows[start]!, rows[start + 1]) : undefined;
  if (header) start++;
  for (const { number } of rows.slice(0, start)) warn('rowTitle', { row: number });
  return { header, body: rows.slice(start) };
}

/** Under rows of two cells, such as "Class,7b", column names may be a pair like any other. */
function countHeaderSigns(rows: Row[], index: number, header: Header): number {
  const isDoubleSpaced =
    gapAfter(rows, index) && (gapAfter(rows, index + 1) || index + 2 === rows.length);
  return [
    gapAfter(rows, index - 1) && !isDoubleSpaced,
    index === 1 && startsWithTitle(rows),
    header.filter((column) => column?.lang).length > 1 && !readHeader(rows[index - 1]!.cells),
    rows[index]!.cells.some((cell) => SURE_NAME.test(cell)),
  ].filter(Boolean).length;
}

function underHeader(rows: Row[], firstWide: number, warn: Warn): Table | undefined {
  for (const [index, row] of rows.slice(0, MAX_TITLES + 1).entries()) {
    const header = isWide(row) && headerOf(row, rows[index + 1]);
    if (!header) continue;
    // The more rows it would turn into titles, the surer it must be.
    const needed = Math.ceil((index - firstWide) / 3);
    if (needed && countHeaderSigns(rows, index, header) < needed) continue;
    for (const { number } of rows.slice(0, index).filter(isWide)) warn('rowTitle', { row: number });
    const isRepeat = ({ cells }: Row): boolean =>
      cells.length === row.cells.length && cells.every((cell, at) => cell === row.cells[at]);
    const body = rows.slice(index + 1).filter((other) => !isRepeat(other));
    return { header, names: row.cells, body };
  }
  return undefined;
}

function withoutHeader(rows: Row[], firstWide: number, warn: Warn): Table {
  // "Week 3 - Animals" splits like a pair.
  const isNamed = LIST_NAME.test(filled(rows[0]!)[0]!) && gapAfter(rows, 0) && !gapAfter(rows, 1);
  const [term = '', meaning = ''] = filled(rows[0]!);
  const isHeader = SECOND_NAME.test(meaning) && !SURE_NAME.test(term.replace(/^\S+ /, ''));
  if (firstWide === 0 && (startsWithTitle(rows) || isNamed || isHeader)) {
    warn('rowTitle', { row: rows[0]!.number });
    return { body: rows.slice(1) };
  }
  // A lone cell directly above the pairs may be half of one.
  let start = firstWide;
  while (start > 0 && !gapAfter(rows, start - 1)) start--;
  for (const row of rows.slice(start, firstWide).filter((row) => !soundsLikeTitle(row))) {
    warn(row.cells.length > 1 ? 'rowOneSide' : 'rowTitle', { row: row.number });
  }
  return { body: rows.slice(firstWide) };
}

/** Google Translate's saved words start each row with the names of their two languages. */
const isPhrasebook = (rows: Row[]): boolean =>
  rows.every(({ cells }) => cells.length === 4 && cells.slice(0, 2).every(isLanguage));

/** Sets the titles and the header apart. A row that might have been a pair is reported. */
export function findTable(rows: Row[], warn: Warn): Table {
  const firstWide = rows.findIndex(isWide);
  if (firstWide < 0) return singleColumn(rows, warn);
  if (isPhrasebook(rows)) return { header: [{ role: 'unused' }, { role: 'unused' }], body: rows };
  return underHeader(rows, firstWide, warn) ?? withoutHeader(rows, firstWide, warn);
}
