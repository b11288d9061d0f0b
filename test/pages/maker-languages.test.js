// The maker's and the player's words, and every screen under axe.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { violations, workbench } from '../support/maker.js';
import { chromiumOnly, findGame, root } from '../support/pages.js';
import { makePhoto, makeSound } from '../support/photos.js';

const bench = workbench();

const read = (path) => readFileSync(join(root, path), 'utf8');
const gapsIn = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const CODES = readdirSync(join(root, 'dist/packs')).flatMap(
  (name) => /^lang-(\w+)/.exec(name)?.[1] ?? [],
);

for (const [source, folder] of [
  ['src/maker/words/english.ts', 'site/maker/words'],
  ['src/player/english.ts', 'site/play/words'],
]) {
  test(`${folder} has every text in each of the game’s languages`, async () => {
    const { code } = transformSync(read(source), { loader: 'ts' });
    const { english } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    assert.equal(CODES.length, 16);
    for (const lang of CODES) {
      const words = JSON.parse(read(`${folder}/${lang}.json`));
      assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort(), lang);
      const plurals = new Intl.PluralRules(lang);
      for (const [key, message] of Object.entries(english)) {
        const own = words[key];
        assert.equal(typeof own, typeof message, `${lang} ${key}`);
        assert.deepEqual(
          gapsIn(own.other ?? own),
          gapsIn(message.other ?? message),
          `${lang} ${key}`,
        );
        if (message.one)
          for (const count of [1, 2, 3, 5, 11, 21])
            assert.ok(own[plurals.select(count)], `${lang} ${key} ${count}`);
      }
    }
  });
}

const speaking = (languages) => (page) =>
  page.evaluateOnNewDocument(
    (value) => Object.defineProperty(navigator, 'languages', { value }),
    languages,
  );

test('the maker follows the browser, loads one language, and keeps a choice', async () => {
  const maker = await bench.maker({ prepare: speaking(['da', 'de-AT', 'en']) });
  const german = JSON.parse(read('site/maker/words/de.json'));
  await maker.says('#newGame', german.newGame);
  assert.deepEqual(
    maker.server.requests.filter((path) => path.includes('/words/')),
    ['/site/maker/words/de.json'],
  );
  await maker.paste('Hund\tdog\nKatze\tcat');
  const phone = await bench.phone(await maker.link());
  await phone.waitForSelector('memory-game >>> ::-p-text(Weiter)');
  assert.equal(
    await phone.$eval('.bar a', (link) => link.textContent),
    JSON.parse(read('site/play/words/de.json')).ownGame,
  );

  await maker.page.bringToFront();
  await maker.showLibrary();
  await maker.page.select('[name=maker-lang]', 'ar');
  await maker.page.waitForSelector('html[lang=ar][dir=rtl]');
  await maker.reload();
  assert.ok(await maker.page.$('html[lang=ar][dir=rtl]'));
});

test('a language that does not load leaves the maker in English', async () => {
  const server = await bench.serve({
    '/blank.html': '',
    '/site/maker/words/de.json': (_, response) => response.writeHead(503).end(),
  });
  const maker = await bench.maker({ server, prepare: speaking(['de']) });
  await maker.says('#newGame', 'New game');
  await maker.page.select('[name=maker-lang]', 'de');
  assert.match(await maker.text('#notices'), /did not load/);
});

for (const [width, scheme, lang] of [
  [320, 'light', 'de'],
  [360, 'dark', 'ar'],
  [1280, 'dark', 'en'],
]) {
  test(
    `at ${width} px, ${scheme}, in ${lang}, every screen fits and passes axe`,
    scheme === 'dark' ? chromiumOnly : {},
    async () => {
      const maker = await bench.maker({
        viewport: { width, height: 720 },
        prepare: speaking([lang]),
      });
      const { page } = maker;
      if (scheme === 'dark')
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      async function check(selector) {
        await page.waitForSelector(selector);
        await page.evaluate(() => scrollTo(0, 0));
        assert.deepEqual(await violations(page), [], selector);
        const isWide = await page.$$eval('html, dialog', (all) =>
          all.some((each) => each.scrollWidth > each.clientWidth),
        );
        assert.equal(isWide, false, selector);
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
      await maker.pasteInto(
        'body',
        ['German,English,Note', 'Hund,dog,A note', 'half,,', ...words].join('\n'),
      );
      await check('#accept');
      await maker.accept();
      await checkDialog('#findPictures', '.offers li');
      await checkDialog('#record', '#take');
      await maker.show('Share');
      await maker.click('[name=results]');
      await checkDialog('#projector', 'maker-projector .qr');
      await maker.download('Site');
      await check('#snippet');
      await maker.click('#printCards');
      await check('.sheet');
      await maker.show('Results');
      await check('#thread');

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
      await maker.news(() => maker.click('.game .remove'));
      await maker.click('#bin summary');
      await check('.restore');
      assert.deepEqual(page.problems, []);
    },
  );
}
