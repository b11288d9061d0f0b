// What a site on a static host offers in place of a short link.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { violations, workbench } from '../support/maker.js';
import { chromiumOnly, clearBoard, findGame, root, waitForText } from '../support/pages.js';
import { makeSound } from '../support/photos.js';
import { addPhotos, atSchool, SCHOOL_FLAGS } from '../support/school.js';

const bench = await workbench(SCHOOL_FLAGS);
const journey = (name, run) => test(name, chromiumOnly, run);

async function staticSite() {
  const server = await bench.serve();
  return Object.assign(server, { site: `${atSchool(server.url)}/site/` });
}

const choose = async (page, path) => (await page.waitForSelector('#openFile')).uploadFile(path);

const facesOf = (game) =>
  game.evaluate((game) => {
    const { tiles, columns } = game.save().game;
    const faceOf = ({ a, b = a }, side) => JSON.stringify(side ? b : a);
    return [columns, tiles.map((tile) => faceOf(game.currentPairs[tile >> 1], tile % 2))];
  });

async function challengeOf(page, tries) {
  const button = await page.waitForSelector('memory-game >>> [part~=challenge]');
  assert.equal(await button.evaluate((each) => each.innerText.trim()), `Beat my ${tries} tries`);
  // A new ending takes no press for a moment.
  await page.waitForFunction(
    (button) => (button.click(), document.querySelector('dialog')),
    { polling: 100 },
    button,
  );
  return page.$eval('.address', ({ value }) => value);
}

journey('a photo game goes by file to a tablet, which sends a challenge back', async () => {
  const maker = await bench.maker({ server: await staticSite() });
  await addPhotos(maker, ['one', 'two', 'three']);
  const file = await maker.download('File');
  assert.match(await maker.text('#no-link'), /Send it as “One file”.*tablets/);

  const preview = await bench.page();
  await preview.setJavaScriptEnabled(false);
  await preview.goto(`file://${file}`);
  const tablet = await bench.phone(await preview.$eval('#pairs a', ({ href }) => href));
  await tablet.waitForSelector('#openFile');
  assert.deepEqual(await violations(tablet), []);
  const whole = readFileSync(file, 'utf8');
  for (const [path, message] of [
    [bench.write('list.csv', 'Hund,dog'), 'not a game file'],
    [bench.write('cut.html', whole.slice(0, whole.indexOf('"edition"'))), 'cut short'],
    [join(root, 'test/fixtures/maker/page-1.html'), 'early maker'],
  ]) {
    await choose(tablet, path);
    await waitForText(tablet, '[role=alert]', message);
  }
  await choose(tablet, file);
  await (await findGame(tablet)).evaluate((game) => game.flip(0));
  await tablet.reload();
  await tablet.waitForSelector('memory-game >>> memory-tile img[src^=blob]');

  const game = await findGame(tablet);
  await game.evaluate((game) => game.start());
  await clearBoard(game);
  const back = await bench.phone(await challengeOf(tablet, 3));
  await choose(back, file);
  assert.deepEqual(await facesOf(await findGame(back)), await facesOf(game));

  // The link in a second file does not lead to the first.
  const opener = tablet.url();
  await tablet.goto('about:blank');
  await tablet.goto(opener);
  await tablet.waitForSelector('#openFile');
  await tablet.goto(opener.replace('#file', '#2.7K3M9QX2VB4TND0R'));
  await waitForText(tablet, '[role=alert]', 'cannot open short links');
});

journey('a game file of the last release plays on the play page', async () => {
  const page = await bench.phone(`${(await staticSite()).site}play/`);
  await choose(page, join(root, 'test/fixtures/maker/page-2.html'));
  const game = await findGame(page);
  await page.waitForFunction((game) => game.style.cssText.includes('url("blob:'), {}, game);
  assert.deepEqual([await page.title(), page.problems], ['Fotos', []]);
});

journey('a recording leaves a link, whose challenge deals the same board', async () => {
  const maker = await bench.maker({ server: await staticSite() });
  const list = 'Hund,dog,bark.wav\nKatze,cat,\nMaus,mouse,\nEule,owl,';
  await maker.upload([bench.write('tiere.csv', list), bench.write('bark.wav', makeSound())]);
  await maker.page.waitForSelector('#accept, .toast');
  if (await maker.page.$('#accept')) await maker.accept();
  const link = await maker.link();
  assert.equal(await maker.text('#link-lacks'), 'This link leaves out the recordings.');
  await maker.page.waitForSelector('.qr');

  const first = await bench.phone(link);
  const game = await findGame(first);
  await game.evaluate((game) => {
    const { tiles } = game.save().game;
    for (const tile of [0, 2]) game.flip(tiles.indexOf(tile));
  });
  await clearBoard(game);
  const challenge = await challengeOf(first, 5);
  assert.deepEqual(await violations(first), []);

  const second = await bench.phone(challenge);
  await second.waitForSelector('memory-game >>> .to-beat');
  const same = await findGame(second);
  assert.deepEqual(await facesOf(same), await facesOf(game));
  await clearBoard(same);
  await second.reload();
  const verdict = await second.waitForSelector('memory-game >>> .beaten');
  assert.equal(
    await verdict.evaluate((each) => each.textContent),
    'You have beaten the score of 5!',
  );
  // The whole game is still to be played.
  await Promise.all([second.waitForNavigation(), second.click('#wholeGame')]);
  await second.waitForFunction(
    () => document.querySelector('memory-game')?.state.phase === 'ready',
  );

  await second.goto(challenge.slice(0, -5));
  await waitForText(second, '[role=alert]', 'cut short, so this is the usual game');
  await findGame(second);
});
