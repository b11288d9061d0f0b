import { t, titleOf } from '../words/index.js';
import { wordsOf, type Pupil, type Sheet } from './report.js';
import type { Topic } from './topics.js';

/** A spreadsheet runs a cell that starts with one of these signs, also after a separator of its own. */
const asText = (cell: string): string =>
  cell.replace(/(^|[;,\t\n\r])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");

const quote = (cell: string): string => `"${asText(cell).replaceAll('"', '""')}"`;

const HEADER = [
  'csvDate',
  'csvGame',
  'csvName',
  'csvStatus',
  'csvPair',
  'csvFound',
  'csvErrors',
  'csvMixed',
] as const;

function rowsOf({ assignment, cards, works }: Sheet, pupils: Pupil[]): string[][] {
  const names = new Map(
    [...cards].map(([topic, pair], at) => [topic, wordsOf(pair) || `#${at + 1}`]),
  );
  const nameOf = (topic: Topic): string => names.get(topic)!;
  const start = [new Date(assignment.date).toLocaleDateString('sv'), titleOf(assignment.options)];
  return pupils.flatMap(({ key, name, isListed }) => {
    const work = works.get(key);
    if (!work) return isListed ? [[...start, name, t('notStarted'), '', '', '', '']] : [];
    const who = [...start, name, t(work.isFinished ? 'finished' : 'begun')];
    const rows = [...work.outcomes].map(([topic, { isFound, errors, mixedUp }]) => [
      ...who,
      nameOf(topic),
      `${+isFound}`,
      `${errors}`,
      mixedUp.map(nameOf).join(' | '),
    ]);
    return rows.length ? rows : [[...who, '', '', `${work.errors}`, '']];
  });
}

/** A row for each assignment, pupil and pair that she has met, or one row if she has met none. */
export function toCsv(sheets: Sheet[], pupils: Pupil[], separator: string): string {
  const rows = [HEADER.map((key) => t(key)), ...sheets.flatMap((sheet) => rowsOf(sheet, pupils))];
  // Without the mark at its start, Excel would read it in a code page.
  return `\ufeff${rows.map((row) => row.map(quote).join(separator)).join('\r\n')}\r\n`;
}
