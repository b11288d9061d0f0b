// How results join an assignment, and what a class's report makes of them.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import {
  asWay,
  projectOf,
  toAssignment,
  withCardsOf,
  withForeignCards,
  hasOtherCards,
  strayResults,
} from '../../../src/maker/classroom/assignment.ts';
import { toCsv } from '../../../src/maker/classroom/csv.ts';
import {
  hardest,
  historyOf,
  leadersOf,
  revisionOf,
  standingOf,
} from '../../../src/maker/classroom/needs.ts';
import { readClasses, writeClasses } from '../../../src/maker/classroom/record.ts';
import { reportOf, wordsOf } from '../../../src/maker/classroom/report.ts';
import { joined, without, withResult, withResults } from '../../../src/maker/classroom/results.ts';
import { likelyName, readList, withMerger } from '../../../src/maker/classroom/roll.ts';
import { handoutOf } from '../../../src/maker/deck.ts';
import { toProject, toRow } from '../../../src/maker/project.ts';
import { idsOf } from '../../../src/player/formats/ids.ts';
import { nameKey } from '../../../src/player/names.ts';
import { pairsOf } from '../../support/games.js';

const GROUP = { id: 'c', name: '3b', list: [], merged: [] };
const game = toProject({ rows: pairsOf('Hnud\tdog\nKatze\tcat\nMaus\tmouse').map(toRow) });

const assign = (project = game, date = 1) =>
  toAssignment(project, { id: 'aaaaaa', classId: 'c', game: { id: '', mark: project.mark }, date });

const resultFor = ({ editions }, name, pupil, more) => ({
  mark: 'aaaaaa',
  edition: editions.at(-1).edition,
  pupil: `${pupil}`.repeat(6),
  name,
  step: 1,
  reached: '222',
  isFinished: !more?.reached,
  troubles: [],
  ...more,
});

/** @param results Each is a name, a digit for the device, and what differs from a clean finish. */
const played = (assignment, ...results) =>
  withResults(
    assignment,
    results.map((each) => resultFor(assignment, ...each)),
  );

const edited = (change) => ({ ...game, rows: change(game.rows) });
const retyped = (row, a, b = row.b.text) => ({ ...row, a: { text: a }, b: { text: b } });
const namesIn = ({ results }) => results.map(({ name }) => name);

const hardIn = (...assignments) =>
  hardest(standingOf(reportOf(GROUP, assignments).sheets)).map(
    ({ topic, pupils, of, confusions }) =>
      [
        wordsOf(topic.pair),
        `${pupils}/${of}`,
        ...confusions.map(([other]) => wordsOf(other.pair)),
      ].join(),
  );

describe('an assignment', () => {
  it('is for one player, and takes nothing from the game’s last way to play', () => {
    const options = { players: '3', timer: '30', numbered: 'true', calm: 'true', persist: 'false' };
    const assignment = {
      ...assign({ ...game, options: { ...options, speak: 'a' } }),
      way: asWay({ sides: 'true' }),
    };
    const set = Object.entries(handoutOf(projectOf(assignment)).options).filter(
      ([, value]) => value,
    );
    expect(Object.fromEntries(set)).to.deep.equal({
      speak: 'a',
      sides: 'true',
      rounds: 'true',
      results: 'true',
    });
  });

  it('keeps a pair’s id for pupils through corrections, a recording and a new order', () => {
    const idsIn = (assignment) => idsOf(handoutOf(projectOf(assignment)));
    const first = assign();
    const mended = edited(([dog, cat, mouse]) => [
      mouse,
      retyped(dog, 'Hund'),
      retyped(cat, 'Baum', 'tree'),
    ]);
    const second = withCardsOf(first, mended);
    const [dog, cat, mouse] = idsIn(first);
    expect(idsIn(second).slice(0, 2)).to.deep.equal([mouse, dog]);
    expect(idsIn(second)[2]).not.to.equal(cat);
    const recorded = mended.rows.map((row) => ({ ...row, a: { ...row.a, audio: 'media/a.m4a' } }));
    expect(idsIn(withCardsOf(second, { ...mended, rows: recorded }))).to.deep.equal(idsIn(second));
  });
});

