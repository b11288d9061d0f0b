// Downloads, played from the disk and from a website, and opened again.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { listOf } from '../support/games.js';
import { learningSystem } from '../support/learning-system.js';
import { MAX_PHOTO_FILE_BYTES, MAX_PICTURE_BYTES, MAX_WORD_FILE_BYTES } from '../support/limits.js';
import { violations, workbench } from '../support/maker.js';
import {
  chromiumOnly,
  clearBoard,
  findGame,
  playToEnd,
  root,
  waitForText,
} from '../support/pages.js';
import { inspect, makePhoto, makeSound, PLACE } from '../support/photos.js';

const bench = await workbench();

const smallPhoto = (page, options) => makePhoto(page, { width: 40, height: 30, ...options });

/** Plays a deck on one board to its end, and gives the deck. Every picture in it must load. */
async function play(frame, finish = clearBoard) {
  const game = await findGame(frame);
  const deck = await game.evaluate(async (game) => {
    for (const { a, b = a } of game.currentPairs) {
      for (const { image: src } of [a, b])
        if (src) await Object.assign(new Image(), { src }).decode();
    }
    return game.currentPairs;
  });
  const found = new Set();
  for (let round = 0; round < 3 && found.size < deck.length * 2; round++) {
    if (round) await game.evaluate((game) => game.next());
    await finish(game);
    const matched = await game.evaluate((game) =>
      game.save().game.tiles.filter((_, at) => game.state.tiles[at].status === 'matched'),
    );
    for (const tile of matched) found.add(tile);
  }
  assert.equal(found.size, deck.length * 2);
  return deck;
}

/** Downloads all three, plays each wherever it is meant to play, and gives the decks it met. */
async function playAll(maker, finishFile) {
  const file = await maker.download('File');
  const site = bench.unzip(await maker.download('Site'));
  const [snippet] = await maker.values('#snippet');
  const scorm = bench.unzip(await maker.download('Scorm'));
  const folder = join(site, readdirSync(site)[0]);

  const page = await bench.fromDisk(file);
  const decks = [await play(page, finishFile)];
  const index = await bench.fromDisk(join(folder, 'index.html'));
  decks.push(await play(index));
  const blog = await bench.pasted(site, snippet);
  decks.push(await play(blog));
  for (const { fetched = [], problems } of [page, index, blog])
    assert.deepEqual([fetched, problems], [[], []]);

  const lms = await learningSystem(bench, scorm);
  decks.push(await play(lms.frame));
  const { lesson_status, score, session_time, errors } = await lms.leave();
  assert.deepEqual([lesson_status, score.raw, errors], ['completed', '100', []]);
  assert.match(session_time, /^00:\d\d:\d\d$/);
  return { file, folder, page, blog, decks };
}

test('18 photos make three games that play, one of them under a strict security policy', async (t) => {
  const maker = await bench.maker();
  const paths = [];
  for (let seed = 0; seed < 18; seed++) {
    const photo = await smallPhoto(maker.page, { seed, orientation: 6, gps: true });
    paths.push(bench.write(`trip/IMG_${seed + 1}.jpg`, photo));
  }
  assert.equal(await maker.add(paths), 'Added 18 pairs.');

  const { file, folder, decks } = await playAll(maker);
  assert.deepEqual(
    decks.map(({ length }) => length),
    [18, 18, 18, 18],
  );
  const pictures = decks[0].map(({ a }) => a.image);
  for (const picture of pictures)
    assert.doesNotMatch(atob(picture.split(',')[1]), new RegExp(`exif|${PLACE}`, 'i'));
  const { width, height, first } = await maker.page.evaluate(inspect, pictures[0]);
  assert.ok(first[0] > 230 && first[1] < 30 && height > width, 'it is upright');

  const heaviest = `data:image/webp;base64,`.length + (MAX_PICTURE_BYTES * 4) / 3;
  const most = Math.ceil(statSync(file).size - pictures.join('').length + 18 * heaviest);
  t.diagnostic(`With the heaviest pictures, the file would be ${most} bytes.`);
  assert.ok(most < MAX_PHOTO_FILE_BYTES);

  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
  const index = (_, response) =>
    response.writeHead(200, headers).end(readFileSync(join(folder, 'index.html')));
  const strict = await bench.page();
  await strict.goto((await bench.serve({ '/index.html': index }, folder)).url);
  await play(strict);
  assert.deepEqual([strict.problems, maker.page.problems], [[], []]);
});

