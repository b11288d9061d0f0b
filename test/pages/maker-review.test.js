// The screen that shows how a list was read.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { workbench } from '../support/maker.js';
import { xlsxParts, zipOf } from '../support/office.js';
import { root } from '../support/pages.js';
import { makePhoto } from '../support/photos.js';

const bench = workbench();

async function reviewing(list) {
  const maker = await bench.maker();
  await maker.pasteInto('body', list);
  await maker.page.waitForSelector('#accept');
  return maker;
}

test('two columns under two languages need no review, and keep their languages', async () => {
  const maker = await bench.maker({ list: 'German\tEnglish\nHund\tdog\nKatze\tcat' });
  assert.deepEqual(await maker.values('.columns select'), ['de', 'en']);
  await maker.paste('Maus\tmouse\nIgel\thedgehog');
  const { pairs, options } = await maker.record();
  assert.deepEqual(pairs[3], {
    a: { text: 'Igel', lang: 'de' },
    b: { text: 'hedgehog', lang: 'en' },
    note: '',
  });
  assert.deepEqual(options, { 'label-a': 'German', 'label-b': 'English' });
});

test('“front - back” is seen as the header, and one click keeps it', async () => {
  const maker = await reviewing('front - back\nup - down\nleft - right');
  await maker.says('tr.header td', ['front', 'back']);
  await maker.click('[aria-label="Use row 1"]');
  await maker.says('#accept', 'Add 3 pairs');
  await maker.accept();
  await maker.hasCards(['front', 'back', 'up', 'down', 'left', 'right']);
});

test('a header that was taken for a pair is put right with one click', async () => {
  const maker = await reviewing(
    'Cow\tCalf\tfarm\nDog\tPuppy\thome\nCat\tKitten\thome\nHen\tChick\tfarm',
  );
  await maker.page.select('[name=role-2]', 'unused');
  await maker.click('[aria-label="Use row 4"]');
  await maker.click('[name=header]');
  await maker.says('tr.header td', ['Cow', 'Calf', 'farm']);
  assert.equal(await maker.accept(), 'Added 2 pairs.');
  assert.deepEqual(await maker.values('.note'), ['', '']);
});

test('each column’s role and language, and each skipped row, can be changed', async () => {
  const maker = await reviewing(
    'No\tGerman\tEnglish\tFrench\n1\tHund\tdog\tchien\n2\tKatze\tcat\tchat\n3\tMaus\t\t\n4\tIgel\thedgehog\thérisson',
  );
  assert.deepEqual(await maker.values('[name^=role]'), ['unused', 'a', 'b', 'extra']);
  assert.deepEqual(await maker.values('dialog [name^=lang]'), ['de', 'en']);
  await maker.says('#skipped', '1 row is skipped. Tick it to keep it.');
  await maker.page.select('[name=role-3]', 'b');
  assert.deepEqual(await maker.values('[name^=role]'), ['unused', 'a', 'extra', 'b']);
  await maker.page.select('[name=lang-1]', 'nl');
  await maker.click('[aria-label="Use row 4"]');
  await maker.click('[aria-label="Use row 3"]');
  await maker.accept();
  const { pairs, options } = await maker.record();
  assert.deepEqual(pairs.slice(0, 2), [
    { a: { text: 'Hund', lang: 'nl' }, b: { text: 'chien', lang: 'fr' }, note: 'dog' },
    { a: { text: 'Maus', lang: 'nl' }, b: {}, note: '' },
  ]);
  assert.deepEqual([pairs.length, options['label-b']], [3, 'French']);
});

test('a third card makes a game of triples', async () => {
  const maker = await reviewing('go\twent\tgone\nsee\tsaw\tseen\ntake\ttook\ttaken');
  await maker.page.select('[name=role-2]', 'c');
  await maker.accept();
  await maker.hasCards('go went gone see saw seen take took taken'.split(' '));
});

test('one column is twins, or else lines in turn', async () => {
  const maker = await reviewing('Hund\ndog\nKatze\ncat');
  await maker.says('#accept', 'Add 4 pairs');
  await maker.page.select('[name=lines]', '1 2');
  await maker.says('#accept', 'Add 2 pairs');
  await maker.says('#skipped', []);
  await maker.accept();
  await maker.hasCards(['Hund', 'dog', 'Katze', 'cat']);
});

test('another sheet is chosen from a menu', async () => {
  const maker = await bench.maker();
  const parts = xlsxParts([
    ['Hund', 'dog'],
    ['Katze', 'cat'],
  ]);
  parts['xl/t.xml'] = xlsxParts([
    ['rot', 'red'],
    ['blau', 'blue'],
  ])['xl/s.xml'];
  parts['xl/workbook.xml'] = parts['xl/workbook.xml'].replace(
    '</sheets>',
    '<sheet name="Colours" r:id="b"/>$&',
  );
  const rels = 'xl/_rels/workbook.xml.rels';
  parts[rels] = parts[rels].replace('</R', '<Relationship Id="b" Target="/xl/t.xml"/>$&');
  await maker.upload([bench.write('Week_3.xlsx', zipOf(parts))]);
  await maker.says('[name=sheet] option', ['Words', 'Colours']);
  await maker.page.select('[name=sheet]', 'Colours');
  await maker.says('dialog td.a', ['rot', 'blau']);
  await maker.accept();
  await maker.hasCards(['rot', 'red', 'blau', 'blue']);
  assert.deepEqual(await maker.values('[name=heading]'), ['Week 3']);
});

test('a half row of a file is shown as skipped', async () => {
  const maker = await bench.maker();
  await maker.upload([join(root, 'test/fixtures/decks/half-row.csv')]);
  await maker.says('tr.skipped th', '2');
});

test('a text that lies among photos is asked about first', async () => {
  const maker = await bench.maker();
  await maker.upload([
    bench.write('trip/notes.txt', 'PIN - 1234\nTom - owes me money'),
    bench.write('trip/Lima.jpg', await makePhoto(maker.page)),
  ]);
  assert.equal(await maker.news(() => maker.click('#leaveOut')), 'Added 1 pair.');
  await maker.hasCards(['', '']);
});

test('a pasted list outlasts a reload in the middle of its review', async () => {
  const list = 'front - back\nup - down\nleft - right';
  const maker = await reviewing(list);
  await maker.saved();
  await maker.reload();
  assert.deepEqual(await maker.values('#list'), [list]);
});
