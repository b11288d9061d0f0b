import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { learningSystem, recordIn, violations, workbench } from '../support/maker.js';
import {
  chromiumOnly,
  findGame,
  htmlPage,
  playToEnd,
  root,
  waitForText,
} from '../support/pages.js';
import { inspect, makePhoto, makeSound, PLACE } from '../support/photos.js';

const bench = workbench();

const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(',')[1], 'base64');

/** Plays to the end, and gives the deck and the ending. Every picture in it must load. */
async function play(frame, pairs) {
  const game = await findGame(frame);
  const deck = await game.evaluate(async (game) => {
    for (const { a, b = a } of game.currentPairs) {
      for (const { image: src } of [a, b])
        if (src) await Object.assign(new Image(), { src }).decode();
    }
    return game.currentPairs;
  });
  assert.equal(await game.evaluate((game) => game.state.tiles.length), pairs * 2);
  const ending = await playToEnd(game);
  assert.equal(ending.reason, 'cleared');
  return { deck, ending };
}

/** Downloads all three, plays each wherever it is meant to play, and gives the decks it met. */
async function playAll(maker, pairs) {
  const file = await maker.download('page');
  const site = bench.unzip(await maker.download('site'));
  const scorm = bench.unzip(await maker.download('school'));
  const [snippet] = await maker.values('#snippet');
  const decks = [];

  for (const path of [file, join(site, readdirSync(site)[0], 'index.html')]) {
    const page = await bench.fromDisk(path);
    decks.push((await play(page, pairs)).deck);
    assert.deepEqual([page.fetched, page.problems], [[], []]);
  }

  writeFileSync(join(site, 'blog.html'), htmlPage(snippet));
  const blog = await bench.page();
  await blog.goto(`${(await bench.serve({}, site)).url}/blog.html`);
  decks.push((await play(blog, pairs)).deck);
  assert.deepEqual(blog.problems, []);

  const lms = await learningSystem(bench, scorm);
  const { deck, ending } = await play(lms.frame, pairs);
  await lms.leave();
  const { lesson_status, score, session_time, errors } = await lms.report();
  assert.deepEqual(errors, []);
  assert.equal(lesson_status, 'completed');
  assert.equal(score.raw, `${Math.round((100 * pairs) / (pairs + ending.slips))}`);
  assert.match(session_time, /^00:\d\d:\d\d$/);
  return { file, blog, decks: [...decks, deck] };
}

test('18 photos of 12 megapixels make three games that play', async (t) => {
  const maker = await bench.maker();
  const turns = Array.from({ length: 18 }, (_, index) => [1, 6, 3, 8][index % 4]);
  const paths = [];
  for (const [seed, orientation] of turns.entries()) {
    const photo = await makePhoto(maker.page, {
      seed,
      orientation,
      width: 4000,
      height: 3000,
      gps: seed % 3 === 0,
    });
    assert.ok(photo.length > 1e6, 'the photo has detail');
    assert.equal(photo.includes(PLACE), seed % 3 === 0);
    paths.push(bench.write(`trip/IMG_${seed + 1}.jpg`, photo));
  }

  const adding = maker.add(paths, '#photos');
  await maker.page.waitForFunction(() => {
    const bar = document.querySelector('progress');
    return bar?.max === 18 && bar.value > 0;
  });
  assert.equal(await adding, 'Added 18 pairs.');

  const { file, decks } = await playAll(maker, 18);
  t.diagnostic(`The HTML file is ${statSync(file).size} bytes.`);
  assert.ok(statSync(file).size < 1.5e6);
  await maker.page.bringToFront();
  for (const [index, { a }] of decks[0].entries()) {
    const { width, height, first } = await inspect(maker.page, a.image);
    assert.ok(first[0] > 230 && first[1] < 30, `photo ${index + 1} is upright`);
    assert.equal(height > width, turns[index] > 4);
    assert.ok(Math.max(width, height) <= 640 && Math.min(width, height) >= 300);
    assert.doesNotMatch(bytesOf(a.image).toString('latin1'), new RegExp(`exif|${PLACE}`, 'i'));
  }
  assert.deepEqual(maker.page.problems, []);
});

