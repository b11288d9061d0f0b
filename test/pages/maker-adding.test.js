import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { previewHas, workbench } from '../support/maker.js';
import { chromiumOnly, findGame, root, waitForText } from '../support/pages.js';
import { inspect, makePhoto, makeSound, PLACE } from '../support/photos.js';

const bench = workbench();
const sample = (name) => join(root, 'test/fixtures/decks', name);

test('files that cannot be read are named, and the rest go on', async () => {
  const maker = await bench.maker();
  const files = {
    'IMG_0001.HEIC': '\0\0\0\x18ftypheic',
    'broken.jpg': 'no photo',
    'broken.mp3': 'no sound',
    'long.wav': Buffer.alloc(2_000_001),
    'film.mp4': 'no photo',
    '.DS_Store': 'clutter',
    'Machu_Picchu.png': await makePhoto(maker.page, { type: 'image/png' }),
    'Star.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0" fill="red"/></svg>',
  };
  const news = await maker.add(
    Object.entries(files).map(([name, data]) => bench.write(name, data)),
  );
  assert.equal(news, 'Added 2 pairs. 5 notices to read in step 1.');
  const notices = await maker.text('#notices');
  for (const notice of [
    /IMG_0001\.HEIC: [^:]*HEIC[^:]*JPEG/,
    /broken\.jpg: This picture/,
    /broken\.mp3: [^:]*cannot play/,
    /long\.wav: [^:]*2 MB/,
    /film\.mp4/,
  ]) {
    assert.match(notices, notice);
  }
  assert.deepEqual(await maker.values('.alt'), ['Machu Picchu', 'Star']);
  for (const picture of await maker.values('.row img')) {
    const { first, last } = await inspect(maker.page, picture);
    assert.deepEqual([first[0] > 230, first[3], last[3]], [true, 255, 0]);
  }
});

test('where WebP cannot be written, photos are JPEG and clear pictures PNG', async () => {
  const maker = await bench.maker();
  await maker.page.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toBlob = function (done, type, quality) {
      toBlob.call(this, done, type === 'image/webp' ? 'image/png' : type, quality);
    };
  });
  await maker.add([
    bench.write('a.jpg', await makePhoto(maker.page)),
    bench.write('b.png', await makePhoto(maker.page, { type: 'image/png' })),
  ]);
  const [photo, clear] = await maker.values('.row img');
  assert.match(photo, /^data:image\/jpeg;.{99,50680}$/);
  assert.match(clear, /^data:image\/png;.{99,50680}$/);
  assert.equal((await inspect(maker.page, clear)).last[3], 0);
});

test(
  'a dropped folder is read to the bottom, and names are told apart by folder',
  chromiumOnly,
  async () => {
    const maker = await bench.maker();
    const list = bench.write('folder/list.csv', 'wide,one/x.jpg\ntall,two/x.jpg');
    bench.write('folder/two/x.jpg', await makePhoto(maker.page, { width: 30, height: 40 }));
    bench.write('folder/one/x.jpg', await makePhoto(maker.page, { width: 40, height: 30 }));
    // A folder gives a hundred entries at a time.
    const small = await makePhoto(maker.page, { width: 8, height: 8 });
    for (let number = 0; number < 101; number++)
      bench.write(`folder/more/deep/${number}.jpg`, small);

    const session = await maker.page.createCDPSession();
    const data = { items: [], files: [dirname(list)], dragOperationsMask: 1 };
    const news = await maker.news(async () => {
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await session.send('Input.dispatchDragEvent', { type, x: 200, y: 300, data });
    });
    assert.equal(news, 'Added 103 pairs. Put 2 files in place.');
    const [wide, tall] = (await maker.record()).pairs;
    assert.equal((await inspect(maker.page, wide.b.image)).width, 40);
    assert.equal((await inspect(maker.page, tall.b.image)).width, 30);
  },
);

test('a list waits for the pictures it names, and the game goes without those pairs', async () => {
  const maker = await bench.maker();
  await maker.add([sample('pictures.csv'), bench.write('cat.jpg', await makePhoto(maker.page))]);
  assert.match(await maker.text('#missing'), /^1 file missing.*photos\/OWL\.PNG$/);
  assert.match(await maker.text('#left-out'), /leave out 1 pair /);
  await previewHas(maker.page, 1);

  const owl = bench.write('owl.png', await makePhoto(maker.page, { type: 'image/png' }));
  assert.equal(await maker.add([owl], '#photos'), 'Put 1 file in place.');
  assert.equal(await maker.page.$('#missing, #left-out'), null);
  await previewHas(maker.page, 2);
  assert.deepEqual(
    maker.server.requests.filter((path) => /cat|owl/i.test(path)),
    [],
  );
});

