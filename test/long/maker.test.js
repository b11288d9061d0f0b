// The built maker, for what its tests on the source cannot show: its start, a reload, its site's
// files, and real pointers, storage and sound.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { listOf } from '../support/games.js';
import { becomes, workbench } from '../support/maker.js';
import { chromiumOnly, findGame, playToEnd, root, waitForText } from '../support/pages.js';
import { inspect, makePhoto } from '../support/photos.js';

const bench = await workbench();

const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const unavailable = (_, response) => response.writeHead(503).end();

test('a list is a game in two actions, and Back and Forward go through the screens', async () => {
  const maker = await bench.maker();
  assert.equal(await maker.paste('Hund\tdog\nKatze\tcat'), 'Added 2 pairs.');
  await maker.show('Play');
  assert.equal((await playToEnd(await findGame(maker.page))).reason, 'cleared');

  const back = () => maker.page.evaluate(() => history.back());
  await maker.show('Share');
  await back();
  await maker.says('[aria-current=page]', 'Play');
  await back();
  await maker.click('.card .edit');
  await back();
  await maker.says('dialog', []);
  await maker.says('[aria-current=page]', 'Cards');
  await back();
  await maker.says('.game b', 'Untitled game');
  await maker.page.evaluate(() => history.forward());
  await maker.says('#count', '2 pairs');
  assert.deepEqual(maker.page.problems, []);
});

test('a reload keeps photos, options, half-made rows, the list in review, Undo and the bin', async () => {
  const maker = await bench.maker({ list: listOf(1) });
  await maker.showLibrary();
  await maker.news(() => maker.click('.game .remove'));
  await maker.add([bench.write('Kyoto.jpg', await makePhoto(maker.page))]);
  await maker.click('#addPair');
  await maker.choose({ timer: '60' });
  const before = await maker.record();
  assert.deepEqual([before.pairs.length, before.options], [2, { rounds: 'true', timer: '60' }]);
  const list = 'front - back\nup - down\nleft - right';
  await maker.startPasting(list);
  await maker.page.waitForSelector('#accept');
  await maker.saved();

  await maker.reload();
  await maker.holds('#list', [list]);
  assert.deepEqual(await maker.record(), before);
  await maker.click('.undo');
  await maker.holds('#list', ['']);
  await maker.saved();
  await maker.reload();
  await maker.click('.redo');
  await maker.holds('#list', [list]);
  await maker.showLibrary();
  await becomes(maker.page, () => document.querySelector('.cover img')?.naturalWidth, 400);
  await maker.says('#bin summary', 'Deleted games (1)');
});