test('18 pictures of pure noise, the worst case, also stay under 1.5 MB', async () => {
  const maker = await bench.maker();
  const noise = await makePhoto(maker.page, { width: 640, height: 480, noise: true });
  await maker.add([bench.write('noise.jpg', noise)]);
  const file = await maker.download('page');
  const { image } = recordIn(readFileSync(file, 'utf8')).pairs[0].a;
  const most = 38_000;
  assert.ok(bytesOf(image).length <= most);
  const rest = statSync(file).size - image.length;
  assert.ok(rest + 18 * ((most * 4) / 3 + 200) < 1.5e6, `all but the pictures is ${rest} bytes`);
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
  await maker.page.type('[name=heading]', heading);
  await maker.page.click('::-p-text(Berry)');

  const { file, blog, decks } = await playAll(maker, 4);
  for (const deck of decks)
    assert.deepEqual(
      deck.map(({ a, b }) => [a.text, b.text]),
      rows,
    );
  const page = await bench.fromDisk(file);
  assert.equal(await page.title(), heading);
  await findGame(page);
  assert.deepEqual(await violations(page), []);
  for (const shown of [page, blog]) {
    const found = await shown.$eval('memory-game', (game) => [
      game.heading,
      getComputedStyle(game).getPropertyValue('--memory-back'),
      'broken' in window,
    ]);
    assert.deepEqual(found, [heading, '#a82a5e', false]);
  }
  const licences = readFileSync(join(root, 'dist/LICENSES.txt'), 'utf8');
  assert.ok(readFileSync(file, 'utf8').includes(licences));
});

test('each download opens again, whole, and so does an unzipped one', async () => {
  const maker = await bench.maker();
  const list = bench.write(
    'whole/list.csv',
    'cat,cat.jpg,Sleeps all day\nbell,bell.wav,\nowl,owl.jpg,',
  );
  const cat = bench.write('whole/cat.jpg', await makePhoto(maker.page));
  await maker.add([list, cat, bench.write('whole/bell.wav', makeSound())]);
  await maker.page.type('.alt', 'A cat');
  await maker.page.click('#add-pair');
  await maker.page.select('[name=players]', '2');
  await maker.page.select('[name=lang]', 'de');
  const made = await maker.record();
  assert.deepEqual(made.options, { lang: 'de', players: '2' });
  assert.match(JSON.stringify(made.pairs), /data:image.*A cat.*Sleeps.*data:audio.*missing:owl/);

  const files = [];
  for (const kind of ['page', 'site', 'school']) files.push([await maker.download(kind)]);
  const folder = bench.unzip(files[1][0]);
  files.push(
    readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile()),
  );
  for (const paths of files) {
    const other = await bench.maker();
    assert.match(await other.add(paths), /^Opened \S+\.$/);
    assert.deepEqual(await other.record(), made, basename(paths[0]));
  }
});

test('the zip’s page plays under a strict security policy', async () => {
  const maker = await bench.maker();
  await maker.add([bench.write('strict.jpg', await makePhoto(maker.page))]);
  await maker.paste('Hund\tdog');
  const folder = join(bench.unzip(await maker.download('site')), 'memory-game');
  const policy = "default-src 'self'; require-trusted-types-for 'script'";
  const headers = { 'content-type': 'text/html', 'content-security-policy': policy };
  const index = (request, response) =>
    response.writeHead(200, headers).end(readFileSync(join(folder, 'index.html')));
  const page = await bench.page();
  await page.goto((await bench.serve({ '/index.html': index }, folder)).url);
  await play(page, 2);
  assert.deepEqual(page.problems, []);
});

test('the browser really saves the file', chromiumOnly, async () => {
  const maker = await bench.maker();
  await maker.paste('Hund\tdog\nKatze\tcat');
  await maker.page.type('[name=heading]', 'Größe: week 3');
  const session = await bench.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: bench.folder,
    eventsEnabled: true,
  });
  const done = new Promise((resolve) =>
    session.on('Browser.downloadProgress', ({ state }) => state !== 'inProgress' && resolve()),
  );
  await maker.page.click('#get-site');
  await done;
  assert.ok(
    unzipSync(readFileSync(join(bench.folder, 'grosse-week-3-site.zip')))[
      'grosse-week-3/index.html'
    ],
  );
});

test('with no pair, or no script to pack, a download says why it cannot be made', async () => {
  const maker = await bench.maker();
  await maker.page.click('#get-page');
  await waitForText(maker.page, '#failure', 'no pair to play');
  await maker.paste('Hund\tdog');
  maker.server.routes['/site/maker/game.js'] = (request, response) => response.writeHead(503).end();
  await maker.page.click('#get-page');
  await waitForText(maker.page, '#failure', 'could not load game.js');
  delete maker.server.routes['/site/maker/game.js'];
  assert.equal((await maker.record()).pairs.length, 1);
});