describe('a result', () => {
  const assignment = assign();
  const fateOf = (before, ...result) => withResult(before, resultFor(before, ...result))[1];

  it('replaces its pupil’s earlier one, in whatever order they come', () => {
    const steps = [1, 2, 3].flatMap((step) =>
      [1, 2].map((pupil) => [`Name ${pupil}.${step}`, pupil, { step }]),
    );
    const check = (order) =>
      void expect(namesIn(played(assignment, ...order))).to.have.members(['Name 1.3', 'Name 2.3']);
    fc.assert(fc.property(fc.shuffledSubarray(steps, { minLength: 6 }), check), {
      seed: 1,
      numRuns: 50,
    });
    const held = played(assignment, ['Ann', 1, { step: 2 }]);
    const fates = [1, 3].flatMap((step) =>
      ['Ann', 'Anna'].map((name) => fateOf(held, name, 1, { step })),
    );
    expect(fates).to.deep.equal(['known', 'older', 'known', 'new']);
  });

  it('with no name takes back its pupil’s', () => {
    const back = played(
      assignment,
      ['Ann', 1, { reached: '000' }],
      ['', 1, { reached: '000', step: 2 }],
    );
    expect(reportOf(GROUP, [back]).pupils).to.deep.equal([]);
  });

  it('of version 1 tells two pupils on one phone from a name that was corrected', () => {
    const old = (name, step) => [name, 1, { step, reached: undefined }];
    const both = played(assignment, old('Anm', 3), old('Ann', 3), old('Ben', 6));
    expect(namesIn(both)).to.deep.equal(['Ann', 'Ben']);
    expect(played(both, ['ben', 1]).results.map(({ step }) => step)).to.deep.equal([3, 1]);
  });

  it('that was erased leaves no name, and only later play counts again', () => {
    const erased = without(played(assignment, ['Liam', 1, { step: 5 }]), () => true);
    expect(JSON.stringify(erased)).not.to.match(/liam/i);
    expect([5, 6].map((step) => fateOf(erased, 'Liam', 1, { step }))).to.deep.equal([
      'erased',
      'new',
    ]);
  });
});

