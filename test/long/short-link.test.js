// Short links, from the maker through a real relay to other browsers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { violations, workbench } from '../support/maker.js';
import { chromiumOnly, findGame, playToEnd, waitForText } from '../support/pages.js';
import { makePhoto, makeSound } from '../support/photos.js';
import { OWNER, roomOf, shareGame } from '../support/rooms.js';
import * as school from '../support/school.js';

const { addPhotos, hostsMaker, meddle, schoolRelay } = school;
const bench = await workbench(school.SCHOOL_FLAGS);
const journey = (name, run) => test(name, chromiumOnly, run);

const secretOf = (link) => link.split('#2.')[1];
const firstsOf = async (page) =>
  (await findGame(page)).evaluate(({ currentPairs }) => currentPairs.map(({ a }) => a.text));

async function makeLink(maker, button = '#makeShortLink') {
  await maker.page.bringToFront();
  await maker.show('Share');
  await maker.news(() => maker.click(button));
  return (await maker.values('#address'))[0];
}

/** Waits until a turned tile shows a picture. */
async function seePicture(game, index) {
  await game.evaluate((game, index) => game.flip(index), index);
  await game.frame.waitForFunction(
    (game, index) =>
      game.shadowRoot.querySelectorAll('memory-tile')[index].querySelector('img')?.naturalWidth,
    { polling: 30 },
    game,
    index,
  );
}

