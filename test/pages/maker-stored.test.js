// What earlier versions wrote. Never change these files: add others for a new version.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { listOf, mayFillUp, workbench } from '../support/maker.js';
import { root } from '../support/pages.js';

const bench = workbench();

const stored = (name) => join(root, 'test/fixtures/maker', name);
const version1 = JSON.parse(readFileSync(stored('draft-1.json'), 'utf8'));

/** Gives the old draft, after putting `record` there if there is one. */
const draft = (page, record) =>
  page.evaluate(async (record) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const request = indexedDB.open('memory-game-maker', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('drafts');
    const database = await result(request);
    const store = database.transaction('drafts', 'readwrite').objectStore('drafts');
    if (record) store.put(record, 'current');
    const found = await result(store.get('current'));
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
    database.close();
    return found;
  }, record);

const makerWith = (record, prepare) =>
  bench.maker({
    async prepare(page, server) {
      await page.goto(`${server.url}/blank.html`);
      await draft(page, record);
      await prepare?.(page);
    },
  });

async function expectVersion1(maker) {
  const { options, pairs } = await maker.record();
  assert.deepEqual([options, pairs], [version1.options, version1.pairs]);
}

test('the draft of version 1 becomes the first game, once', async () => {
  const maker = await makerWith(version1);
  await maker.hasGames(['Tiere']);
  assert.equal(await draft(maker.page), undefined);
  // As if the page had been closed before the old record was removed.
  await draft(maker.page, version1);
  await maker.reload();
  await maker.hasGames(['Tiere']);
  await maker.click('.game a');
  await expectVersion1(maker);
  assert.deepEqual(maker.page.problems, []);
});

test('the draft stays until the library has it', async () => {
  const maker = await makerWith(version1, async (page) => {
    await mayFillUp(page);
    await page.evaluateOnNewDocument(() => (window.isFull = !sessionStorage.hasRoom));
  });
  await maker.hasGames(['Tiere']);
  assert.match(await maker.text('.unsaved'), /no room/);
  assert.deepEqual(await draft(maker.page), version1);
  await maker.page.evaluate(() => (sessionStorage.hasRoom = 'yes'));
  await maker.reload();
  await maker.hasGames(['Tiere']);
  assert.equal(await draft(maker.page), undefined);
});

test('a newer or a damaged draft is left alone, with a notice', async () => {
  for (const record of [{ format: 'memory-game-maker', version: 99 }, { pairs: 'lost' }]) {
    const maker = await makerWith(record);
    assert.match(await maker.text('#notices'), /left as it is/);
    await maker.paste(listOf(2));
    await maker.saved();
    assert.deepEqual(await draft(maker.page), record);
  }
});

for (const name of ['page-1.html', 'site-1.zip', 'scorm-1.zip']) {
  test(`${name} opens whole`, async () => {
    const maker = await bench.maker();
    await maker.add([stored(name)]);
    await expectVersion1(maker);
  });
}

test('a newer or a damaged download is refused', async () => {
  const maker = await bench.maker();
  const page = readFileSync(stored('page-1.html'), 'utf8');
  await maker.add([bench.write('newer.html', page.replace('"version":1', '"version":99'))]);
  assert.match(await maker.text('#notices'), /newer maker/);
  await maker.add([bench.write('cut.html', page.slice(0, page.indexOf('"pairs"')))]);
  assert.match(await maker.text('#notices'), /damaged/);
  await maker.hasGames([]);
});

test('an opened file brings in no style and no remote address', async () => {
  const maker = await bench.maker();
  const image = `${maker.server.url}/watch.png`;
  const record = {
    ...version1,
    options: { back: `url(${image})`, onclick: 'x', 'back-image': image },
    pairs: [{ a: { image } }, { a: { text: 'a' } }],
  };
  const html = `<script type="application/json" id="memory-game-maker">${JSON.stringify(record)}</script><img src="${image}">`;
  await maker.add([bench.write('odd.html', html)]);
  await maker.show('Play');
  const { options, pairs } = await maker.record();
  assert.deepEqual(
    [options, pairs[0].a],
    [{ 'back-image': `missing:${image}` }, { image: `missing:${image}` }],
  );
  assert.ok(!maker.server.requests.includes('/watch.png'));
});

// What is downloaded again leaves out the picture that a crop was cut from.
const version2 = JSON.parse(readFileSync(stored('record-2.json'), 'utf8'), (key, value) =>
  ['whole', 'crop'].includes(key) ? undefined : value,
);

for (const name of ['page-2.html', 'site-2.zip', 'scorm-2.zip']) {
  test(`${name} opens whole`, async () => {
    const maker = await bench.maker();
    await maker.add([stored(name)]);
    assert.deepEqual(await maker.record(), version2);
  });
}

/** The two games that the stored library and the stored backup hold. */
async function expectLibrary(maker, prepareFotos) {
  await maker.hasGames(['Fotos', 'Tiere']);
  await maker.click('::-p-text(Fotos)');
  await prepareFotos?.();
  assert.deepEqual(await maker.record(), version2);
  await maker.click('.b .edit');
  await maker.page.waitForFunction(() => document.querySelector('.crop img')?.naturalWidth === 24);
  assert.deepEqual(await maker.values('[name=x]'), ['0']);
  await maker.click('#done');
  await maker.showLibrary();
  await maker.click('.game ::-p-text(Tiere)');
  await maker.expect(() => maker.values('#list'), ['Igel - hedgehog']);
  await maker.show('Results');
  await maker.says('#pupils li', 'Zoë 1 mistake');
}

test('a library of version 1 opens whole, with its history', async () => {
  const maker = await bench.maker({
    async prepare(page, server) {
      await page.goto(`${server.url}/blank.html`);
      await page.evaluate(
        async (stores) => {
          for (const entry of stores.media) entry[1] = await (await fetch(entry[1])).blob();
          const request = indexedDB.open('memory-game-library', 1);
          request.onupgradeneeded = () => {
            for (const [name, entries] of Object.entries(stores)) {
              const store = request.result.createObjectStore(name);
              for (const [key, value] of entries) store.put(value, key);
            }
          };
          await new Promise((resolve) => (request.onsuccess = resolve));
          request.result.close();
        },
        JSON.parse(readFileSync(stored('library-1.json'), 'utf8')),
      );
    },
  });
  // Its last step removed a row.
  await expectLibrary(maker, () => maker.click('.undo'));
});

test('a backup of version 1 opens whole', async () => {
  const maker = await bench.maker();
  await maker.add([stored('backup-1.zip')]);
  await expectLibrary(maker);
});