test('a web address is fetched only when asked, and is then copied into the game', async () => {
  const maker = await bench.maker();
  const photo = await makePhoto(maker.page);
  const other = await bench.serve({
    '/open.jpg': (request, response) =>
      response.writeHead(200, { 'access-control-allow-origin': '*' }).end(photo),
    '/closed.jpg': photo,
  });
  await maker.paste(`Hund\tdog\nopen\t${other.url}/open.jpg\nclosed\t${other.url}/closed.jpg`);
  await previewHas(maker.page, 1);
  await findGame(await bench.fromDisk(await maker.download('page')));
  assert.deepEqual(other.requests, []);

  await maker.page.bringToFront();
  await maker.news(() => maker.page.click('#fetch'));
  assert.match(await maker.text('#notices'), /closed\.jpg: That site did not hand the file over/);
  const { pairs } = await maker.record();
  assert.match(pairs[1].b.image, /^data:image/);
  assert.equal(pairs[2].b.image, `missing:${other.url}/closed.jpg`);
});

test('a list that is put right and added again brings only its new pair', async () => {
  const maker = await bench.maker();
  assert.match(await maker.paste('Hund\tdog\nKatze\tcat\nMaus\t'), /^Added 2 pairs\. 1 notice/);
  await maker.page.focus('#list');
  await maker.page.keyboard.type('mouse');
  assert.equal(
    await maker.news(() => maker.page.click('#add-list')),
    'Added 1 pair. You already had 2 pairs of this list.',
  );
  assert.deepEqual(await maker.values('.text'), ['Hund', 'dog', 'Katze', 'cat', 'Maus', 'mouse']);
});

test('an H5P file comes in with its pictures and sounds, cleaned like any other', async () => {
  const maker = await bench.maker();
  const files = {
    'h5p.json': Buffer.from('{"mainLibrary":"H5P.MemoryGame"}'),
    'content/content.json': readFileSync(sample('h5p-1.3.json')),
    'content/audios/b.mp3': makeSound(),
  };
  for (const [seed, name] of ['a', 'b', 'c'].entries()) {
    files[`content/images/${name}.png`] = await makePhoto(maker.page, { seed, gps: true });
  }
  assert.match(await maker.add([bench.write('game.h5p', zipSync(files))]), /^Added 2 pairs/);
  const [first, second] = (await maker.record()).pairs;
  assert.equal(first.a.alt, 'Salt & pepper');
  assert.match(second.b.audio, /^data:audio/);
  assert.match(second.b.image, /^data:image/);
  assert.ok(!atob(second.b.image.split(',')[1]).includes(PLACE));
});

test('the readers’ warnings and refusals are shown in words', async () => {
  const maker = await bench.maker();
  const cases = [
    [sample('half-row.csv'), /half-row\.csv: Row 2 has only one side/],
    [sample('empty.csv'), /empty\.csv: The file holds no pairs/],
    [bench.write('bad.json', '["a", {}]'), /bad\.json: Pair 2 has the wrong shape/],
    [
      bench.write('cut.zip', zipSync({ a: Buffer.alloc(99) }).subarray(0, 50)),
      /cut\.zip: The file is damaged/,
    ],
    [bench.write('page.html', '<p>Hello'), /page\.html: This page holds no game/],
  ];
  for (const [path, notice] of cases) {
    await maker.add([path]);
    assert.match(await maker.text('#notices'), notice);
  }
  assert.equal(await maker.text('#count'), '2 pairs');
  await maker.page.click('#notices button');
  assert.equal(await maker.focused(), 'h2');
});

test('photos are read one at a time, and Stop keeps those that are done', async () => {
  const maker = await bench.maker();
  const { page } = maker;
  const photo = await makePhoto(page);
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.waiting = [];
    window.createImageBitmap = (file) =>
      new Promise((resolve) => window.waiting.push(() => resolve(decode(file))));
  });
  const adding = maker.add(['a', 'b', 'c'].map((name) => bench.write(`${name}.jpg`, photo)));
  await waitForText(page, '.progress', '1 of 3');
  await page.click('.progress button');
  assert.equal(await page.evaluate(() => window.waiting.map((go) => go()).length), 1);
  assert.equal(await adding, 'Added 1 pair.');
  assert.equal(await maker.focused(), 'h2');
});
