import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { learningSystem } from '../support/learning-system.js';
import { listOf, workbench } from '../support/maker.js';
import { clearBoard, findGame, playToEnd, waitForText } from '../support/pages.js';
import { makePhoto } from '../support/photos.js';

const bench = workbench();

async function makePackage(prepare, list = 'Hund\tdog\nKatze\tcat\nMaus\tmouse') {
  const maker = await bench.maker();
  await maker.paste(list);
  await prepare?.(maker);
  return bench.unzip(await maker.download('Scorm'));
}

/** Makes one miss several times over, then finishes. */
async function playBadly(frame) {
  const game = await findGame(frame);
  const ending = await game.evaluateHandle((game) => {
    const ending = {};
    game.addEventListener('game-over', ({ detail }) => Object.assign(ending, detail));
    return ending;
  });
  await game.evaluate((game) => {
    while (game.state.misses < 4) {
      if (game.state.tiles[0].status === 'matched') game.start();
      game.flip(0);
      game.flip(1);
    }
  });
  await playToEnd(game);
  return ending.jsonValue();
}

test('the manifest is well formed, names one activity, and lists every file', async () => {
  const heading = `<Tom> & "Jerry" ${'🐭'.repeat(200)}`;
  const folder = await makePackage(async (maker) => {
    await maker.add([bench.write('cat.jpg', await makePhoto(maker.page))]);
    await maker.page.$eval(
      '[name=heading]',
      (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input')),
      `\x01${heading}`,
    );
  });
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
        files: values('file', 'href'),
      };
    },
    readFileSync(join(folder, 'imsmanifest.xml'), 'utf8'),
  );

  assert.equal(found.broken, false);
  assert.deepEqual(found.schema, ['ADL SCORM', '1.2']);
  assert.deepEqual(found.titles, Array(2).fill([...` ${heading}`].slice(0, 200).join('')));
  assert.deepEqual([found.references, found.targets.length, found.type], [found.targets, 2, 'sco']);
  const onDisk = readdirSync(folder, { recursive: true }).map((name) => name.replace('\\', '/'));
  assert.deepEqual([...found.files, 'imsmanifest.xml', 'media', 'packs'].sort(), onDisk.sort());
});

test('slips lower the score, and the time is reported', async () => {
  const lms = await learningSystem(bench, await makePackage());
  const { slips } = await playBadly(lms.frame);
  assert.ok(slips >= 3);
  const { score, lesson_status, calls } = await lms.report();
  assert.deepEqual(
    [score.raw, score.min, score.max],
    [`${Math.round(300 / (3 + slips))}`, '0', '100'],
  );
  assert.deepEqual([lesson_status, calls.at(-1)], ['completed', 'Commit']);

  await waitForText(lms.frame, '.verdict', `Your score of ${score.raw} out of 100 was sent.`);

  await lms.frame.evaluate(() => {
    const later = performance.now() + 3_720_000;
    performance.now = () => later;
  });
  await lms.leave();
  const last = await lms.report();
  assert.match(last.session_time, /^01:0[2-9]:[0-5]\d$/);
  assert.deepEqual([last.exit, last.errors], ['', []]);
  assert.deepEqual(
    last.calls.filter((name) => /Initialize|Finish/.test(name)),
    ['Initialize', 'Finish'],
  );
});

test('a game that is left, or runs out of time, is incomplete and has no score', async () => {
  const folder = await makePackage((maker) => maker.choose({ timer: '30' }));
  const lms = await learningSystem(bench, folder);
  const game = await findGame(lms.frame);
  await game.evaluate(async (game) => {
    game.timer = '1';
    await game.updateComplete;
    game.flip(0);
    await new Promise((resolve) => game.addEventListener('game-over', resolve));
  });
  await lms.leave();
  const { lesson_status, score, exit, errors } = await lms.report();
  assert.deepEqual([lesson_status, score.raw, exit, errors], ['incomplete', '', 'suspend', []]);
});

