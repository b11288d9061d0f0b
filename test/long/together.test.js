// People at one table, each with a browser of her own, through a real relay on plain http.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { violations } from '../support/maker.js';
import { chromiumOnly, findGame, launch, newPage, waitForText } from '../support/pages.js';
import { makePhoto } from '../support/photos.js';
import { startRelay } from '../support/relay.js';
import { client, OWNER, roomOf, shareGame } from '../support/rooms.js';
import { atSchool, SCHOOL_FLAGS } from '../support/school.js';

const { sealEntry } = await tsImport('../../src/player/together/entries.ts', import.meta.url);

const PHONE = { width: 360, height: 640 };
const relay = await startRelay();
const browser = await launch(SCHOOL_FLAGS);
after(() => Promise.all([browser.close(), relay.kill()]));

const contexts = [];
const crashes = [];
afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(crashes.splice(0), []);
});

const journey = (name, run) => test(name, chromiumOnly, run);
const wordPairs = (...words) => words.map((text) => ({ a: { text }, b: { text: `${text}!` } }));
const PAIRS = wordPairs('Hund', 'Katze', 'Maus');
const share = (options, pairs = PAIRS, ...rest) =>
  shareGame(relay, { pairs, options: { 'flip-back': '200', ...options } }, ...rest);
const linkTo = (secret, server = relay) => `${atSchool(server.url)}play/#2.${secret}`;

/** Opens an address on a new device, or in another tab of `device`. */
async function open(address, device) {
  const context = device?.browserContext() ?? (await browser.createBrowserContext());
  if (!device) contexts.push(context);
  const page = await newPage(context, PHONE);
  page.on('pageerror', ({ message }) => crashes.push(message));
  await page.goto(address);
  return page;
}

const press = async (page, selector) => (await page.waitForSelector(selector)).click();

async function sitDown(page, name) {
  await (await page.waitForSelector('.door input')).type(`${name}\n`);
  await findGame(page);
  return page;
}

/** Gives the page of whoever starts the table, and the invitation. */
async function start(link, name = 'Anna') {
  const page = await sitDown(await open(`${link}/with.new`), name);
  const invitation = await page.$eval('dialog .address', ({ value }) => value);
  await page.keyboard.press('Escape');
  return [page, invitation];
}

const join = async (invitation, name) => sitDown(await open(invitation), name);
const onGame = async (page, read, ...values) => (await findGame(page)).evaluate(read, ...values);
const picksOf = (page) => onGame(page, (game) => game.save().game.picks);
const namesOf = (page) => onGame(page, ({ state }) => state.players.map(({ name }) => name));

const shows = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) =>
      document
        .querySelector('memory-game')
        ?.shadowRoot.querySelector(selector)
        ?.textContent.replace(/[\u2068\u2069]/g, '')
        .includes(text),
    { polling: 30 },
    selector,
    text,
  );
const says = (page, text) => shows(page, '.prompt .status', text);

const hasSeen = (page, count) =>
  page.waitForFunction(
    (count) => document.querySelector('memory-game')?.save()?.game.picks.length === count,
    { polling: 30 },
    count,
  );

/** The place of a tile. Tiles 0 and 1 are the first pair's, 2 and 3 the second's, and so on. */
const placeOf = (page, tile) =>
  onGame(page, (game, at) => game.save().game.tiles.indexOf(at), tile);
const tap = async (page, tile) => press(page, `>>> button[value="${await placeOf(page, tile)}"]`);

async function play(page, ...tiles) {
  for (const tile of tiles) {
    const { length } = await picksOf(page);
    await tap(page, tile);
    await hasSeen(page, length + 1);
  }
}

