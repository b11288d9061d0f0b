import { makePair, MAX_PAIRS } from '../../memory/deck/pairs.js';
import type { Face, Pair } from '../../memory/deck/types.js';
import { Problem } from '../../shared/problem.js';
import type { Content } from '../h5p.js';
import { type Locate, locateFace } from '../media.js';
import type { Warn } from '../problems.js';
import type { Role } from './column-names.js';
import type { Table } from './header.js';
import type { Row } from './rows.js';

/** The indexes of the columns, by what they hold. */
interface Layout {
  sides: number[];
  /** Notes, and pictures and sounds that go with a side. */
  extras: number[];
  alt?: number;
}

const MAX_EXTRAS = 20;

function countsRows(body: Row[], column: number): boolean {
  const numbers = body.map(({ cells }) => Number(/^(\d+)[.)]?$/.exec(cells[column] ?? '')?.[1]));
  return body.length > 1 && numbers[0]! <= 1 && numbers.every((n, at) => n === numbers[0]! + at);
}

function findLayout({ header = [], body }: Table, tilesEach: number): Layout {
  const counts = new Map<number, number>();
  for (const { cells } of body) {
    cells.forEach((cell, column) => cell && counts.set(column, (counts.get(column) ?? 0) + 1));
  }
  let used = [...counts.keys()].sort((one, other) => one - other);
  const roleOf = (column: number): Role => header[column]?.role ?? 'side';
  const isFull = (column: number): boolean => counts.get(column)! > body.length / 2;

  // Row numbers, and group names written once beside their rows, stand before the pair.
  const [first = 0] = used;
  const isMargin = header[first]
    ? roleOf(first) === 'unused' &&
      countsRows(body, first) &&
      used.some((at) => roleOf(at) === 'aid')
    : countsRows(body, first) || !isFull(first);
  if (isMargin && used.slice(1).filter(isFull).length > 1) used = used.slice(1);

  const candidates = used.filter((column) => ['side', 'media'].includes(roleOf(column)));
  // Two languages are the sides, whatever stands before or between them.
  const langOf = (column: number): string | undefined => header[column]?.lang;
  const one = candidates.find(langOf);
  const other = candidates.find((column) => langOf(column) && langOf(column) !== langOf(one!));
  let sides = other ? [one!, other] : candidates.slice(0, 2);
  if (sides.length < 2) {
    // "Word,Note" is twins with a note, but "Note,Name" and "Number,Word" are pairs.
    const isAside = (column: number): boolean =>
      column > (sides[0] ?? Infinity) && ['note', 'alt'].includes(roleOf(column));
    sides = used.filter((column) => !isAside(column)).slice(0, 2);
  }

  if (tilesEach > sides.length && sides.length > 1) {
    // Another language or side comes before an aid, such as a reading. A note stays a note.
    const spare = used.filter((column) => !sides.includes(column));
    const isPlain = (column: number): boolean => candidates.includes(column);
    const third =
      spare.find(langOf) ?? spare.find(isPlain) ?? spare.find((at) => roleOf(at) === 'aid');
    if (third !== undefined) sides = [...sides, third].sort((one, other) => one - other);
  }

  const rest = used.filter((column) => !sides.includes(column) && roleOf(column) !== 'unused');
  const alt = rest.find((column) => roleOf(column) === 'alt');
  const isNote = (column: number): number => Number(roleOf(column) === 'note');
  const extras = rest.filter((column) => column !== alt).slice(0, MAX_EXTRAS);
  return { sides, alt, extras: extras.sort((one, other) => isNote(other) - isNote(one)) };
}

/** A further sound goes to the first side that has none, and a picture to the last. */
function attach(faces: Face[], { image, audio }: Face): boolean {
  const kind = audio ? 'audio' : 'image';
  const face = (audio ? faces : [...faces].reverse()).find((face) => !face[kind]);
  if (face) face[kind] = audio ?? image;
  return Boolean(face);
}

export function readTable(
  table: Table,
  readCell: (cell: string) => Face,
  locate: Locate,
  warn: Warn,
  tilesEach: number,
): Content {
  const { sides, extras, alt } = findLayout(table, tilesEach);
  const pairs: Pair[] = [];
  const unused = new Set<number>();
  for (const { number, cells, unclear } of table.body) {
    const faces = sides.map((column) => readCell(cells[column] ?? ''));
    if (unclear || !faces.every(({ text, image, audio }) => text || image || audio)) {
      const lacking = sides.length > 2 ? 'rowNoTriple' : 'rowOneSide';
      warn(unclear ? 'rowUnclear' : lacking, { row: number });
      continue;
    }

    let note: string | undefined;
    for (const column of extras.filter((column) => cells[column])) {
      const extra = readCell(cells[column]!);
      if (extra.text && !note) note = extra.text;
      else if (extra.text || !attach(faces, extra)) unused.add(column);
    }
    const named = faces.find(({ image, audio }) => image || audio);
    if (named && alt !== undefined && cells[alt]) named.alt = cells[alt];
    faces.forEach((face, side) => {
      const lang = table.header?.[sides[side]!]?.lang;
      if (lang) face.lang = lang;
    });

    const located = faces.map((face) => locateFace(face, locate));
    if (located[0] && located.every(Boolean)) pairs.push(makePair(located, note));
    if (pairs.length > MAX_PAIRS) throw new Problem('tooManyPairs', { max: MAX_PAIRS });
  }
  for (const column of unused) warn('columnUnused', { column: column + 1 });
  const { names } = table;
  return { pairs, ...(names?.length && { labels: sides.map((column) => names[column] ?? '') }) };
}
