// A real package in real frames and windows. test/browser/player has what a pupil sees there.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { listOf } from '../support/games.js';
import { learningSystem } from '../support/learning-system.js';
import { workbench } from '../support/maker.js';
import { clearBoard, findGame, waitForText } from '../support/pages.js';
import { makePhoto } from '../support/photos.js';

const bench = await workbench();

const heading = `<Tom> & "Jerry" ${'🐭'.repeat(200)}`;
/** Unzipped packages: of 30 pairs, and of three with options that no package has. */
let long, short;

before(async () => {
  const maker = await bench.maker({ list: listOf(30) });
  long = bench.unzip(await maker.download('Scorm'));
  await maker.showLibrary();
  await maker.paste(listOf(2));
  await maker.add([bench.write('cat.jpg', await makePhoto(maker.page, { width: 40, height: 30 }))]);
  await maker.fill('[name=heading]', `\x01${heading}`);
  await maker.choose({ players: '3', preview: '3' });
  short = bench.unzip(await maker.download('Scorm'));
});

async function playsToEnd(frame) {
  const game = await findGame(frame);
  await clearBoard(game);
  assert.equal(await game.evaluate(({ state }) => state.phase), 'over');
}

test('the manifest is well formed, names one activity, and lists every file', async () => {
  const found = await (
    await bench.page()
  ).evaluate(
    (text) => {
      const xml = new DOMParser().parseFromString(text, 'application/xml');
      const all = (name) => [
        ...xml.getElementsByTagNameNS('http://www.imsproject.org/xsd/imscp_rootv1p1p2', name),
      ];
      const values = (name, attribute) =>
        all(name).map((element) => element.getAttribute(attribute));
      return {
        broken: !!xml.querySelector('parsererror'),
        schema: [...all('schema'), ...all('schemaversion')].map(({ textContent }) => textContent),
        titles: all('title').map(({ textContent }) => textContent),
        references: [...values('organizations', 'default'), ...values('item', 'identifierref')],
        targets: [...values('organization', 'identifier'), ...values('resource', 'identifier')],
        type: all('resource')[0].getAttributeNS(
          'http://www.adlnet.org/xsd/adlcp_rootv1p2',
          'scormtype',
        ),
        items: values('item', 'identifier'),
        files: values('file', 'href'),
      };
    },
    readFileSync(join(short, 'imsmanifest.xml'), 'utf8'),
  );

  assert.equal(found.broken, false);
  assert.deepEqual(found.schema, ['ADL SCORM', '1.2']);
  assert.deepEqual(found.titles, Array(2).fill([...` ${heading}`].slice(0, 200).join('')));
  assert.deepEqual([found.references, found.targets.length, found.type], [found.targets, 2, 'sco']);
  // With another identifier, replacing a package in Moodle would delete every attempt.
  assert.deepEqual(found.items, ['activity']);
  const onDisk = readdirSync(short, { recursive: true }).map((name) => name.replace('\\', '/'));
  assert.deepEqual([...found.files, 'imsmanifest.xml', 'media', 'packs'].sort(), onDisk.sort());
});

test('in a window of its own it finds the learning system, and is for one player with no peek', async () => {
  const lms = await learningSystem(bench, short, { popup: true });
  const game = await findGame(lms.frame);
  const { phase, players } = await game.evaluate((game) => (game.start(), game.state));
  assert.deepEqual([phase, players.length], ['ready', 1]);
  await playsToEnd(lms.frame);
  await lms.frame.close();
  assert.equal((await lms.report()).lesson_status, 'completed');
});

test('a score that a lost network has kept back is named, and sent when the network returns', async () => {
  const lms = await learningSystem(bench, short);
  await findGame(lms.frame);
  await lms.setOffline(true);
  await playsToEnd(lms.frame);
  await waitForText(lms.frame, '.verdict', 'not been sent yet');
  assert.equal((await lms.report()).score.raw, '');

  await lms.setOffline(false);
  await waitForText(lms.frame, '.verdict', 'was sent');
  const { lesson_status, score, interactions } = await lms.report();
  assert.deepEqual([lesson_status, interactions.length], ['completed', 3]);
  await waitForText(lms.frame, '.verdict', `score of ${score.raw} out`);
});

test('it plays with no learning system, also in a frame of another site', async () => {
  const page = await bench.fromDisk(join(short, 'index.html'));
  await playsToEnd(page);

  const { url } = await bench.serve({}, short);
  const other = await bench.serve({
    '/index.html': `<!doctype html><iframe src="${url}/" width="900" height="640"></iframe>`,
  });
  await page.goto(other.url);
  await playsToEnd(await page.waitForFrame(`${url}/`));
  assert.deepEqual(page.problems, []);
});

test('in Moodle’s frame on a laptop the whole game is seen at once, and leaving suspends it', async () => {
  const viewport = { width: 1366, height: 657 };
  const lms = await learningSystem(bench, long, { top: 253, viewport });
  const game = await findGame(lms.frame);
  const fits = () =>
    lms.frame.waitForFunction(
      () => document.querySelector('.bar').getBoundingClientRect().bottom <= 657 - 253,
    );
  await fits();
  await clearBoard(game);
  await lms.frame.waitForSelector('memory-game >>> [part~=ending] [part~=next]');
  await fits();
  assert.equal(await lms.page.evaluate(() => scrollY), 0);
  const { lesson_status, score, exit, errors } = await lms.leave();
  assert.deepEqual([lesson_status, score.raw, exit, errors], ['incomplete', '', 'suspend', []]);
});