test('at its start it takes in the draft of version 1, and needs no storage', async () => {
  const maker = await bench.maker();
  await maker.page.evaluate(async (draft) => {
    const request = indexedDB.open('memory-game-maker', 1);
    request.onupgradeneeded = () =>
      request.result.createObjectStore('drafts').put(draft, 'current');
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, readJson('test/fixtures/maker/draft-1.json'));
  await maker.reload();
  await maker.says('.game b', 'Tiere');

  await maker.page.evaluateOnNewDocument(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await maker.reload();
  await maker.paste(listOf(2));
  assert.match(await maker.text('.unsaved'), /does not let the maker store/);
  assert.equal((await maker.record()).pairs.length, 2);
  assert.deepEqual(maker.page.problems, []);
});

test('storage that is really full gets a warning, and recovers', chromiumOnly, async () => {
  async function setQuota(page, { url: origin }, quotaSize) {
    page.session ??= await page.createCDPSession();
    await page.session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  }
  const maker = await bench.maker({ prepare: (page, server) => setQuota(page, server, 1) });
  await maker.paste(listOf(2));
  assert.match(await maker.text('.unsaved'), /no room left/);
  await setQuota(maker.page, maker.server);
  await maker.paste('Fluss\triver');
  await maker.saved();
  await maker.reload();
  await maker.says('#count', '3 pairs');
});

test('it follows the browser’s language, loads that alone, and keeps a choice', async () => {
  const server = await bench.serve();
  const maker = await bench.maker({
    server,
    prepare: (page) =>
      page.evaluateOnNewDocument(() =>
        Object.defineProperty(navigator, 'languages', { value: ['da', 'de-AT', 'en'] }),
      ),
  });
  await maker.says('#newGame', readJson('src/i18n/de/maker.json').newGame);
  assert.deepEqual(
    server.requests.filter((path) => path.includes('/words/')),
    ['/site/maker/words/de.json'],
  );
  await maker.paste('Hund\tdog\nKatze\tcat');
  const phone = await bench.phone(await maker.link());
  await phone.waitForSelector('memory-game >>> ::-p-text(Finde die Paare)');
  await waitForText(phone, '.bar a', readJson('src/i18n/de/player.json').ownGame);

  await maker.page.bringToFront();
  await maker.showLibrary();
  await maker.page.select('[name=maker-lang]', 'ar');
  await maker.page.waitForSelector('html[lang=ar][dir=rtl]');
  await maker.reload();
  assert.ok(await maker.page.$('html[lang=ar][dir=rtl]'));

  server.routes['/site/maker/words/ar.json'] = unavailable;
  await maker.reload();
  await maker.says('#newGame', 'New game');
  await maker.page.select('[name=maker-lang]', 'ar');
  assert.match(await maker.text('#notices'), /did not load/);
});

test('a dropped folder is read whole, and a photo on a card is its own', chromiumOnly, async () => {
  const maker = await bench.maker();
  const { page } = maker;
  const session = await page.createCDPSession();
  async function drop(path, { x, y }) {
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x, y, data });
  }
  const list = bench.write('folder/list.csv', 'wide,one/x.jpg\ntall,two/x.jpg');
  bench.write('folder/two/x.jpg', await makePhoto(page, { width: 30, height: 40 }));
  bench.write('folder/one/x.jpg', await makePhoto(page, { width: 40, height: 30 }));
  const photo = await makePhoto(page, { width: 8, height: 8 });
  // A folder gives a hundred entries at a time.
  for (let at = 0; at < 101; at++) bench.write(`folder/more/deep/${at}.jpg`, photo);
  assert.equal(
    await maker.news(() => drop(dirname(list), { x: 200, y: 300 })),
    'Added 3 pairs. 100 pairs had been added before. Put 2 files in place.',
  );

  const place = await (await page.$('.row .a .tile')).clickablePoint();
  await maker.news(() => drop(bench.write('Kyoto.jpg', photo), place));
  const [wide, tall] = (await maker.record()).pairs;
  assert.deepEqual([wide.a.alt, tall.a.alt], ['Kyoto', undefined]);
  assert.equal((await page.evaluate(inspect, wide.b.image)).width, 40);
  assert.equal((await page.evaluate(inspect, tall.b.image)).width, 30);
});

test('a web address is fetched only when asked, and is then copied into the game', async () => {
  const maker = await bench.maker();
  const photo = await makePhoto(maker.page, { width: 40, height: 30 });
  const other = await bench.serve({
    '/open.jpg': (_, response) =>
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end(photo),
    '/closed.jpg': photo,
  });
  await maker.startPasting(
    `Hund\tdog\nopen\t${other.url}/open.jpg\nclosed\t${other.url}/closed.jpg`,
  );
  await maker.accept();
  await findGame(await bench.fromDisk(await maker.download('File')));
  assert.deepEqual(other.requests, []);

  await maker.page.bringToFront();
  await maker.show('Cards');
  await maker.news(() => maker.click('#copyFromWeb'));
  assert.match(await maker.text('#notices'), /closed\.jpg: That site did not hand the file over/);
  const { pairs } = await maker.record();
  assert.match(pairs[1].b.image, /^data:image/);
  assert.equal(pairs[2].b.image, `missing:${other.url}/closed.jpg`);
});

