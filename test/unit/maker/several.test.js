// Games that are put together, and a worksheet's order.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  combined,
  sameWayRound,
  titleOfAll,
  withoutPlainTwins,
} from '../../../src/maker/combine.ts';
import { worksheetOf } from '../../../src/maker/output/worksheet.ts';
import { toProject, toRow } from '../../../src/maker/project.ts';
import { pairsOf } from '../../support/games.js';

const gameOf = (list, options) => toProject({ rows: pairsOf(list).map(toRow), options });

describe('a combined game', () => {
  it('has each pair once, the same way round, and no empty row', () => {
    const row = (a, b, langs) =>
      toRow({ a: { text: a, lang: langs[0] }, b: { text: b, lang: langs[1] } });
    const games = [
      toProject({ rows: [row('Hund', 'dog', ['de', 'en']), toRow()] }),
      toProject({ rows: [row('cat', 'Katze', ['en', 'de']), row('dog', 'Hund', ['en', 'de'])] }),
    ];
    expect(combined(games, '').rows.map(({ a }) => a.text)).to.deep.equal(['Hund', 'Katze']);
  });

  it('turns a list by what its columns hold, and leaves one that does not tell', async () => {
    const languages = { Hund: 'de-AT', Kuh: 'de', Eule: 'de', dog: 'en', cat: 'en' };
    const lists = ['Hund\t?', 'cat\tKuh', 'dog\t?', 'x\ty', 'Eule\tcat'];
    const turn = async (all) => {
      const games = await sameWayRound(
        all.map((list) => gameOf(list)),
        async ([row], side) => languages[row[side].text],
      );
      return games.map(({ rows }) => rows[0].a.text);
    };
    expect(await turn(lists)).to.deep.equal(['Hund', 'Kuh', '?', 'x', 'Eule']);
    expect(await turn(['🐕\tx', 'y\t🐄'])).to.deep.equal(['🐕', '🐄']);
  });

  it('keeps a pair with its emoji, and not also without', () => {
    const pairs = [
      ['Hund', 'dog'],
      ['Hund', '🐕\ndog'],
      ['Kuh'],
      ['Kuh', '🐄'],
      ['Bank', 'bench'],
      ['Bank', '🏦'],
      ['🦉'],
      ['🐝'],
      ['Hund', '🐕 dog'],
      ['Katze', 'cat'],
      ['Katze', '🐈 cat'],
    ];
    const rows = pairs.map(([a, b]) => toRow({ a: { text: a }, b: { text: b } }));
    expect(withoutPlainTwins(rows).map((row) => rows.indexOf(row))).to.deep.equal([
      1, 3, 4, 5, 6, 7, 10,
    ]);
  });

  it('keeps sums that differ only in how their emoji are grouped', () => {
    const { rows } = gameOf('🍎 + 🍎🍎\t3\n🍎🍎 + 🍎\t3');
    expect(withoutPlainTwins(rows)).to.have.length(2);
  });

  it('asks for every column’s language before it waits for one', () => {
    let asked = 0;
    void sameWayRound([gameOf('a\tb'), gameOf('c\td')], () => new Promise(() => asked++));
    expect(asked).to.equal(4);
  });

  it('is called after its games, without what their titles share', () => {
    const titles = [
      ['Week 9', 'Week 10'],
      ['Week', 'Week 2'],
      ['Pets', 'Pets'],
      ['A 1', 'A 2', 'A 3', 'A 4'],
    ];
    expect(titles.map(titleOfAll)).to.deep.equal(['Week 9, 10', 'Week, Week 2', 'Pets', 'A 1 … 4']);
  });

  it('keeps the options that all share, and gives each row an id of its own', () => {
    const one = gameOf('Hund\tdog', { speak: 'a', timer: '60', size: '2x2' });
    const other = gameOf('Kuh\tcow', { speak: 'a', size: '2x2' });
    other.rows[0].id = one.rows[0].id;
    const { options, rows } = combined([one, other], 'Both');
    expect(options)
      .to.include({ speak: 'a', size: '', heading: 'Both' })
      .and.not.have.property('timer');
    expect([rows[0].id, new Set(rows.map(({ id }) => id)).size]).to.deep.equal([one.rows[0].id, 2]);
  });
});

it('a worksheet has every pair once, on even pages, and none opposite its answer', () => {
  const check = (count, sides, seed) => {
    const all = [...Array(count).keys()];
    const pages = worksheetOf(all, 12, sides, seed);
    expect(pages.flatMap(({ pairs }) => pairs)).to.have.members(all);
    const sizes = pages.map(({ pairs }) => pairs.length);
    expect(Math.max(...sizes)).to.be.at.most(Math.min(12, Math.min(...sizes) + 1));
    for (const { pairs, columns } of pages) {
      expect(columns).to.have.length(sides);
      for (const column of columns) expect(column).to.have.members([...pairs.keys()]);
      const opposite = columns
        .slice(1)
        .flatMap((column, side) => column.filter((pair, at) => pair === columns[side][at]));
      expect(opposite).to.have.length(count > 1 ? 0 : sides - 1);
    }
    expect(worksheetOf(all, 12, sides, seed)).to.deep.equal(pages);
  };
  const counts = fc.integer({ min: 1, max: 60 });
  fc.assert(fc.property(counts, fc.constantFrom(2, 3), fc.string(), check), { seed: 1 });
});
