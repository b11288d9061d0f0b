// One tour of the maker's screens, each of which is seen in several looks.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { listOf } from '../support/games.js';
import { violations, workbench } from '../support/maker.js';
import { chromiumOnly, findGame } from '../support/pages.js';
import { makePhoto, makeSound } from '../support/photos.js';
import { assign } from '../support/pupils.js';

const { readLink } = await tsImport('../../src/player/formats/link.ts', import.meta.url);
const { writeCode } = await tsImport('../../src/player/formats/code.ts', import.meta.url);

const bench = await workbench();

const LOOKS = [
  [1280, 'dark', 'en'],
  [360, 'dark', 'ar'],
  [320, 'light', 'de'],
];

/** The widest font that a machine is likely to fall back on, and spaced, so as to be wide on any. */
const WIDE_FONT = `* {
  font-family: 'DejaVu Sans', Verdana, sans-serif !important;
  letter-spacing: 0.08em !important;
}`;

/** Runs in the page. Goes through languages, and names those in which something is too wide. */
async function overflowsIn(languages, menu, style = '') {
  const sheet = Object.assign(document.createElement('style'), { textContent: style });
  document.head.append(sheet);
  const found = [];
  for (const value of languages) {
    Object.assign(menu, { value }).dispatchEvent(new Event('change'));
    do await new Promise((resume) => setTimeout(resume));
    while (document.documentElement.lang !== value);
    for (const { localName, scrollWidth, clientWidth } of document.querySelectorAll('html, dialog'))
      if (scrollWidth > clientWidth) found.push(`${localName} is ${scrollWidth} px in ${value}`);
  }
  sheet.remove();
  return found;
}

test('every screen passes axe, and fits 320 px in any language and a wide font', async () => {
  const maker = await bench.maker();
  const { page } = maker;
  // It goes on working when its screen has gone.
  const menu = await page.waitForSelector('[name=maker-lang]');
  const languages = await menu.evaluate(({ options }) => [...options].map(({ value }) => value));
  assert.equal(languages.length, 17);
  const faults = [];

  async function check(selector) {
    await page.waitForSelector(selector);
    const note = (found) => faults.push(...found.map((fault) => `${selector}: ${fault}`));
    for (const [width, value, lang] of LOOKS) {
      await page.setViewport({ width, height: 720 });
      if (!chromiumOnly.skip)
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      note(await page.evaluate(overflowsIn, [lang], menu));
      await page.evaluate(() => scrollTo(0, 0));
      note(await violations(page));
    }
    note(await page.evaluate(overflowsIn, languages, menu, WIDE_FONT));
  }
  async function checkDialog(opener, selector) {
    await maker.click(opener);
    await check(selector);
    await page.keyboard.press('Escape');
  }

  await check('.welcome');
  await maker.newGame();
  await check('.blank');
  const words = Array.from({ length: 9 }, (_, at) => `Wohltätigkeitsorganisation,${at},`);
  const list = ['German,English,Note', 'Hund,dog,A note', 'half,,', ...words].join('\n');
  await maker.upload([
    bench.write('Wohltätigkeitsorganisationen.csv', Buffer.from(list, 'latin1')),
  ]);
  await check('[name=encoding]');
  await maker.accept();
  await checkDialog('#findPictures', '.offers li');
  await maker.click('#moreTools');
  await check('#swap');
  await checkDialog('#record', '#take');
  await maker.show('Share');
  await checkDialog('#projector', 'maker-projector .qr');
  await maker.download('Site');
  await check('#snippet');
  await maker.click('#printCards');
  await check('.sheet');
  await maker.click('#worksheet');
  await check('.worksheet');
  await checkDialog('#present', 'maker-present memory-game');
  await maker.show('Assign');
  await check('[name=class-list]');
  const link = await assign(maker, ['Maximiliane-Charlotte von Hohenzollern', 'Ben']);
  const { mark, edition } = readLink(link.split('#')[1]);
  const result = { mark, edition, pupil: mark, name: 'Ann', step: 1, reached: '21' };
  await maker.paste(writeCode({ ...result, troubles: [[1, 3, 0]] }));
  await check('#grid');
  await checkDialog('#begun button', '#works');
  await checkDialog('.hard .pair', '#trend');
  await checkDialog('#scanCodes', '#camera-failure');
  await maker.click('#toClass');
  await check('#pupils');
  await checkDialog('#editClass', '[name=class-name]');
  await maker.click('#home');
  await check('ul.lines.panel');
  await maker.showLibrary();
  await maker.click('.game a');

  await maker.show('Cards');
  await maker.add([
    bench.write('full.csv', 'cat,cat.jpg\nbell,bell.wav\nowl,owl.jpg'),
    bench.write('cat.jpg', await makePhoto(page)),
    bench.write('bell.wav', makeSound()),
    bench.write('film.avi', 'no photo'),
  ]);
  await check('#missing');
  await maker.click('#dismiss');
  await checkDialog('.pictured .edit', '.crop img');
  await maker.choose({});
  await findGame(page);
  await check('maker-options');
  await maker.showLibrary();
  await maker.news(() => maker.click('.game .copy'));
  for (const place of [1, 2]) await maker.click(`.game:nth-child(${place}) .tick`);
  await check('#combine');
  await checkDialog('#give', '#getGift');
  await maker.click('#putInGroup');
  await check('[name=group]');
  await page.type('[name=group]', 'Wohltätigkeitsorganisationen\n');
  await check('.group');
  await maker.news(() => maker.click('.game .remove'));
  await maker.click('#bin summary');
  await check('.restore');
  assert.deepEqual([faults, page.problems], [[], []]);
});

test('the cards come first: ten pairs on a laptop and four on a phone, of words or of photos', async () => {
  const maker = await bench.maker({ list: listOf(16) });
  async function pairsInView(width, height) {
    await maker.page.setViewport({ width, height });
    // The grid's columns follow in the next frame.
    return maker.page.evaluate(async () => {
      scrollTo(0, 0);
      await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
      const rows = [...document.querySelectorAll('.row')];
      return rows.filter((row) => row.getBoundingClientRect().bottom <= innerHeight).length;
    });
  }
  async function check() {
    const [laptop, phone] = [await pairsInView(1366, 650), await pairsInView(360, 640)];
    assert.ok(laptop >= 10 && phone >= 4, `${laptop} and ${phone}`);
    assert.deepEqual(await violations(maker.page), []);
  }
  await check();
  await maker.showLibrary();
  const photos = [];
  for (let seed = 0; seed < 12; seed++)
    photos.push(
      bench.write(`${seed}.jpg`, await makePhoto(maker.page, { seed, width: 40, height: 30 })),
    );
  await maker.add(photos);
  await check();
});

test('three lists are on the projector as one game after five clicks', async () => {
  const maker = await bench.maker();
  for (const list of [
    'Hund\tdog\nKatze\tcat',
    'Kuh\tcow\nMaus\tmouse',
    'Eule\towl\nIgel\thedgehog',
  ]) {
    await maker.paste(list);
    await maker.showLibrary();
  }
  const ticks = [1, 2, 3].map((place) => `.game:nth-child(${place}) .tick`);
  for (const control of [...ticks, '#combine', '#present']) await maker.click(control);
  const game = await maker.page.waitForSelector('maker-present memory-game');
  await maker.page.waitForFunction(({ state }) => state.tiles.length === 12, {}, game);
});