test('a pasted list makes three games that play, in which text stays text', async () => {
  const rows = [
    ['Tür', '</script><script>window.broken = 1</script>'],
    ['<!-- <script>', 'a < b & c'],
    ["$& $' \\ ${x}", '<img src=x onerror=window.broken=1>'],
    ['犬 🐕', ']]> &amp;'],
  ];
  const heading = 'Über "A" & </title></script><!-- <b>';
  const maker = await bench.maker();
  assert.equal(await maker.paste(rows.map((row) => row.join('\t')).join('\n')), 'Added 4 pairs.');
  await maker.fill('[name=heading]', heading);
  await maker.choose({});
  await maker.click('#berry');

  const { file, page, blog, decks } = await playAll(maker, playToEnd);
  for (const deck of decks)
    assert.deepEqual(
      deck.map(({ a, b }) => [a.text, b.text]),
      rows,
    );
  await page.bringToFront();
  assert.equal(await page.title(), heading);
  assert.deepEqual(await violations(page), []);
  for (const shown of [page, blog]) {
    const found = await shown.$eval('memory-game', (game) => [
      game.heading,
      getComputedStyle(game).getPropertyValue('--memory-back'),
      'broken' in window,
    ]);
    assert.deepEqual(found, [heading, '#a82a5e', false]);
  }
  for (const licence of ['LICENSE', 'node_modules/lit/LICENSE'])
    assert.ok(
      readFileSync(file, 'utf8').includes(readFileSync(join(root, licence), 'utf8').trim()),
    );
});

test('each download opens again, whole, and so does an unzipped one', async () => {
  const maker = await bench.maker();
  const list = bench.write(
    'whole/list.csv',
    'cat,cat.jpg,Sleeps all day\nbell,bell.wav,\nowl,owl.jpg,',
  );
  const cat = bench.write('whole/cat.jpg', await smallPhoto(maker.page));
  await maker.upload([list, cat, bench.write('whole/bell.wav', makeSound())]);
  await maker.accept();
  await maker.click('.b .edit');
  await maker.fill('[name=alt]', 'A cat');
  await maker.click('#done');
  await maker.click('#addPair');
  await maker.choose({ players: '2', lang: 'de' });
  const made = await maker.record();
  assert.deepEqual(made.options, { heading: 'list', lang: 'de', players: '2', rounds: 'true' });
  assert.match(JSON.stringify(made.pairs), /data:image.*A cat.*Sleeps.*data:audio.*missing:owl/);

  const files = [];
  for (const kind of ['File', 'Site', 'Scorm']) files.push([await maker.download(kind)]);
  const folder = bench.unzip(files[1][0]);
  files.push(
    readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile()),
  );
  for (const paths of files) {
    const other = await bench.maker();
    assert.equal(await other.add(paths), 'Added 1 game to your library.');
    assert.deepEqual(await other.record(), made, basename(paths[0]));
  }

  // It replaces no game, not even the one that it was made of.
  await maker.page.bringToFront();
  await maker.show('Cards');
  await maker.fill('[name=heading]', 'This week');
  assert.equal(await maker.add(files[0]), 'Added 1 game to your library.');
  await maker.showLibrary();
  await maker.says('.game b', ['list (copy)', 'This week']);
});

