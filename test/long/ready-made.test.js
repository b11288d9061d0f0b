// Ready-made games and the search for pictures, with the build's own names and real clicks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { becomes, violations, workbench } from '../support/maker.js';
import { chromiumOnly } from '../support/pages.js';

const bench = await workbench([
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
]);

const NARROW = { width: 320, height: 640 };

/** Passes axe, and nothing scrolls sideways. */
async function assertSound({ page }) {
  assert.deepEqual(await violations(page), []);
  const isWide = (boxes) => boxes.some((box) => box.scrollWidth > box.clientWidth);
  assert.equal(await page.$$eval('html, dialog', isWide), false);
}

test('from an empty maker, a French picture game is on the projector in four clicks', async () => {
  const maker = await bench.maker({ viewport: NARROW });
  const { page, server } = maker;
  const fetched = () => server.requests.filter((path) => path.includes('/emoji/'));
  await page.waitForSelector('#topicAnimals');
  await assertSound(maker);
  // Two clicks: one opens the menu.
  await page.select('[name=ready-lang]', 'fr');
  assert.deepEqual(fetched(), []);
  await maker.click('#topicAnimals');
  await maker.click('#present');
  await becomes(page, () => document.querySelector('maker-present memory-game')?.pairs[0], {
    a: { text: 'chien', lang: 'fr' },
    b: { text: '🐕' },
  });
  assert.deepEqual(fetched(), ['/site/maker/emoji/fr.json']);
  assert.deepEqual(page.problems, []);
});

test('flags are pictures, which are still there after a reload', async () => {
  const maker = await bench.maker();
  await maker.click('#topicWorld');
  await maker.saved();
  await maker.reload();
  await maker.show('Cards');
  await becomes(
    maker.page,
    () => {
      const { alt, naturalWidth, naturalHeight } = document.querySelector('.card img') ?? {};
      return [alt, naturalWidth > naturalHeight];
    },
    ['United States', true],
  );
});

test('the words that no emoji names get a search and a photo', chromiumOnly, async () => {
  const maker = await bench.maker({ viewport: NARROW });
  const { page } = maker;
  await maker.paste(
    'le yaourt\tyoghurt\nle pain\tbread\nla pomme\tapple\nla vache\tcow\nla jupe\tskirt',
  );
  await maker.click('#findPictures');
  await maker.says('.offers [aria-pressed=true]', ['🍞', '🍎', '🐄']);
  await maker.holds('[name=words-lang]', ['fr']);
  await assertSound(maker);

  await maker.click('#usePictures');
  await maker.click('[name=emoji]', { count: 3 });
  await page.keyboard.type('lait');
  await page.waitForSelector('.hits [aria-label=lait]');
  await assertSound(maker);
  await maker.click('.hits [aria-label=lait]');
  await maker.says('.lacking b', 'la jupe');

  await maker.click('#takePhoto');
  await page.waitForSelector('#shutter[aria-disabled=false]');
  await assertSound(maker);
  const track = await page.evaluateHandle(
    () => document.querySelector('video').srcObject.getTracks()[0],
  );
  await maker.click('#shutter');
  await maker.says('maker-lacking h3', 'Every word has a picture.');
  assert.equal(await track.evaluate(({ readyState }) => readyState), 'ended');
  assert.deepEqual(page.problems, []);
});