journey('18 photos go to a second browser, and the relay can read none of it', async () => {
  const relay = await schoolRelay(bench);
  const writes = [];
  const prepare = (page) =>
    page.on('request', (each) => each.method() === 'GET' || writes.push(each.url()));
  const maker = await hostsMaker(bench, relay, { prepare });
  const names = [...'abcdefghijklmnopqr'].map((letter) => `Grandma ${letter}ria`);
  await addPhotos(maker, names);
  await maker.fill('[name=heading]', 'Patagonia');
  await maker.show('Share');
  assert.match(await maker.text('#upload-hint'), /at school\.lan:\d+: .*18 pairs · 18 pictures/);
  assert.deepEqual([writes, await violations(maker.page)], [[], []]);

  const link = await makeLink(maker);
  assert.match(link, /\/play\/#2\.[\dA-Z]{16}$/);
  assert.deepEqual(await violations(maker.page), []);
  const page = await bench.phone(link);
  const game = await findGame(page);
  assert.deepEqual(await page.evaluate(() => [document.title, !!crypto.subtle]), [
    'Patagonia',
    false,
  ]);
  await seePicture(game, 0);
  await page.reload();
  await (await findGame(page)).evaluate((game) => game.start());
  assert.equal((await playToEnd(await findGame(page))).reason, 'cleared');
  assert.deepEqual(page.problems, []);

  const { pairs } = await maker.record();
  const photos = pairs.map(({ a }) => Buffer.from(a.image.split(',')[1], 'base64'));
  await relay.stop();
  const stored = school.allStored(relay);
  assert.ok(stored.length > Buffer.concat(photos).length);
  const words = ['Patagonia', 'Grandma', 'WEBPVP8', 'media/', 'image/webp', secretOf(link)];
  for (const part of [...words, ...photos.map((photo) => photo.subarray(-40))])
    assert.ok(!stored.includes(part), `${part}`);
});

journey('the first board is playable before the last photo has come', async () => {
  const relay = await schoolRelay(bench);
  const photo = await makePhoto(await bench.page());
  const addresses = Array.from({ length: 12 }, (_, at) => `media/${at}.jpg`);
  const handout = {
    options: { size: '2x2', 'back-image': 'media/back.jpg' },
    pairs: addresses.map((image) => ({ a: { image, audio: 'media/a.wav' } })),
  };
  const files = Object.fromEntries([...addresses, 'media/back.jpg'].map((each) => [each, photo]));
  const secret = await shareGame(relay, handout, { ...files, 'media/a.wav': makeSound() });
  let [asked, isOffline] = [0, true];
  // The list of cards, the back, the sound and two photos get through.
  const page = await bench.phone(`${relay.site}play/#2.${secret}`, (page) =>
    meddle(page, () => ++asked > 5 && isOffline && 'abort'),
  );
  const game = await findGame(page);
  await seePicture(game, 0);
  await seePicture(game, 1);
  assert.match(await game.evaluate((game) => game.style.cssText), /back-image: url\("blob:/);
  await waitForText(page, '[role=alert]', 'have not come yet');
  isOffline = false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await page.waitForSelector('[role=alert]', { hidden: true });
  await game.evaluate((game) => game.next());
  await seePicture(game, 0);
});

journey('a link follows an update, is managed from a backup, and stops', async () => {
  const relay = await schoolRelay(bench);
  const maker = await hostsMaker(bench, relay);
  await maker.paste('Hund\tdog\nKatze\tcat');
  await addPhotos(maker, ['Emma']);
  const link = await makeLink(maker);
  const room = roomOf(relay, secretOf(link));
  const page = await bench.phone(link);
  const photo = await (await findGame(page)).evaluate((game) => game.currentPairs[2].a.image);

  await maker.page.bringToFront();
  await maker.show('Cards');
  await maker.click('[aria-label="Remove pair 3"]');
  await maker.show('Share');
  await maker.text('#link-outdated');
  assert.ok(await room.read(photo));
  assert.equal(await makeLink(maker, '#updateLink'), link);
  await assert.rejects(room.read(photo), { code: 'noFile' });
  await page.reload();
  assert.deepEqual(await firstsOf(page), ['Hund', 'Katze']);
  const download = readFileSync(await maker.download('File'), 'utf8');
  assert.ok(!download.includes(secretOf(link)));

  await maker.showLibrary();
  const backup = await maker.fileFrom('#backUp');
  // An older state of the game comes beside it, and leaves it its link.
  await maker.click('.game a');
  await maker.fill('[name=heading]', 'Tiere');
  await maker.showLibrary();
  await maker.add([backup]);
  await maker.showLibrary();
  await maker.says('.game:has(.hint) b', ['Untitled game (copy)', 'Tiere']);
  await maker.news(() => maker.click('.game .remove'));
  assert.equal(await maker.text('.toast span'), 'Deleted “Untitled game (copy)”.');
  // Another computer, which has never had the host's key.
  const other = new maker.constructor(bench, await bench.phone('about:blank'), relay);
  await other.load();
  await other.add([backup]);
  await other.paste('Maus\tmouse\nEule\towl');
  assert.equal(await makeLink(other, '#updateLink'), link);
  await page.reload();
  assert.deepEqual(await firstsOf(page), ['Hund', 'Katze', 'Maus', 'Eule']);

  await maker.page.bringToFront();
  await maker.click('.game a');
  await maker.show('Share');
  await waitForText(maker.page, '#link-outdated', 'from another computer');
  assert.match(await other.news(() => other.click('#stopSharing')), /stopped/);
  await page.reload();
  await waitForText(page, '[role=alert]', 'no longer shared');
  // The first maker does not bring back what was stopped.
  await maker.click('#updateLink');
  assert.match(await maker.text('#link-trouble'), /has been stopped/);
  assert.notEqual(await makeLink(maker), link);
  await assert.rejects(room.read('game'), { code: 'stopped' });
});

journey('a backup whose game differs only in its link brings the link, and no copy', async () => {
  const relay = await schoolRelay(bench);
  const maker = await hostsMaker(bench, relay);
  await maker.paste('Hund\tdog\nKatze\tcat');
  const backups = [];
  let link;
  for (const stops of [true, false]) {
    link = await makeLink(maker);
    await maker.showLibrary();
    backups.push(bench.write(`${stops}.zip`, readFileSync(await maker.fileFrom('#backUp'))));
    await maker.click('.game a');
    await maker.show('Share');
    if (stops) await maker.news(() => maker.click('#stopSharing'));
  }
  const other = new maker.constructor(bench, await bench.phone(`${relay.site}maker/`), relay);
  await other.started();
  await other.add([backups[0]]);
  await other.showLibrary();
  for (const backup of [backups[1], backups[0]])
    assert.equal(await other.add([backup]), 'You already had 1 game.');
  await other.click('.game a');
  await other.show('Share');
  await other.holds('#address', [link]);
});

journey('an expired link is put back, copied, and goes with its game', async () => {
  const relay = await schoolRelay(bench);
  const maker = await hostsMaker(bench, relay);
  await addPhotos(maker, ['one', 'two']);
  const link = await makeLink(maker);
  await relay.expire();
  const page = await bench.phone(link);
  await waitForText(page, '[role=alert]', 'has expired');
  await maker.reload();
  assert.match(await maker.text('#link-trouble'), /expired/);
  assert.equal(await makeLink(maker, '#putBack'), link);
  await page.reload();
  await seePicture(await findGame(page), 0);

  await page.click('a[href*=copy]');
  await page.waitForSelector('maker-cards img[src^=blob]');
  await page.click('#tabShare');
  await page.waitForSelector('#makeShortLink');

  await maker.showLibrary();
  assert.match(await maker.news(() => maker.click('.game .remove')), /link works until/);
  await maker.click('#bin summary');
  await maker.click('#emptyBin');
  await maker.page.waitForSelector('#bin', { hidden: true });
  await assert.rejects(roomOf(relay, secretOf(link)).read('game'), { code: 'stopped' });
});

journey('the maker claims no link that it has not made, and goes on where it was', async () => {
  const relay = await schoolRelay(bench);
  let decide = () => {};
  const prepare = (page) => meddle(page, (request) => decide(request));
  const maker = await bench.maker({ server: relay, prepare });
  await addPhotos(maker, [...'abcdef']);
  await maker.show('Share');
  async function failsWith(message) {
    await maker.click('#makeShortLink');
    await waitForText(maker.page, '#relay-failure', message);
    assert.deepEqual(await maker.values('#address'), []);
  }
  await failsWith('Paste the host’s key');
  await maker.fill('[name=host-key]', 'a guess');
  await failsWith('this is not it');
  await maker.fill('[name=host-key]', ` ${relay.url}maker/#key/${relay.key} `);

  let sent = 0;
  const isUpload = (request) => request.method() === 'PUT' && request.url().includes('/files/');
  decide = (request) => isUpload(request) && { contentType: 'text/html', body: 'Log in' };
  await failsWith('does not answer');
  decide = (request) => isUpload(request) && { status: 503, body: '{"error":"unavailable"}' };
  await failsWith('cannot use its storage');
  decide = (request) => isUpload(request) && ++sent > 3 && 'abort';
  await failsWith('does not answer');
  await maker.reload();
  assert.match(await maker.text('#link-trouble'), /did not finish/);
  [sent, decide] = [0, (request) => void (isUpload(request) && sent++)];
  await seePicture(await findGame(await bench.phone(await makeLink(maker))), 0);
  assert.equal(sent, 4);
});

journey('each way in which a link can fail has a message of its own', async () => {
  const relay = await schoolRelay(bench);
  const handout = { pairs: [{ a: { image: 'media/a.jpg' } }, { a: { text: 'dog' } }] };
  const page = await bench.phone('about:blank');
  const files = { 'media/a.jpg': await makePhoto(page) };
  async function spoiled(name) {
    const secret = await shareGame(relay, handout, files);
    const { keys } = roomOf(relay, secret);
    const address = `${relay.url}relay/${keys.id}/files/${keys.nameOf(name)}`;
    const body = new Uint8Array(await (await fetch(address)).arrayBuffer());
    body[30] ^= 1;
    await fetch(address, { method: 'PUT', body, headers: { authorization: `Bearer ${OWNER}` } });
    return secret;
  }
  const good = await shareGame(relay, handout, files);
  for (const [secret, message] of [
    [good.slice(1), 'typing error'],
    [[...good].reverse().join(''), 'typing error'],
    [await spoiled('game'), 'This game was changed or damaged'],
    [await spoiled('media/a.jpg'), 'A picture or a sound was changed or damaged'],
  ]) {
    await page.goto('about:blank');
    await page.goto(`${relay.site}play/#2.${secret}`);
    await waitForText(page, '[role=alert]', message);
    assert.deepEqual(await violations(page), []);
  }

  let isAway = true;
  const late = await bench.phone(`${relay.site}play/#2.${good.toLowerCase()}`, (page) =>
    meddle(page, () => isAway && 'abort'),
  );
  await waitForText(late, '[role=alert]', 'does not answer');
  isAway = false;
  await findGame(late);
  assert.equal(await late.$('[role=alert]'), null);
});