journey('two people finish a game with no crypto.subtle, and have a rematch', async () => {
  const secret = await share({ heading: 'Tiere', timer: '30', opponent: 'hard', rounds: 'true' });
  const anna = await open(linkTo(secret));
  assert.equal(await anna.evaluate(() => typeof crypto.subtle), 'undefined');
  await Promise.all([anna.waitForNavigation(), press(anna, '#playWith')]);
  await anna.waitForSelector('.door input');
  assert.deepEqual(await violations(anna), []);
  await sitDown(anna, 'Anna');
  const invitation = await anna.$eval('dialog .address', ({ value }) => value);
  assert.equal(invitation, anna.url());
  await anna.keyboard.press('Escape');

  const ben = await join(invitation, '<b>Ben</b>');
  await shows(anna, '.players', '<b>Ben</b>');
  await says(ben, 'Anna’s turn');
  assert.equal(await onGame(ben, (game) => game.flip(0)), false);
  assert.deepEqual(await violations(ben), []);
  const buttons = await ben.$$eval('>>> .panel .button', (all) =>
    all.filter((each) => each.checkVisibility()).map((each) => each.textContent.trim()),
  );
  assert.deepEqual(buttons, ['Invite']);

  await play(anna, 0, 2);
  await says(anna, '<b>Ben</b>’s turn');
  await says(ben, 'Your turn, <b>Ben</b>');
  await shows(ben, '[role=status]', 'Your turn, <b>Ben</b>');
  // The owner's update reaches the rematch, and not the game in progress.
  await share({ size: '2' }, [...PAIRS, ...wordPairs('Igel', 'Fuchs')], {}, secret);
  await anna.reload();
  await play(ben, 0, 1, 2, 3, 4, 5);
  for (const page of [anna, ben]) await shows(page, '.headline', 'Winner: <b>Ben</b>!');
  assert.deepEqual(await picksOf(anna), await picksOf(ben));

  for (const [page, label] of [
    [ben, 'Rematch'],
    [anna, 'Join the rematch'],
  ]) {
    await shows(page, '.card .primary', label);
    await onGame(page, ({ shadowRoot }) => shadowRoot.querySelector('.card .primary').click());
    await says(page, page === ben ? 'Your turn' : '<b>Ben</b>’s turn');
    const words = await onGame(page, ({ currentPairs }) => currentPairs.map(({ a }) => a.text));
    assert.deepEqual(words.sort(), ['Fuchs', 'Igel']);
  }
  await ben.waitForSelector('>>> memory-tile button:focus');
  await ben.keyboard.press('Enter');
  await hasSeen(anna, 1);
});

journey(
  'the inviter moves and leaves, and each is later shown the flips that she missed',
  async () => {
    const blank = await open('about:blank');
    const [files, pairs] = [{}, []];
    for (const seed of [1, 2, 3]) {
      files[`media/${seed}.jpg`] = await makePhoto(blank, { seed, width: 80, height: 60 });
      pairs.push({ a: { image: `media/${seed}.jpg`, alt: `Photo ${seed}` } });
    }
    const link = linkTo(await share({}, pairs, files));
    const [anna, invitation] = await start(link);
    await play(anna, 0, 2);
    await says(anna, 'Waiting for someone to join');
    await anna.goto('about:blank');

    const ben = await join(invitation, 'Ben');
    await says(ben, 'What you missed');
    await ben.waitForSelector('>>> .up img[src^="blob:"]');
    await says(ben, 'Your turn, Ben');
    await play(ben, 0, 1, 2, 4);

    // She has not kept the invitation.
    await anna.goto(`${link}/with.new`);
    await anna.evaluateOnNewDocument(() => {
      window.flips = [];
      addEventListener('flip', ({ detail }) => window.flips.push(detail.index), true);
    });
    await press(anna, '.door a');
    await says(anna, 'Your turn, Anna');
    assert.deepEqual(await anna.evaluate(() => window.flips), (await picksOf(ben)).slice(2));

    await play(anna, 3, 5);
    const newPhone = await open(invitation);
    await press(newPhone, '.seats button:nth-child(2)');
    await press(newPhone, '>>> .skip');
    await says(newPhone, 'Your turn, Ben');
    await play(newPhone, 2);
    await hasSeen(anna, 9);
  },
);

