import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listOf, workbench } from '../support/maker.js';
import { chromiumOnly } from '../support/pages.js';

const bench = workbench();

const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };

/** For each sheet, its cards as [left, top, width, height] in millimetres. */
const measure = (page) =>
  page.$$eval('.sheet', (sheets) =>
    sheets.map((sheet) => {
      const { x, y } = sheet.getBoundingClientRect();
      return [...sheet.querySelectorAll('.cell')].map((cell) => {
        const box = cell.getBoundingClientRect();
        return [box.x - x, box.y - y, box.width, box.height].map((length) => (length * 25.4) / 96);
      });
    }),
  );

const isNear = (one, other) => Math.abs(one - other) < 0.1;

async function printing(list) {
  const maker = await bench.maker({ list });
  await maker.show('Share');
  await maker.click('#printCards');
  await maker.page.waitForSelector('.sheet');
  return maker;
}

test(
  'cards have their size, stay on their page, and lie under their backs',
  chromiumOnly,
  async () => {
    const { page } = await printing(listOf(13));
    await page.emulateMediaType('print');
    for (const [paper, [width, height]] of Object.entries(PAPERS)) {
      for (const size of [40, 60, 85]) {
        await page.select('[name=paper]', paper);
        await page.select('[name=card-size]', `${size}`);
        const sheets = await measure(page);
        assert.equal(sheets.flat().length, 52);
        sheets.forEach((cards, sheet) => {
          cards.forEach(([left, top, wide, high], at) => {
            assert.ok(isNear(wide, size) && isNear(high, size), `${wide} × ${high} for ${size}`);
            assert.ok(Math.min(left, top, width - left - size, height - top - size) > 10);
            const [otherLeft, otherTop] = sheets[sheet ^ 1][at];
            assert.ok(isNear(otherLeft, width - left - size) && isNear(otherTop, top));
          });
        });

        const pdf = Buffer.from(await page.pdf({ preferCSSPageSize: true })).toString('latin1');
        const boxes = [...pdf.matchAll(/MediaBox \[0 0 ([\d.]+) ([\d.]+)/g)];
        assert.equal(boxes.length, sheets.length + 1, 'a page for each sheet, and one for the key');
        assert.ok(
          Math.abs((boxes[0][1] * 25.4) / 72 - width) < 0.5 &&
            Math.abs((boxes[0][2] * 25.4) / 72 - height) < 0.5,
        );
      }
    }
  },
);

test('the key has every pair and the code, and backs, key and ink can be saved', async () => {
  const long = 'a definition that runs on '.repeat(12).trim();
  const maker = await printing(`Hund\tdog\nlong\t${long}`);
  await maker.says('.key tr', ['1 Hund dog', `2 long ${long}`]);
  assert.ok(await maker.page.$('.key .qr'));
  assert.ok(
    await maker.page.$$eval('.cell .words', (all) =>
      all.every((each) => each.scrollHeight <= each.clientHeight + 1),
    ),
  );
  const colourOf = (selector) =>
    maker.page.$eval(selector, (each) => getComputedStyle(each).backgroundColor);
  await maker.click('[name=save-ink]');
  assert.deepEqual(
    [await colourOf('.cell .back'), await colourOf('.cell .tile')],
    Array(2).fill('rgb(255, 255, 255)'),
  );
  await maker.click('[name=backs]');
  await maker.click('[name=key]');
  assert.deepEqual([(await measure(maker.page)).length, await maker.page.$('.key')], [1, null]);

  await maker.page.evaluate(() => void (window.print = () => (window.printed = true)));
  await maker.click('#print');
  await maker.expect(() => maker.page.evaluate(() => window.printed), true);
});

test('a long deck is printed in parts', async () => {
  const maker = await printing(listOf(125));
  await maker.page.select('[name=part]', '120');
  await maker.says('.key th', ['121', '122', '123', '124', '125']);
});