test('a worse game takes nothing from an earlier one, and a review records nothing', async () => {
  const folder = await makePackage();
  for (const core of [
    { lesson_status: 'passed', score: { raw: '90' }, lesson_mode: 'normal' },
    { lesson_status: 'incomplete', score: { raw: '1' }, lesson_mode: 'review' },
  ]) {
    const lms = await learningSystem(bench, folder, { cmi: { core } });
    await playBadly(lms.frame);
    const { lesson_status, score, errors } = await lms.report();
    assert.deepEqual([lesson_status, score.raw, errors], [core.lesson_status, core.score.raw, []]);
  }
});

test('in a window of its own it finds the learning system, and is for one player', async () => {
  const folder = await makePackage((maker) => maker.choose({ players: '3' }));
  const lms = await learningSystem(bench, folder, { popup: true });
  const { players } = await playToEnd(await findGame(lms.frame));
  await lms.frame.close();
  assert.deepEqual([players.length, (await lms.report()).lesson_status], [1, 'completed']);
});

test('it plays with no learning system, also in a frame of another site', async () => {
  const folder = await makePackage();
  const page = await bench.fromDisk(join(folder, 'index.html'));
  assert.equal((await playToEnd(await findGame(page))).reason, 'cleared');

  const { url } = await bench.serve({}, folder);
  const other = await bench.serve({
    '/index.html': `<!doctype html><iframe src="${url}/" width="900" height="640"></iframe>`,
  });
  await page.goto(other.url);
  const frame = await page.waitForFrame(`${url}/`);
  assert.equal((await playToEnd(await findGame(frame))).reason, 'cleared');
  assert.deepEqual(page.problems, []);
});

test('a pupil who only previews it in Moodle can still play it later', async () => {
  const folder = await makePackage();
  const preview = await learningSystem(bench, folder, { cmi: { core: { lesson_mode: 'browse' } } });
  await clearBoard(await findGame(preview.frame));
  await waitForText(preview.frame, '.verdict', 'does not count');
  const cmi = await preview.leave();
  assert.deepEqual(
    [cmi.core.lesson_status, cmi.core.score.raw, cmi.suspend_data],
    ['browsed', '', ''],
  );

  const lms = await learningSystem(bench, folder, { cmi });
  const game = await findGame(lms.frame);
  assert.equal((await lms.report()).lesson_status, 'incomplete');
  await clearBoard(game);
  const { core } = await lms.leave();
  assert.deepEqual([core.lesson_status, core.score.raw], ['completed', '100']);
});

test('a finished attempt that Moodle reopens says that it does not count', async () => {
  const folder = await makePackage(async (maker) => {
    await maker.show('Share');
    assert.match(await maker.text('maker-downloads'), /Force new attempt/);
  });
  const cmi = { core: { lesson_status: 'completed', score: { raw: '40' } } };
  const lms = await learningSystem(bench, folder, { cmi });
  await waitForText(lms.frame, '.bar', 'this play does not count');
  await clearBoard(await findGame(lms.frame));
  assert.equal((await lms.leave()).core.score.raw, '40');
});