journey(
  'a pick turns only once the relay has it, and outlives a reload and a restart',
  async () => {
    const [anna, invitation] = await start(linkTo(await share()));
    const ben = await join(invitation, 'Ben');
    await relay.kill();
    await waitForText(ben, '.warning', 'The server does not answer');
    await tap(anna, 0);
    await tap(anna, 2);
    await waitForText(anna, '.warning', 'Your move has not been sent yet');
    assert.equal((await anna.$$('>>> [data-sending]')).length, 2);
    assert.equal(await onGame(anna, ({ state }) => state.tiles.some(({ face }) => face)), false);
    await anna.goto('about:blank');

    await relay.restart();
    await anna.goto(invitation);
    await says(ben, 'Your turn, Ben');
    assert.deepEqual(await picksOf(ben), [await placeOf(ben, 0), await placeOf(ben, 2)]);
    assert.equal(await ben.$('.warning'), null);
  },
);

journey(
  'a tab that was offline loses its picks to the other tab, and never shows them',
  async () => {
    const [anna, invitation] = await start(linkTo(await share()));
    const tab = await open(invitation, anna);
    await says(tab, 'Your turn, Anna');
    await tab.setOfflineMode(true);
    await tap(tab, 2);
    await tap(tab, 4);
    await waitForText(tab, '.warning', 'Your move has not been sent yet');
    await anna.bringToFront();
    await play(anna, 0);
    await tab.bringToFront();
    await tab.setOfflineMode(false);
    await hasSeen(tab, 1);
    await tab.waitForSelector('>>> [data-sending]', { hidden: true });
    await play(tab, 1);
    assert.deepEqual(await picksOf(tab), [await placeOf(tab, 0), await placeOf(tab, 1)]);
  },
);

journey('a hidden tab turns no tile, lets go of its stream, and catches up', async () => {
  const [anna, invitation] = await start(linkTo(await share({ 'face-up': 'true' })));
  const ben = await join(invitation, 'Ben');
  const hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  const hungUp = new Promise((resolve) => ben.once('requestfailed', resolve));
  await ben.evaluate(hide, true);
  // Face up, the second pick lets the first go.
  await play(anna, 0);
  await onGame(anna, (game, at) => game.flip(at), await placeOf(anna, 0));
  await hasSeen(anna, 2);
  assert.equal((await hungUp).headers().accept, 'text/event-stream');
  await play(anna, 2, 4);
  assert.deepEqual(await picksOf(ben), []);
  await ben.evaluate(hide, false);
  await says(ben, 'Your turn, Ben');
  assert.deepEqual(await picksOf(ben), await picksOf(anna));
});

journey('the game’s own link leads back to a table, which holds no description', async () => {
  const pairs = [{ a: { image: 'media/a.jpg', alt: 'Emma' } }, ...PAIRS];
  const blank = await open('about:blank');
  const secret = await share({}, pairs, { 'media/a.jpg': await makePhoto(blank) });
  const [anna, invitation] = await start(linkTo(secret));
  const described = () =>
    onGame(anna, (game) => JSON.stringify(game.currentPairs).includes('Emma'));
  assert.equal(await described(), true);
  await share({}, PAIRS, {}, secret);
  await anna.goto('about:blank');
  await anna.goto(linkTo(secret));
  await Promise.all([anna.waitForNavigation(), press(anna, '#goOn')]);
  await anna.waitForSelector('#otherSeat');
  assert.deepEqual([anna.url(), await described()], [invitation, false]);
});