describe('a report', () => {
  it('keeps all results through a correction, a new order and a new pair', () => {
    const before = played(assign(), ['Ann', 1, { troubles: [[0, 1, 1]] }]);
    const more = toRow({ a: { text: 'Eule' }, b: { text: 'owl' } });
    const mended = withCardsOf(
      before,
      edited(([dog, ...rest]) => [more, ...rest, retyped(dog, 'Hund')]),
    );
    const after = played(mended, ['Ben', 2, { reached: '0221', troubles: [[3, 2, 1]] }]);
    expect(hardIn(after)).to.deep.equal(['Hund – dog,2/2,Katze – cat']);
    const { works } = reportOf(GROUP, [after]).sheets[0];
    expect([...works.values()].map(({ isFinished, found }) => [isFinished, found])).to.deep.equal([
      [true, 3],
      [false, 2],
    ]);
  });

  it('keeps a finish, and what was done with a removed pair, and counts no error twice', () => {
    const first = assign();
    const fish = toRow({ a: { text: 'Fisch' }, b: { text: 'fish' } });
    const second = withCardsOf(
      first,
      edited(([dog, , mouse]) => [dog, mouse, fish]),
    );
    const results = [
      resultFor(first, 'Ann', 1, {
        troubles: [
          [0, 1],
          [1, 2],
        ],
      }),
      resultFor(second, 'Anna', 1, {
        step: 2,
        reached: '220',
        isFinished: true,
        troubles: [[0, 1]],
      }),
    ];
    for (const order of [results, results.toReversed()]) {
      const { works } = reportOf(GROUP, [withResults(second, order)]).sheets[0];
      expect([...works.keys()]).to.deep.equal(['anna']);
      expect(works.get('anna')).to.include({ isFinished: true, found: 2, errors: 3 });
    }
  });

  it('calls nobody finished who has pairs to come back, and writes no sum with a dash', () => {
    const sums = toProject({ rows: pairsOf('1 + 1\t2').map(toRow) });
    const assignment = played(assign(sums), ['Ann', 1, { reached: '2', troubles: [[0, 1]] }]);
    expect(reportOf(GROUP, [assignment]).sheets[0].works.get('ann').isFinished).to.equal(false);
    expect(hardIn(assignment)).to.deep.equal(['1 + 1 ↔ 2,1/1']);
  });

  it('has one pupil for one name on two devices, and for names that she has merged', () => {
    const assignment = played(
      assign(),
      ['Zoë', 1, { reached: '220', troubles: [[0, 1]] }],
      ['ZOE ', 2, { reached: '102', troubles: [[0, 2]] }],
      ['Z', 3, { reached: '000' }],
    );
    const group = withMerger({ ...GROUP, list: ['Zoé', 'Ann'] }, 'Z', 'Zoé');
    const { pupils, sheets } = reportOf(group, [assignment]);
    expect(pupils.map(({ name }) => name)).to.deep.equal(['Ann', 'Zoé']);
    expect([...sheets[0].works.values()]).to.have.length(1);
    expect(sheets[0].works.get('zoe')).to.include({ isFinished: true, found: 3, errors: 3 });
  });

  it('follows a pair into another game, but not a row that was written over', () => {
    const first = played(
      assign(),
      [
        'Ann',
        1,
        {
          troubles: [
            [1, 1],
            [2, 1],
          ],
        },
      ],
      ['Ben', 2, { troubles: [[1, 3]] }],
    );
    const next = edited(([dog, cat, mouse]) => [dog, toRow(cat), retyped(mouse, 'Baum', 'tree')]);
    const second = played(assign(next, 2), ['Ann', 1], ['Ben', 2, { reached: '111' }]);
    expect(hardIn(second, first)).to.deep.equal(['Katze – cat,1/2', 'Maus – mouse,1/2']);
    const { sheets } = reportOf(GROUP, [second, first]);
    const [, cat] = sheets[0].cards.keys();
    expect(historyOf(cat, sheets).map(({ pupils, of }) => [pupils, of])).to.deep.equal([
      [2, 2],
      [0, 2],
    ]);
  });

  it('counts a pupil whose cards are unknown, and overlooks pairs that are not there', () => {
    const assignment = played(
      assign(),
      ['Old', 1, { edition: 'ffffff', reached: undefined, troubles: [[0, 4]] }],
      [
        'Forger',
        2,
        {
          reached: '2',
          troubles: [
            [7, 1, 0],
            [0, 1, 9],
          ],
        },
      ],
    );
    const works = [...reportOf(GROUP, [assignment]).sheets[0].works.values()];
    expect(works.map(({ isFinished, errors }) => [isFinished, errors])).to.deep.equal([
      [true, 4],
      [false, 1],
    ]);
    expect(hardIn(assignment)).to.deep.equal(['Hnud – dog,1/1']);
  });

  it('gives a revision of the hard pairs and what they were taken for', () => {
    const { sheets } = reportOf(GROUP, [played(assign(), ['Ann', 1, { troubles: [[2, 1, 1]] }])]);
    const chosen = revisionOf(hardest(standingOf(sheets)), sheets[0].cards.keys(), 12);
    expect(chosen.map(({ pair }) => pair.a.text)).to.deep.equal(['Maus', 'Katze']);
  });

  it('has as leaders half of the field at most, and of equals the earlier', () => {
    const leadersIn = (assignment) => leadersOf(reportOf(GROUP, [assignment]).sheets[0]);
    const joined = played(
      assign(),
      ...[...'abcde'].map((name, at) => [name, at, { reached: '000' }]),
    );
    expect(leadersIn(joined)).to.deep.equal([]);
    const on = played(
      joined,
      ['d', 3, { step: 2 }],
      ['a', 0, { step: 2 }],
      ['b', 1, { step: 2 }],
      ['d', 3, { step: 3 }],
    );
    expect(leadersIn(on)).to.deep.equal(['d', 'a']);
    expect(leadersIn(played(assign(), ['a', 1]))).to.deep.equal([]);
  });

  it('makes a table in which no name is a formula', () => {
    const date = +new Date(2026, 0, 5);
    const assignment = played(assign(game, date), [
      '=SUM(A1)',
      1,
      { reached: '120', troubles: [[0, 2, 1]] },
    ]);
    const { sheets, pupils } = reportOf({ ...GROUP, list: ['Zoë'] }, [assignment]);
    expect(
      csvParseRows(toCsv(sheets, pupils, ',').slice(1)).map((row) => row.join('|')),
    ).to.deep.equal([
      'Date|Game|Name|Status|Pair|Found|Mistakes|Mixed up with',
      "2026-01-05|Untitled game|'=SUM(A1)|Begun|Hnud – dog|0|2|Katze – cat",
      "2026-01-05|Untitled game|'=SUM(A1)|Begun|Katze – cat|1|0|",
      '2026-01-05|Untitled game|Zoë|Not started||||',
    ]);
  });
});