test('30 pairs are complete only when all are found, over several visits, with a row for each', async () => {
  const folder = await makePackage((maker) => maker.choose({ 'face-up': true }), listOf(30));
  const first = await learningSystem(bench, folder);
  let game = await findGame(first.frame);
  const [one, other] = await game.evaluate((game) => {
    const pairs = [...new Set(game.save().game.tiles.map((tile) => tile >> 1))];
    return pairs.map((pair) => game.currentPairs[pair].a.text);
  });
  await clearBoard(game, [[one, other]]);
  await waitForText(first.frame, '.bar', 'Found in all: 8 of 30');
  await waitForText(first.frame, '.verdict', 'more pairs to find');
  const board = await game.evaluate((game) => {
    game.next();
    for (const tile of game
      .save()
      .game.tiles.toSorted((a, b) => a - b)
      .slice(0, 3))
      game.flip(game.save().game.tiles.indexOf(tile));
    return game.state.tiles;
  });
  const cmi = await first.leave();
  const before = await first.report();
  assert.deepEqual(
    [before.lesson_status, before.score.raw, before.exit],
    ['incomplete', '', 'suspend'],
  );
  const wrong = before.interactions.filter(({ result }) => result === 'wrong');
  assert.deepEqual(
    wrong.map(({ id, student_response }) => [id, student_response]),
    [[`pair-${one.slice(5)}_${one.replace(' ', '_')}`, other.replace('word', 'Wort')]],
  );

  const second = await learningSystem(bench, folder, { cmi });
  game = await findGame(second.frame);
  await second.frame.waitForSelector('memory-game:not(.resuming)');
  assert.deepEqual(await game.evaluate((game) => game.state.tiles), board);
  await game.evaluate((game) => game.start());
  await clearBoard(game);
  await waitForText(second.frame, '.bar', '26 of 30');
  assert.equal((await second.report()).lesson_status, 'incomplete');
  await game.evaluate((game) => game.next());
  await clearBoard(game);
  await waitForText(second.frame, '.verdict', 'out of 100 was sent');
  const after = await second.report();
  assert.deepEqual([after.lesson_status, before.errors, after.errors], ['completed', [], []]);
  const ids = [...before.interactions, ...after.interactions].map(({ id }) => id);
  assert.deepEqual([ids.length, new Set(ids).size], [30, 30]);
});

test('a learning system that does not answer is named, and so is a score that was not sent', async () => {
  const folder = await makePackage();
  const deaf = await learningSystem(bench, folder, { refused: ['Initialize'] });
  await waitForText(deaf.frame, '.bar', 'not being recorded');

  const lms = await learningSystem(bench, folder);
  const game = await findGame(lms.frame);
  await lms.page.evaluate(() => window.refused.push('Commit'));
  await clearBoard(game);
  await waitForText(lms.frame, '.verdict', 'You scored 100 out of 100, but that could not be sent');
  await lms.page.evaluate(() => window.refused.pop());
  await waitForText(lms.frame, '.verdict', 'was sent');
});

test('a package has no peek, which would set other terms for those who press Start', async () => {
  const lms = await learningSystem(
    bench,
    await makePackage((maker) => maker.choose({ preview: '3' })),
  );
  const game = await findGame(lms.frame);
  assert.equal(await game.evaluate((game) => (game.start(), game.state.phase)), 'ready');
});

test('in Moodle’s frame on a laptop, the whole game is seen at once', async () => {
  const folder = await makePackage(undefined, listOf(30));
  const lms = await learningSystem(bench, folder, {
    top: 253,
    viewport: { width: 1366, height: 657 },
  });
  const game = await findGame(lms.frame);
  const fits = () =>
    lms.frame.waitForFunction(
      () => document.querySelector('.bar').getBoundingClientRect().bottom <= 657 - 253,
      { timeout: 10_000 },
    );
  await fits();
  await clearBoard(game);
  await waitForText(lms.frame, '.verdict', 'more pairs');
  await fits();
  assert.equal(await lms.page.evaluate(() => scrollY), 0);
});

test('Start wipes no slip, practice is no new attempt, and progress that is refused gets a warning', async () => {
  const folder = await makePackage((maker) => maker.choose({ 'face-up': true }));
  const lms = await learningSystem(bench, folder);
  const game = await findGame(lms.frame);
  await game.evaluate((game) => {
    for (const tile of [0, 3, 0, 3]) game.flip(game.save().game.tiles.indexOf(tile));
    game.start();
  });
  await clearBoard(game, [['Hund', 'Maus']]);
  await game.evaluate((game) => game.practise());
  await clearBoard(game);
  await waitForText(lms.frame, '.verdict', 'Your score of 50 out of 100');
  assert.equal((await lms.report()).interactions.length, 3);

  const other = await learningSystem(bench, folder, { refused: ['SetValue'] });
  await (await findGame(other.frame)).evaluate((game) => game.flip(0));
  await waitForText(other.frame, '.bar', 'not being recorded');
});
