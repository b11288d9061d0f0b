import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { unzipSync, zipSync } from 'fflate';
import { listOf, mayFillUp, workbench } from '../support/maker.js';
import { chromiumOnly } from '../support/pages.js';
import { makePhoto } from '../support/photos.js';

const bench = workbench();

async function addGame(maker, title, list) {
  await maker.paste(list);
  await maker.fill('[name=heading]', title);
  await maker.saved();
  await maker.showLibrary();
}

const mediaIn = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('memory-game-library'));
    const blobs = await result(database.transaction('media').objectStore('media').getAll());
    database.close();
    return blobs.map((blob) => blob.constructor.name);
  });

const isInView = (page, selector) =>
  page.$eval(selector, (each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  });

test('a game survives a reload, with its photos, options and half-made rows', async () => {
  const maker = await bench.maker();
  await maker.page.evaluate(
    () => void (navigator.storage.persist = async () => (window.asked = true)),
  );
  assert.match(await maker.text('footer'), /Safari does after a week/);
  await maker.add([bench.write('Kyoto.jpg', await makePhoto(maker.page))]);
  await maker.click('#addPair');
  await maker.choose({ timer: '60' });
  const before = await maker.record();
  await maker.saved();
  assert.equal(await maker.page.evaluate(() => window.asked), true);
  await maker.reload();
  assert.deepEqual([before.pairs.length, before.options], [2, { timer: '60' }]);
  assert.deepEqual(await maker.record(), before);
  await maker.showLibrary();
  await maker.page.waitForFunction(
    () => document.querySelector('.cover img')?.naturalWidth === 400,
  );
});

test('games are searched by title and by card, duplicated, deleted and brought back', async () => {
  const maker = await bench.maker();
  await addGame(maker, 'Tiere', 'Hund\tdog\nKatze\tcat');
  await addGame(maker, 'Haus', 'Tür\tdoor\nDach\troof');
  await maker.newGame();
  await maker.showLibrary();
  await maker.hasGames(['Haus', 'Tiere']);
  for (const [query, found] of [
    ['tiere', ['Tiere']],
    ['TUR', ['Haus']],
    ['zebra', []],
    ['', ['Haus', 'Tiere']],
  ]) {
    await maker.fill('#search', query);
    await maker.hasGames(found);
  }
  await maker.click('[aria-label="Duplicate: Haus"]', { count: 2 });
  await maker.hasGames(['Haus', 'Haus (copy)', 'Tiere']);
  await maker.news(() => maker.click('[aria-label="Delete: Tiere"]', { count: 2 }));
  await maker.hasGames(['Haus', 'Haus (copy)']);
  await maker.click('.toast button');
  await maker.hasGames(['Haus', 'Haus (copy)', 'Tiere']);

  await maker.news(() => maker.click('[aria-label="Delete: Haus"]'));
  await maker.reload();
  await maker.click('#bin summary');
  await maker.click('.restore');
  await maker.hasGames(['Haus', 'Haus (copy)', 'Tiere']);
});

test('a picture is stored once, and goes with the last game that uses it, after a question', async () => {
  const maker = await bench.maker();
  await maker.add([bench.write('Kyoto.jpg', await makePhoto(maker.page))]);
  await maker.showLibrary();
  await maker.news(() => maker.click('.game .copy'));
  for (const left of [['Blob'], []]) {
    assert.deepEqual(await mediaIn(maker.page), ['Blob']);
    await maker.news(() => maker.click('.game .remove'));
    await maker.click('#bin summary');
    maker.page.refuses = true;
    await maker.click('#emptyBin');
    await maker.says('#bin summary', 'Deleted games (1)');
    maker.page.refuses = false;
    await maker.click('#emptyBin');
    await maker.says('#bin', []);
    assert.deepEqual(await mediaIn(maker.page), left);
  }
});

test('opening a download adds a game, and replaces none', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  await maker.fill('[name=heading]', 'Last week');
  const file = await maker.download('File');
  await maker.show('Cards');
  await maker.fill('[name=heading]', 'This week');
  assert.equal(await maker.add([file]), 'Added 1 game to your library.');
  await maker.saved();
  await maker.load();
  await maker.hasGames(['Last week', 'This week']);
});

test('one backup holds the whole library, and brings only what is lacking', async () => {
  const maker = await bench.maker();
  await addGame(maker, 'Tiere', 'Hund\tdog\nKatze\tcat');
  await maker.add([bench.write('Kyoto.jpg', await makePhoto(maker.page))]);
  await maker.fill('#list', 'not added yet');
  const made = await maker.record();
  await maker.showLibrary();
  const backup = await maker.fileFrom('#backUp');
  assert.equal(await maker.add([backup]), 'You already had 2 games.');

  const other = await bench.maker();
  assert.equal(await other.add([backup]), 'Added 2 games to your library.');
  await other.hasGames(['Tiere', 'Untitled game']);
  await other.click('.game a:has(img)');
  assert.deepEqual(await other.record(), made);
  assert.deepEqual(await other.values('#list'), ['not added yet']);
  await other.add([bench.write('cut.zip', readFileSync(backup).subarray(0, 900))]);
  assert.match(await other.text('#notices'), /damaged/);
});

