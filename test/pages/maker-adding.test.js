import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { listOf, workbench } from '../support/maker.js';
import { chromiumOnly, findGame, playToEnd, root, waitForText } from '../support/pages.js';
import { inspect, makePhoto, makeSound, PLACE } from '../support/photos.js';

const bench = workbench();
const sample = (name) => join(root, 'test/fixtures/decks', name);

async function drop(page, path, place) {
  const session = await page.createCDPSession();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...place, data });
}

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
  assert.equal(news, 'Added 2 pairs.');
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
  const { pairs } = await maker.record();
  assert.deepEqual(
    pairs.map(({ a }) => a.alt),
    ['Machu Picchu', 'Star'],
  );
  for (const { a } of pairs) {
    const { first, last } = await inspect(maker.page, a.image);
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
  const [photo, clear] = (await maker.record()).pairs.map(({ a }) => a.image);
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
    for (let seed = 0; seed < 101; seed++)
      bench.write(
        `folder/more/deep/${seed}.jpg`,
        await makePhoto(maker.page, { seed, width: 8, height: 8 }),
      );

    const news = await maker.news(() => drop(maker.page, dirname(list), { x: 200, y: 300 }));
    assert.equal(news, 'Added 103 pairs. Put 2 files in place.');
    const [wide, tall] = (await maker.record()).pairs;
    assert.equal((await inspect(maker.page, wide.b.image)).width, 40);
    assert.equal((await inspect(maker.page, tall.b.image)).width, 30);
  },
);

test('from an empty browser, a list is a game in two actions: paste, and Play', async () => {
  const maker = await bench.maker();
  assert.equal(await maker.paste('Hund\tdog\nKatze\tcat'), 'Added 2 pairs.');
  await maker.show('Play');
  assert.equal((await playToEnd(await findGame(maker.page))).reason, 'cleared');
  assert.deepEqual(maker.page.problems, []);
});

