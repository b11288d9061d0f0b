import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import sinon from 'sinon';
import { docxParts, escape, odsParts, xlsxParts, zipOf } from '../../support/office.js';
import { codesOf, gameOf, pairsOf } from './games.js';

afterEach(() => sinon.restore());

const LISTS = [
  [
    'Hund Katze Maus Vogel Pferd Kuh Schaf Ziege',
    'dog cat mouse bird horse cow sheep goat',
    'German English',
    'Wort Bedeutung',
  ],
  [
    'cat dog cow sheep goat horse duck hen',
    'kitten puppy calf lamb kid foal duckling chick',
    'Animal Baby',
    'word_1 word_2',
  ],
  [
    'вода огонь гора река лес море небо луна',
    'water fire mountain river forest sea sky moon',
    'Russian English',
    'Слово Перевод',
  ],
  ['3×4 7×8 6×7 5×9 2×8 9×9 4×6 7×7', '12 56 42 45 16 81 24 49', 'Sum Result', 'Question Answer'],
].map((list) => list.map((words) => words.split(' ')));

/** A column that is no side: its name, and its cell in each row. */
const SPARES = {
  counter: ['No.', (row) => `${row + 1}`],
  later: ['#', (row) => `${row + 31}`],
  lesson: ['Lesson', () => 'Unit 4'],
  date: ['Added', (row) => `2026-03-0${1 + (row >> 1)}`],
  sign: ['', () => '='],
  empty: ['', () => ''],
  example: ['Example', (row) => `This is sentence number ${row} here.`],
};

const tables = fc
  .record({
    list: fc.constantFrom(...LISTS),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], { minLength: 4 }),
    title: fc.constantFrom('', '', 'Words for Monday', 'Week 3'),
    gap: fc.boolean(),
    header: fc.constantFrom(undefined, 2, 3),
    bold: fc.boolean(),
    left: fc.subarray(['empty', 'counter', 'lesson', 'date'], { maxLength: 2 }),
    later: fc.boolean(),
    between: fc.subarray(['sign']),
    right: fc.subarray(['empty', 'example', 'lesson']),
  })
  .map(({ list, order, title, gap, header, bold, left, later, between, right }) => {
    const spare = (name) => SPARES[name === 'counter' && later ? 'later' : name];
    const side = (at) => [list[header]?.[at], (row) => list[at][order[row]]];
    const columns = [
      ...left.map(spare),
      side(0),
      ...between.map(spare),
      side(1),
      ...right.map(spare),
    ];
    const blank = columns.map(() => '');
    const names = header && columns.map(([name]) => name);
    const body = order.map((_, row) => columns.map(([, cell]) => cell(row)));
    const titles = title ? [[title, ...blank.slice(1)], ...(gap ? [blank] : [])] : [];
    const rows = [...titles, ...(names ? [names.map((text) => ({ text, bold }))] : []), ...body];
    const isPlain = columns.length === 2 && !title && header !== 2 && list !== LISTS[1];
    return {
      rows,
      names,
      body,
      isPlain,
      deck: order.map((row) => `${list[0][row]} | ${list[1][row]}`),
    };
  });

const textOf = (cell) => cell.text ?? cell;
const lines = (rows, mark) => rows.map((row) => row.map(textOf).join(mark)).join('\n');
const htmlCell = (cell) =>
  `<td>${cell.bold === true ? `<b>${escape(cell.text)}</b>` : escape(textOf(cell))}`;

const CONTAINERS = {
  csv: ({ rows }) => ({ file: lines(rows, ',') }),
  semicolons: ({ rows }) => ({ file: lines(rows, ';') }),
  tabs: ({ rows }) => ({ file: lines(rows, '\t') }),
  markdown: ({ names, body }) => ({
    file: [names ?? body[0].map(() => ''), body[0].map(() => '---'), ...body]
      .map((row) => `| ${row.join(' | ')} |`)
      .join('\n'),
  }),
  anki: ({ names, body }) => ({
    file: `#separator:tab\n${names ? `#columns:${names.join('\t')}\n` : ''}${lines(body, '\t')}`,
  }),
  jsonRows: ({ rows }) => ({ file: JSON.stringify(rows.map((row) => row.map(textOf))) }),
  jsonRecords: ({ names, body }) => ({
    file: JSON.stringify({
      words: body.map((row) =>
        Object.fromEntries(row.map((cell, at) => [`${names?.[at] ?? ''}${' '.repeat(at)}`, cell])),
      ),
    }),
  }),
  html: ({ rows }) => ({
    markup: `<table>${rows.map((row) => `<tr>${row.map(htmlCell).join('')}`).join('')}</table>`,
  }),
  xlsx: ({ rows }) => ({ file: zipOf(xlsxParts(rows)) }),
  ods: ({ rows }) => ({ file: zipOf(odsParts(rows)) }),
  docx: ({ rows }) => ({ file: zipOf(docxParts(rows)) }),
};

it('one table gives the same deck in every container, or a warning', async () => {
  sinon.stub(console, 'warn');
  const counts = { all: 0, right: 0 };
  const property = fc.asyncProperty(tables, async (table) => {
    for (const [name, write] of Object.entries(CONTAINERS)) {
      const game = await gameOf(write(table));
      const [pairs, codes] = [pairsOf(game), codesOf(game)];
      game.remove();
      counts.all++;
      if (`${pairs}` === `${table.deck}`) counts.right++;
      else
        expect(codes, `${name} gave ${pairs}`).to.include.oneOf([
          'headerDoubted',
          'sidesGuessed',
          'columnSkipped',
        ]);
      if (table.isPlain) expect([pairs, codes], name).to.eql([table.deck, []]);
    }
  });
  await fc.assert(property, {
    seed: 12,
    numRuns: 60,
    endOnFailure: true,
    includeErrorInReport: true,
  });
  // A warning on everything would keep the rule too.
  expect(counts.right / counts.all).to.be.above(0.95);
}).timeout(180_000);