test('a second tab follows the first, and goes on from its work', async () => {
  const first = await bench.maker({ list: listOf(1) });
  await first.saved();
  const second = await bench.maker({ server: first.server });
  await second.click('.game a');
  await second.says('#count', '1 pair');
  await second.paste('Katze\tcat');
  await second.saved();
  await first.page.bringToFront();
  await first.hasCards(['word 1', 'Wort 1', 'Katze', 'cat']);
  await first.showLibrary();
  await first.click('.game .remove');
  await second.page.bringToFront();
  await second.says('#bin summary', 'Deleted games (1)');
});

test('two tabs that change one game at once keep both versions', async () => {
  const first = await bench.maker({ list: listOf(1), prepare: mayFillUp });
  await first.saved();
  await first.page.evaluate(() => (window.isFull = true));
  await first.fill('.text', 'first tab');
  await first.page.waitForSelector('.unsaved');
  const second = await bench.maker({ server: first.server });
  await second.click('.game a');
  await second.page.waitForSelector('.text');
  await second.fill('.text', 'second tab');
  await second.saved();
  await first.page.bringToFront();
  await first.page.evaluate(() => (window.isFull = false));
  await first.click('.unsaved button:last-child');
  assert.match(await first.text('#notices'), /Both versions are kept/);
  await first.saved();
  await first.reload();
  await first.hasCards(['first tab', 'Wort 1']);
  await first.showLibrary();
  await first.hasGames(['Untitled game', 'Untitled game (copy)']);
  await second.hasCards(['second tab', 'Wort 1']);
});

test('blocked storage gets a warning in view, leaving asks first, and a backup works', async () => {
  const maker = await bench.maker({
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException('Blocked', 'SecurityError');
        };
      }),
  });
  const mayLeave = () =>
    maker.page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  assert.equal(await mayLeave(), true);
  await maker.paste(listOf(40));
  await maker.page.evaluate(() => scrollTo(0, 2000));
  assert.match(await maker.text('.unsaved'), /does not let the maker store/);
  assert.ok(await isInView(maker.page, '.unsaved'));
  assert.deepEqual([await maker.text('#saved'), await mayLeave()], ['Not saved', false]);
  const backup = await maker.fileFrom('.unsaved button');
  await maker.click('.card .edit');
  assert.ok(await isInView(maker.page, 'dialog .unsaved'));
  assert.deepEqual(maker.page.problems, []);

  const other = await bench.maker();
  await other.add([backup]);
  await other.says('#count', '40 pairs');
});

test('storage that is really full keeps the last save, and recovers', chromiumOnly, async () => {
  const maker = await bench.maker({ prepare: (page, server) => setQuota(page, server, 1) });
  await maker.paste(listOf(2));
  assert.match(await maker.text('.unsaved'), /no room left/);
  await setQuota(maker.page, maker.server);
  await maker.paste('Fluss\triver');
  await maker.saved();
  await maker.reload();
  await maker.says('#count', '3 pairs');
});

async function setQuota(page, { url: origin }, quotaSize) {
  page.session ??= await page.createCDPSession();
  await page.session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
}

test('a library of a newer maker is left alone', async () => {
  const maker = await bench.maker({
    async prepare(page, server) {
      await page.goto(`${server.url}/blank.html`);
      await page.evaluate(
        () =>
          new Promise(
            (resolve) => (indexedDB.open('memory-game-library', 2).onsuccess = () => resolve()),
          ),
      );
    },
    list: listOf(2),
  });
  assert.match(await maker.text('.unsaved'), /A newer maker/);
  assert.equal((await maker.record()).pairs.length, 2);
});

test('a game that another tab removes for good while it has unsaved changes keeps its photos', async () => {
  const first = await bench.maker({ prepare: mayFillUp });
  await first.add([bench.write('Kyoto.jpg', await makePhoto(first.page))]);
  await first.saved();
  await first.page.evaluate(() => (window.isFull = true));
  await first.fill('.note', 'A temple');
  await first.page.waitForSelector('.unsaved');
  const second = await bench.maker({ server: first.server });
  await second.news(() => second.click('.game .remove'));
  await second.click('#bin summary');
  await second.click('#emptyBin');
  await second.says('#bin', []);
  await first.page.bringToFront();
  await first.page.evaluate(() => (window.isFull = false));
  await first.click('.unsaved button:last-child');
  await first.saved();
  await first.reload();
  assert.match((await first.record()).pairs[0].a.image, /^data:image/);
});

test('a backup names a game that has lost a picture, and one bad game in it spoils no other', async () => {
  const maker = await bench.maker();
  await addGame(maker, 'Tiere', listOf(2));
  await maker.add([bench.write('Kyoto.jpg', await makePhoto(maker.page))]);
  await maker.fill('[name=heading]', 'Fotos');
  await maker.saved();
  await maker.showLibrary();
  await maker.page.evaluate(
    () => void (Blob.prototype.arrayBuffer = () => Promise.reject(new Error())),
  );
  const files = unzipSync(readFileSync(await maker.fileFrom('#backUp')));
  assert.match(await maker.text('#notices'), /^Fotos: The browser has lost a picture/);

  const index = JSON.parse(Buffer.from(files['library.json']));
  index.games[0].pairs = 'lost';
  const other = await bench.maker();
  await other.add([
    bench.write('one-bad.zip', zipSync({ 'library.json': Buffer.from(JSON.stringify(index)) })),
  ]);
  assert.match(await other.text('#notices'), /library\.json \(1\): This file is damaged/);
  assert.deepEqual(await other.values('[name=heading]'), ['Tiere']);
});