test('the browser really saves the file', chromiumOnly, async () => {
  const maker = await bench.maker();
  await maker.paste('Hund\tdog\nKatze\tcat');
  await maker.fill('[name=heading]', 'Größe: week 3');
  const session = await bench.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId: maker.page.browserContext().id,
    downloadPath: bench.folder,
    eventsEnabled: true,
  });
  const done = new Promise((resolve) =>
    session.on('Browser.downloadProgress', ({ state }) => state !== 'inProgress' && resolve()),
  );
  await maker.show('Share');
  await maker.click('#getSite');
  await done;
  assert.ok(
    unzipSync(readFileSync(join(bench.folder, 'grosse-week-3-site.zip')))[
      'grosse-week-3/index.html'
    ],
  );
});

test('a download says if a part does not load, can be cancelled, and takes a double click as one', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  await maker.show('Share');
  const path = '/site/maker/parts/page.js';
  maker.server.routes[path] = (request, response) => response.writeHead(503).end();
  await maker.click('#getFile');
  await waitForText(maker.page, '#failure', 'did not load (page.js)');

  maker.server.routes[path] = () => {};
  await maker.click('#getFile');
  await maker.says('#getFile', 'Packing…');
  await maker.click('#cancel');
  await maker.says('#getFile', 'Download the file');
  delete maker.server.routes[path];

  await maker.page.evaluate(() => {
    window.files = 0;
    HTMLAnchorElement.prototype.click = () => window.files++;
  });
  await maker.news(() => maker.click('#getFile'));
  const { x, y } = await (await maker.page.$('#getFile')).clickablePoint();
  // The second click of the pair, which comes after a small file is made.
  await maker.page.mouse.move(x, y);
  await maker.page.mouse.down({ clickCount: 2 });
  await maker.page.mouse.up({ clickCount: 2 });
  await maker.says('#getFile', 'Download the file');
  assert.equal(await maker.page.evaluate(() => window.files), 1);
});

test('twelve word pairs make a small file in any language, which plays with any option', async (t) => {
  const maker = await bench.maker({ list: listOf(12) });
  let file;
  for (const lang of ['hi', 'de', 'en']) {
    await maker.choose({ lang });
    file = await maker.download('File');
    t.diagnostic(`In ${lang}, it is ${statSync(file).size} bytes.`);
    assert.ok(statSync(file).size < MAX_WORD_FILE_BYTES);
  }

  const page = await bench.fromDisk(file);
  const flags = ['numbered', 'effects', 'fullscreen', 'face-up', 'sides', 'calm'];
  const options = Object.entries({ players: 2, timer: 60, preview: 3, speak: 'a', scan: 'step' });
  const unplayable = await page.$eval(
    'memory-game',
    async (game, options) => {
      const names = [];
      for (const [name, value] of options) {
        game.setAttribute(name, value);
        await game.updateComplete;
        if (!game.state.tiles.length) names.push(name);
        game.removeAttribute(name);
      }
      return names;
    },
    [...options, ...flags.map((name) => [name, 'true'])],
  );
  assert.deepEqual([unplayable, page.fetched, page.problems], [[], [], []]);
});

test('one file holds the packs that its options need', async () => {
  const maker = await bench.maker({ list: 'half\t$\\frac12$\nlink\turl(x)' });
  await maker.choose({ lang: 'de', opponent: 'easy', sides: true, timer: 'up' });
  const page = await bench.fromDisk(await maker.download('File'));
  const game = await findGame(page);
  await page.waitForSelector('memory-game >>> ::-p-text(Züge)');
  await game.evaluate((game) => game.flip(game.save().game.tiles.indexOf(1)));
  await page.waitForSelector('memory-game >>> mfrac');
  await page.reload();
  await page.waitForSelector('memory-game >>> mfrac');
  assert.deepEqual([page.fetched, page.problems], [[], []]);
});