test('a double click, a double tap or a held Enter removes one row', chromiumOnly, async () => {
  const viewport = { width: 1280, height: 720, hasTouch: true };
  const maker = await bench.maker({ list: listOf(12), viewport });
  const { page } = maker;
  await maker.click('.row .remove', { count: 2 });
  await maker.says('#count', '11 pairs');
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await maker.says('#count', '10 pairs');
  // As on iOS, where each tap counts as a first click.
  await page.evaluate(async () => {
    const taps = [0, 1].map(
      () => new MouseEvent('click', { detail: 1, bubbles: true, cancelable: true }),
    );
    for (const tap of taps) {
      const bin = document.querySelector('.row .remove');
      bin.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
      bin.dispatchEvent(tap);
      await document.querySelector('maker-list').updateComplete;
    }
  });
  await maker.says('#count', '9 pairs');
  await maker.click('.toast button');
  await maker.says('#count', '10 pairs');
});

test('a crop is dragged, is all that a download has, and follows the tiles’ shape', async () => {
  const maker = await bench.maker();
  const { page } = maker;
  await maker.add([bench.write('wide.jpg', await makePhoto(page, { width: 600, height: 200 }))]);
  await maker.choose({ ratio: '1' });
  await maker.show('Cards');
  await maker.click('.a .edit');
  await page.waitForSelector('.crop span[style*="width:33"]');
  const { x, y } = await (await page.$('.crop span')).clickablePoint();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 220, y, { steps: 4 });
  await page.mouse.up();
  await page.waitForSelector('#uncrop');
  await page.keyboard.press('Escape');

  const { a } = (await maker.record()).pairs[0];
  const { width, height, first } = await page.evaluate(inspect, a.image);
  assert.deepEqual([width, height, first[0] > 230 && first[1] < 30], [200, 200, true]);
  assert.deepEqual([a.whole, a.crop], [undefined, undefined]);

  const widthOnCard = () => document.querySelector('.card.a img')?.naturalWidth;
  await maker.choose({ ratio: '3/4' });
  await maker.show('Cards');
  await becomes(page, widthOnCard, 150);
  await maker.click('.a .edit');
  await maker.click('#uncrop');
  await becomes(page, widthOnCard, 600);
});

test('emoji come by their names in a column’s language, which two words do not tell', async () => {
  const maker = await bench.maker({
    list: 'German\tEnglish\nder Hund\tdog\nMilch\tmilk\nBank\tbench\nobwohl\talthough',
  });
  const { page, server } = maker;
  const hasChosen = (emoji) => maker.says('.offers [aria-pressed=true]', emoji);
  await maker.click('#findPictures');
  await maker.says('.offers b', ['der Hund', 'Milch', 'Bank']);
  await hasChosen(['🐕', '🥛']);
  await maker.click('#usePictures');
  await maker.says('.lacking b', ['Bank', 'obwohl']);
  await maker.click('#done');
  await maker.holds('.a .text', ['der Hund', 'Milch', 'Bank', 'obwohl']);
  await maker.holds('.b .text', ['🐕\ndog', '🥛\nmilk', 'bench', 'although']);
  assert.deepEqual(server.requests.filter((path) => path.includes('/emoji/')).sort(), [
    '/site/maker/emoji/de.json',
    '/site/maker/emoji/en.json',
  ]);

  await maker.showLibrary();
  // What has been loaded is not asked for again.
  await maker.reload();
  await maker.paste('Rock\tskirt\nKatze\tcat');
  await maker.click('#findPictures');
  assert.match(await maker.text('#whichLanguage'), /Choose the language/);
  server.routes['/site/maker/emoji/de.json'] = unavailable;
  await page.select('[name=words-lang]', 'de');
  assert.match(await maker.text('#refusal'), /did not load/);
  delete server.routes['/site/maker/emoji/de.json'];
  await maker.click('#tryAgain');
  await hasChosen('🐈');
  await maker.click('#cancel');

  await maker.click('.row .remove');
  for (const [lang, word] of Object.entries({ ar: 'الكَلب', tr: 'Köpek', ja: 'イヌ' })) {
    await maker.fill('.a .text', word);
    await maker.fill('.b .text', '');
    await page.select('[name=lang-a]', lang);
    await maker.click('#findPictures');
    await hasChosen('🐕');
    await maker.click('#usePictures');
    await maker.holds('.text', [word, '🐕']);
  }
});