journey('junk, a copy and a pick out of turn change nothing on any device', async () => {
  const secret = await share();
  const [anna, invitation] = await start(linkTo(secret));
  const ben = await join(invitation, 'Ben');
  await play(anna, 0);
  const keys = new client.Keys(invitation.split('with.')[1]);
  const log = roomOf(relay, secret).log(keys.id);
  for (const { body } of await log.read()) await log.append(client.newToken(), body);
  await log.append(client.newToken(), Buffer.from('junk'));
  const move = { type: 'pick', deal: 0, at: 1, seat: 1, tile: await placeOf(anna, 4) };
  const id = client.newToken();
  await log.append(id, sealEntry(keys, { id, move }));

  await play(anna, 1);
  await hasSeen(ben, 2);
  for (const page of [anna, ben]) {
    assert.deepEqual(await picksOf(page), [await placeOf(anna, 0), await placeOf(anna, 1)]);
    assert.deepEqual(await namesOf(page), ['Anna', 'Ben']);
    assert.equal(await page.$('.warning'), null);
  }
});

journey('four take turns, two of them on one tablet, and a fifth watches', async () => {
  const [anna, invitation] = await start(linkTo(await share()));
  const second = await join(invitation, 'anna');
  const tablet = await join(invitation, 'ليلى');
  await press(tablet, '#otherSeat');
  await sitDown(tablet, 'Dan');
  const fifth = await open(invitation);
  await waitForText(fifth, '.door', 'This game is full');
  assert.deepEqual(await violations(fifth), []);
  await press(fifth, '#watch');
  assert.deepEqual(await namesOf(fifth), ['Anna', 'anna 2', 'ليلى', 'Dan']);

  await play(anna, 0, 2);
  await says(second, 'Your turn, anna 2');
  await play(second, 0, 4);
  await says(tablet, 'ليلى’s turn');
  await press(tablet, '#otherSeat');
  await press(tablet, '.seats button:nth-child(3)');
  await says(tablet, 'Your turn, ليلى');
  await play(tablet, 1, 3);
  await says(fifth, 'Dan’s turn');
  assert.equal(await onGame(fifth, (game) => game.flip(0)), false);
});

journey('triples, sides, formulas, typed numbers and switches work, in German', async () => {
  const pairs = [2, 3].map((n) => ({
    a: { text: `$${n}^2$` },
    b: { text: `${n * n}` },
    c: { text: `${n}×${n}` },
  }));
  const way = { triples: 'true', sides: 'true', math: 'true', numbered: 'true', lang: 'de' };
  const [anna, invitation] = await start(linkTo(await share({ ...way, scan: 'step' }, pairs)));
  const ben = await join(invitation, 'Ben');
  await says(anna, 'Du bist dran, Anna');
  const numbers = [(await placeOf(anna, 0)) + 1, (await placeOf(anna, 1)) + 1];
  await (await anna.waitForSelector('>>> form input')).type(`${numbers.join(' ')}\n`);
  await ben.waitForSelector('>>> .up math');
  await hasSeen(anna, 2);
  assert.equal(await onGame(anna, (game, at) => game.flip(at), await placeOf(anna, 3)), false);
  await play(anna, 2);
  await says(ben, 'Treffer für Anna!');
  await (await anna.waitForSelector('>>> memory-tile button.down')).focus();
  for (const key of ['Space', 'Enter']) await anna.keyboard.press(key);
  await hasSeen(ben, 4);
});

journey('a wrong invitation, a stopped link and a full room each say so', async () => {
  const secret = await share();
  const [anna, invitation] = await start(linkTo(secret));
  for (const wrong of [invitation.slice(0, -3), `${linkTo(secret)}/with.${client.newSecret()}`])
    await waitForText(await open(wrong), '.notice', 'This invitation is cut short or mistyped');
  await roomOf(relay, secret).remove(OWNER);
  await waitForText(anna, '.warning', 'This game is no longer shared');
  assert.equal(await onGame(anna, (game) => game.flip(0)), false);

  const small = await startRelay({ env: { RELAY_LIMITS: 'threadEntries=2' } });
  contexts.push({ close: small.kill });
  const [ben] = await start(linkTo(await shareGame(small, { pairs: PAIRS }), small), 'Ben');
  await tap(ben, 0);
  await waitForText(ben, '.warning', 'no room for more moves');
  assert.deepEqual(await picksOf(ben), []);
});