describe('a name', () => {
  it('is the same in any case, with any accents and spaces, but keeps its vowels in Hindi', () => {
    for (const [one, other] of [
      ['Zoë  Ann', 'zoeann'],
      ['Łukasz', 'LUKASZ'],
      ['İpek', 'ıpek'],
      ['Emma S.', 'emma s'],
      ['Weiß', 'WEISS'],
    ])
      expect(nameKey(one)).to.equal(nameKey(other));
    for (const [one, other] of [
      ['राम', 'रमा'],
      ['かな', 'がな'],
      ['🦊', '🐻'],
      ['...', '?'],
    ])
      expect(nameKey(one)).not.to.equal(nameKey(other));
  });

  it('is read from a list as teachers have it', () => {
    for (const text of [
      'Ann Lee\r\n\r\n Ben Roth \r\n',
      '\ufeff1. Ann Lee\n2) Ben Roth',
      'Ann Lee, Ben Roth',
      'sep=,\nFirst name,Last name\nAnn,Lee,\n"Ben","Roth",',
      '```csv\nFirst name, Last name\nAnn Lee,\nBen Roth\n```',
      'No\tFirst name\tLast name\tMail\n1\tAnn\tLee\ta@example.org\n2\tBen\tRoth\t',
      '"Ann";"Lee";01.02.2019\n"Ben";"Roth";03.04.2019',
    ])
      expect(readList(text), text).to.deep.equal({ names: ['Ann Lee', 'Ben Roth'], repeated: [] });
    expect(readList('Lee, Ann\nEmma\nemma')).to.deep.equal({
      names: ['Lee, Ann', 'Emma'],
      repeated: ['emma'],
    });
  });

  it('is proposed for a merger only where one on the list fits', () => {
    const group = { ...GROUP, list: ['Emma Schmidt', 'Emma Lee', 'Roth, Ben'] };
    const proposed = ['Emma', 'emma s', 'Ben', 'Batman'].map((name) => likelyName(group, name));
    expect(proposed).to.deep.equal([undefined, 'Emma Schmidt', 'Roth, Ben', undefined]);
  });
});