test('an Anki package opens with its pictures and sounds, and only it loads SQLite', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  const { page, server } = maker;
  const deck = (name) => join(root, `test/fixtures/anki/${name}.apkg`);
  const loaded = () => server.requests.filter((path) => /anki|sqlite/.test(path));
  assert.deepEqual(loaded(), []);

  await maker.showLibrary();
  assert.equal(await maker.add([deck('new')]), 'Added 5 pairs.');
  await maker.holds('.a .text', ['Hund', 'Katze', 'Igel', 'Bär', '# Maus']);
  await maker.says('#count', '5 pairs');
  // Some ways to send a file rename it.
  const renamed = bench.write('old.zip', readFileSync(deck('old')));
  assert.equal(await maker.add([renamed]), '5 pairs had been added before.');
  const { pairs, options } = await maker.record();
  assert.deepEqual(
    pairs.map(({ a, b }) => (a.audio ?? b.image)?.match(/^data:(audio\/\w+|image)/)[1]),
    ['audio/mpeg', 'image', 'image', 'audio/wav', undefined],
  );
  assert.equal(options.heading, 'new');
  assert.equal(loaded().filter((path) => path.includes('sqlite')).length, 1);
  // GitHub Pages would not serve these.
  assert.doesNotMatch(server.requests.join(), /\/_/);
  assert.deepEqual(page.problems, []);
});

/** A microphone that hears a tone, through the browser's own recorder. */
const withMicrophone = (page) =>
  page.evaluateOnNewDocument(() => {
    navigator.mediaDevices.getUserMedia = async () => {
      if (!window.isAllowed) throw new DOMException('No', 'NotAllowedError');
      const context = new AudioContext();
      const [tone, output] = [context.createOscillator(), context.createMediaStreamDestination()];
      const volume = new GainNode(context, { gain: 0 });
      tone.connect(volume).connect(output);
      tone.start();
      Object.assign(window, { context, volume, stream: output.stream });
      return output.stream;
    };
  });

test('each card is recorded in turn, and a refusal or silence is told', chromiumOnly, async () => {
  const maker = await bench.maker({ list: listOf(3), prepare: withMicrophone });
  const { page } = maker;
  // The browser records by the sound card's clock, which cannot be faked.
  async function speak() {
    await maker.click('#take');
    await page.waitForSelector('#take.live');
    const end = await page.evaluate(() => window.context.currentTime + 0.6);
    await page.waitForFunction((end) => window.context.currentTime > end, { polling: 50 }, end);
  }
  await maker.click('#moreTools');
  await maker.click('#record');
  await maker.click('#take');
  assert.match(await maker.text('#refusal'), /not allowed/);
  await page.evaluate(() => (window.isAllowed = true));
  await speak();
  await maker.click('#take');
  assert.match(await maker.text('#refusal'), /Nothing was heard/);
  await maker.says('#place', 'Pair 1 of 3. word 1');

  await page.evaluate(() => (window.volume.gain.value = 0.2));
  await speak();
  await page.keyboard.press(' ');
  await maker.says('#place', 'Pair 2 of 3. word 2');
  await maker.click('#listenToLast');
  await speak();
  // Closing keeps what was being said.
  await page.keyboard.press('Escape');
  await becomes(page, () => document.querySelectorAll('.card .audio').length, 2);
  assert.equal(await page.evaluate(() => window.stream.active), false);

  const { pairs } = await maker.record();
  assert.deepEqual(
    pairs.map(({ a }) => a.audio?.slice(0, 14)),
    ['data:audio/wav', 'data:audio/wav', undefined],
  );
  const [seconds, peak] = await page.evaluate(async (address) => {
    const sound = await window.context.decodeAudioData(await (await fetch(address)).arrayBuffer());
    return [sound.duration, Math.max(...sound.getChannelData(0).slice(0, 30_000))];
  }, pairs[0].a.audio);
  assert.ok(seconds > 0.3 && peak > 0.6, `${seconds} s, at ${peak}`);
  assert.deepEqual(page.problems, []);
});