test('a list waits for the pictures it names, and the game goes without those pairs', async () => {
  const maker = await bench.maker();
  await maker.upload([sample('pictures.csv'), bench.write('cat.jpg', await makePhoto(maker.page))]);
  await maker.accept();
  await maker.says('#missing li', 'photos/OWL.PNG');
  await maker.says('#count', '1 pair');
  await maker.says('.flaw', 'Left out: a file is missing');
  await maker.show('Share');
  assert.match(await maker.text('#left-out'), /^1 pair is left out/);

  await maker.show('Cards');
  const owl = bench.write('owl.png', await makePhoto(maker.page, { type: 'image/png' }));
  assert.equal(await maker.add([owl], '#choosePhotos'), 'Put 1 file in place.');
  await maker.says('#count', '2 pairs');
  assert.equal(await maker.page.$('#missing, .flaw'), null);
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
  await maker.pasteInto(
    'body',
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

test('Stop ends a copy from the web that hangs', async () => {
  let isClosed = false;
  const other = await bench.serve({
    '/slow.jpg': (_, response) => response.on('close', () => (isClosed = true)),
  });
  const maker = await bench.maker({ list: `Hund\tdog\nslow\t${other.url}/slow.jpg` });
  await maker.click('#copyFromWeb');
  await maker.expect(() => other.requests, ['/slow.jpg']);
  assert.equal(await maker.news(() => maker.click('#stop')), 'Nothing was added.');
  await maker.expect(() => isClosed, true);
  // A request that ran out of time would have left a notice.
  assert.equal(await maker.page.$('#notices, .progress'), null);
});

test('a list that is added again brings back no typo and no removed row', async () => {
  const list = 'Hnud\tdog\nKatze\tcat\nMaus\tmouse';
  const maker = await bench.maker({ list });
  await maker.fill('.text', 'Hund');
  await maker.click('[aria-label="Remove pair 2"]');
  await maker.saved();
  await maker.reload();
  assert.equal(
    await maker.paste(`${list}\nIgel\thedgehog`),
    'Added 1 pair. 3 pairs had been added before.',
  );
  await maker.hasCards(['Hund', 'dog', 'Maus', 'mouse', 'Igel', 'hedgehog']);
  assert.match(await maker.news(() => maker.click('.toast button')), /^Added 2 pairs/);
});

test('a list that was typed and not added outlasts a reload, and Share says so', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  await maker.page.type('#list', 'Hund - dog\nKatze - cat');
  await maker.saved();
  await maker.reload();
  assert.deepEqual(await maker.values('#list'), ['Hund - dog\nKatze - cat']);
  await maker.show('Share');
  assert.match(await maker.text('#not-added'), /has not been added/);
  await maker.show('Cards');
  assert.equal(await maker.news(() => maker.click('#addList', { count: 2 })), 'Added 2 pairs.');
  assert.deepEqual([await maker.values('#list'), await maker.page.$('#box-empty')], [[''], null]);

  await maker.click('#addList');
  assert.match(await maker.text('#box-empty'), /The box is empty/);
  await maker.page.keyboard.type('a');
  await maker.says('#box-empty', []);
});

test('a pasted web address is never a card', async () => {
  const maker = await bench.maker();
  await maker.pasteInto('body', 'https://docs.google.com/spreadsheets/d/abc/edit#gid=0');
  assert.match(await maker.text('#notices'), /Google Sheets link\. Copy the cells.*download/);
  await maker.hasGames([]);
  await maker.paste('https://example.org/words\nHund - dog\nKatze - cat');
  assert.match(await maker.text('#notices'), /example\.org\/words: A web address is not a card/);
  await maker.pasteInto('.text', 'www.example.org/more');
  await waitForText(maker.page, '#notices', 'example.org/more');
  await maker.hasCards(['Hund', 'dog', 'Katze', 'cat']);
});

test('an H5P file comes in with its pictures, sounds and back, cleaned like any other', async () => {
  const maker = await bench.maker();
  const content = JSON.parse(readFileSync(sample('h5p-1.3.json')));
  content.lookNFeel = { cardBack: { path: 'images/back.png' } };
  const files = {
    'h5p.json': Buffer.from('{"mainLibrary":"H5P.MemoryGame"}'),
    'content/content.json': Buffer.from(JSON.stringify(content)),
    'content/audios/b.mp3': makeSound(),
  };
  for (const [seed, name] of ['a', 'b', 'c', 'back'].entries()) {
    files[`content/images/${name}.png`] = await makePhoto(maker.page, { seed, gps: true });
  }
  assert.match(await maker.add([bench.write('game.h5p', zipSync(files))]), /^Added 2 pairs/);
  const {
    pairs: [first, second],
    options,
  } = await maker.record();
  assert.equal(first.a.alt, 'Salt & pepper');
  assert.match(second.b.audio, /^data:audio/);
  assert.match(second.b.image, /^data:image/);
  assert.match(options['back-image'], /^data:image/);
  assert.ok(!atob(second.b.image.split(',')[1]).includes(PLACE));
});

test('the readers’ refusals are shown in words', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  const cases = [
    [sample('empty.csv'), /empty\.csv: This holds no pairs/],
    [bench.write('bad.json', '["a", {}]'), /bad\.json: Pair 2 of this file has the wrong shape/],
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
  await maker.click('#dismiss');
  assert.equal(await maker.focused(), 'h1');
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
  await maker.click('#stop');
  assert.equal(await page.evaluate(() => window.waiting.map((go) => go()).length), 1);
  assert.equal(await adding, 'Added 1 pair.');
  assert.equal(await maker.focused(), 'h1');
});

test('one photo added twice is one pair', async () => {
  const maker = await bench.maker();
  const photo = await makePhoto(maker.page);
  const news = await maker.add(['a', 'copy of a'].map((name) => bench.write(`${name}.jpg`, photo)));
  assert.equal(news, 'Added 1 pair. 1 pair had been added before.');
  await maker.says('#count', '1 pair');
});

test('a sound that a hundred rows name is held once', async () => {
  const maker = await bench.maker();
  const list = Array.from({ length: 100 }, (_, at) => `word ${at},bell.wav`).join('\n');
  const sound = Buffer.concat([makeSound(), Buffer.alloc(500_000)]);
  const news = await maker.add([bench.write('bells.csv', list), bench.write('bell.wav', sound)]);
  assert.equal(news, 'Added 100 pairs. Put 1 file in place.');
  assert.ok(readFileSync(await maker.download('File')).length < 900_000);
});

test('a picture that is pasted or dropped on a card goes on that card', chromiumOnly, async () => {
  const maker = await bench.maker({ list: listOf(2) });
  const photo = await makePhoto(maker.page);
  await maker.news(() =>
    maker.pasteInto('.row:last-child .a .text', '', ['Lima.jpg', 'image/jpeg', photo]),
  );
  const { x, y } = await (await maker.page.$('.row .b .tile')).clickablePoint();
  await maker.news(() => drop(maker.page, bench.write('Kyoto.jpg', photo), { x, y }));
  const { pairs } = await maker.record();
  assert.deepEqual(
    pairs.map(({ a, b }) => [a.alt, b.alt]),
    [
      [undefined, 'Kyoto'],
      ['Lima', undefined],
    ],
  );

  await maker.pasteInto('.text', '', ['broken.jpg', 'image/jpeg', [1, 2, 3]]);
  assert.match(await maker.text('dialog #refusal'), /^broken\.jpg: This picture is damaged/);
  assert.equal(await maker.text('dialog h2'), 'Pair 1: First card');
  await maker.upload([bench.write('Rome.jpg', photo)], '#choosePicture');
  await maker.says('#refusal', []);
});