test('with scripts off, the file shows its pairs', chromiumOnly, async () => {
  const maker = await bench.maker({ list: 'Hund\tdog\n<b>\tbold' });
  await maker.add([bench.write('Lima.jpg', await smallPhoto(maker.page))]);
  const file = await maker.download('File');
  const page = await bench.page();
  await page.setJavaScriptEnabled(false);
  await page.goto(pathToFileURL(file).href);
  const shown = await page.$eval('body', (body) => body.innerText.replace(/\s+/g, ' '));
  assert.match(shown, /on a computer\. These are its pairs\. Hund dog <b> bold/);
  assert.equal(
    await page.$eval('td img', (image) => image.decode().then(() => image.naturalWidth)),
    40,
  );
});

test('the lines to paste fit the zip, in any script, and have a form with no tags of ours', async () => {
  const maker = await bench.maker({ list: listOf(3) });
  await maker.fill('[name=heading]', 'Животные 2');
  await maker.choose({ players: '2', lang: 'de' });
  const site = bench.unzip(await maker.download('Site'));
  assert.deepEqual(readdirSync(site), ['животные-2']);
  await maker.fill('[name=heading]', 'Changed since');
  assert.match(await maker.text('#outdated'), /changed the game since/);

  const deck = (_, response) =>
    response
      .writeHead(200, { 'access-control-allow-origin': '*' })
      .end(readFileSync(join(site, 'животные-2/deck.json')));
  const [near] = await maker.values('#snippet');
  const { url } = await bench.serve({ [encodeURI('/животные-2/deck.json')]: deck }, site);
  await maker.fill('[name=folder]', `${url}/животные-2`);
  await maker.page.waitForSelector('#class-snippet');
  const [far] = await maker.values('#class-snippet');
  assert.deepEqual(far.match(/(?<=<)[\w-]+/g), ['script', 'div', 'div']);

  for (const lines of [near, far]) {
    const game = await findGame(await bench.pasted(site, lines));
    const { state, ...rest } = await game.evaluate(({ state, lang, heading }) => ({
      state,
      lang,
      heading,
    }));
    assert.deepEqual([state.tiles.length, state.players.length], [6, 2]);
    assert.deepEqual(rest, { lang: 'de', heading: 'Животные 2' });
  }
});

test('a site zip names media by content, has every pack, and serves lines from an earlier zip', async () => {
  const maker = await bench.maker();
  const photo = async (name, seed) =>
    bench.write(`${name}.jpg`, await smallPhoto(maker.page, { seed }));
  await maker.add([await photo('one', 1), await photo('two', 2)]);
  const mediaOf = (site) => readdirSync(join(site, 'memory-game/media'));
  const before = mediaOf(bench.unzip(await maker.download('Site')));
  await maker.show('Cards');
  await maker.click('.row .remove');
  await maker.choose({});
  await maker.upload([await photo('back', 3)], '#backPicture');
  await maker.page.waitForSelector('.thumb');
  const site = bench.unzip(await maker.download('Site'));
  assert.equal(mediaOf(site).length, 2);
  for (const name of mediaOf(site)) {
    const hash = createHash('sha256').update(readFileSync(join(site, 'memory-game/media', name)));
    assert.equal(name.split('.')[0], hash.digest('hex').slice(0, 24));
  }
  assert.equal(mediaOf(site).filter((name) => before.includes(name)).length, 1);
  const packs = Object.values(JSON.parse(readFileSync(join(root, 'dist/packs/index.json')))).flat();
  assert.deepEqual(
    new Set(readdirSync(join(site, 'memory-game/packs')).map((name) => `packs/${name}`)),
    new Set(packs),
  );

  const backOf = (game) =>
    game.$eval('>>> [part~=back]', (back) => getComputedStyle(back, '::before').backgroundImage);
  const old =
    '<script src="memory-game/memory-game.all.js"></script><memory-game src="memory-game/deck.json" timer="up">';
  assert.match(await backOf(await findGame(await bench.pasted(site, old))), /memory-game\/media\//);
  assert.match(
    await backOf(await findGame(await bench.fromDisk(join(site, 'memory-game/index.html')))),
    /media\//,
  );
});