describe('a backup’s classes', () => {
  const text = readFileSync(
    new URL('../../fixtures/maker/classes-1.json', import.meta.url),
    'utf8',
  );

  it('of version 1 are read whole', () => {
    const read = readClasses(JSON.parse(text));
    expect(JSON.parse(writeClasses(read))).to.deep.equal(JSON.parse(text));
    expect(read.assignments[0]).to.include.keys('link', 'keys', 'was', 'race', 'heard');
  });

  it('keep the mark on cards from another computer', () => {
    const file = new URL('../../fixtures/maker/classes-1-foreign.json', import.meta.url);
    const stored = JSON.parse(readFileSync(file, 'utf8'));
    const read = readClasses(stored);
    expect(read.assignments[0].editions[0].isForeign).to.equal(true);
    expect(JSON.parse(writeClasses(read))).to.deep.equal(stored);
  });

  it('are refused if they are newer, and never break a report if they are damaged', () => {
    const stored = JSON.parse(text);
    expect(readClasses({ ...stored, version: 2 })).to.equal('newer');
    const check = (field, value) => {
      const read = readClasses({
        ...stored,
        assignments: [{ ...stored.assignments[0], [field]: value }],
      });
      if (read !== 'damaged')
        expect(reportOf(read.classes[0], read.assignments).sheets).to.have.length(1);
    };
    const field = fc.constantFrom(...Object.keys(stored.assignments[0]));
    fc.assert(fc.property(field, fc.jsonValue(), check), { seed: 1, numRuns: 300 });
  });

  it('add their results to those that are here, and bring back nobody who was erased', () => {
    const backup = played(assign(), ['Ann', 1], ['Ben', 2], ['Cem', 3]);
    const here = without(played(assign(), ['Ann', 1], ['Dan', 4]), ({ name }) => name === 'Ann');
    for (const both of [joined(here, backup), joined(backup, here)])
      expect(namesIn(both)).to.have.members(['Ben', 'Cem', 'Dan']);
  });
});

describe('an assignment on two computers', () => {
  const corrected = edited(([first, ...rest]) => [retyped(first, 'Hund'), ...rest]);
  const here = assign();
  const there = withCardsOf(here, corrected);
  const troubles = [[0, 2, 1]];
  const heard = withResults(here, [resultFor(there, 'Bea', 1, { troubles })]);
  const read = withForeignCards(heard, handoutOf(projectOf(there)));

  it('counts a result for the other’s cards, and still hands out its own', () => {
    expect([heard, read].map((each) => strayResults(each).length)).to.deep.equal([1, 0]);
    const [{ works, cards }] = reportOf(GROUP, [read]).sheets;
    expect(cards.size).to.equal(3);
    expect([...works.values()][0]).to.include({ found: 3, errors: 2 });
    expect(hasOtherCards(read, game)).to.equal(false);
  });

  it('shows the other’s cards as the latest, until it hands out its own again', () => {
    const firstIn = (assignment) => hardest(standingOf(reportOf(GROUP, [assignment]).sheets))[0];
    expect(firstIn(read).topic.pair.a.text).to.equal('Hund');
    const own = edited(([first, ...rest]) => [retyped(first, 'der Hund'), ...rest]);
    expect(firstIn(withCardsOf(read, own)).topic.pair.a.text).to.equal('der Hund');
  });

  it('takes those cards as its own from a newer backup, and never goes back', () => {
    for (const both of [joined(read, there), joined(there, read)])
      expect(both.editions).to.deep.equal(there.editions);
  });

  it('takes a link where it has none, and keeps one that it has', () => {
    const [one, other] = ['1', '2'].map((secret) => ({ ...here, link: { secret }, keys: secret }));
    const stopped = { ...one, link: undefined };
    expect(joined(stopped, other)).to.deep.include({ link: other.link, keys: '2' });
    expect(joined(one, other)).to.deep.include({ link: one.link, keys: '1' });
  });

  it('does not take “(copy)” for a new title', () => {
    const titled = (project, heading) => ({ ...project, options: { heading } });
    const given = assign(titled(game, 'Tiere'));
    expect(hasOtherCards(given, titled(game, 'Tiere (copy)'))).to.equal(false);
    expect(hasOtherCards(given, titled(game, 'Tiere 2'))).to.equal(true);
    expect(withCardsOf(given, titled(corrected, 'Tiere (copy)')).options.heading).to.equal('Tiere');
  });
});
