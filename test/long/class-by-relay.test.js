// A class's results through a real relay, and a live race.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflateSync } from 'fflate';
import { correctCard, LIST, NAMES, playAsClass } from '../support/class-of-24.js';
import { becomes, violations, workbench } from '../support/maker.js';
import { chromiumOnly, waitForText } from '../support/pages.js';
import { assign, boardOf, giveName, play, readReport } from '../support/pupils.js';
import { roomOf } from '../support/rooms.js';
import { allStored, hostsMaker, SCHOOL_FLAGS, schoolRelay } from '../support/school.js';

const bench = await workbench(SCHOOL_FLAGS);
const journey = (name, run) => test(name, chromiumOnly, run);

const secretOf = (link) => link.split('#2.')[1];
const hasSent = (page) =>
  page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('outbox')), {
    polling: 20,
  });

/** She puts the device down. */
async function leave(page) {
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await hasSent(page);
}

async function teacher() {
  const relay = await schoolRelay(bench);
  const maker = await hostsMaker(bench, relay);
  await maker.paste(LIST);
  return [maker, relay];
}

journey(
  '24 pupils’ results arrive by themselves, and only their teacher can read them',
  async () => {
    const [maker, relay] = await teacher();
    const link = await assign(maker, NAMES);
    const expected = await playAsClass(link, {
      open: bench.phone,
      leave,
      correct: () => correctCard(maker),
      async whileOffline(page, work) {
        await page.setOfflineMode(true);
        await work();
        const news = await page.waitForSelector('memory-game >>> .delivery');
        await page.waitForFunction((news) => /^Not sent yet/.test(news.textContent), {}, news);
        // She closes the page before the network is back.
        await page.goto('about:blank');
        await page.setOfflineMode(false);
        await page.goto(link);
        await boardOf(page);
      },
    });
    await maker.page.bringToFront();
    await becomes(maker.page, readReport, expected);
    assert.deepEqual(await violations(maker.page), []);

    // All that a holder of the link can get.
    const room = roomOf(relay, secretOf(link));
    const entries = await room.log().read();
    assert.ok(entries.length > 24);
    assert.equal(new Set(entries.map(({ body }) => body.length)).size, 1);
    const game = Buffer.from(inflateSync(await room.read('game')));
    assert.ok(game.includes('Hund'));
    await relay.stop();
    const seen = Buffer.concat([game, ...entries.map(({ body }) => body), allStored(relay)]);
    for (const name of ['Chloé', 'Quinn', 'QUINN', 'Xavier']) assert.ok(!seen.includes(name), name);
    await waitForText(maker.page, '#contact', 'does not answer');
  },
);

journey('an erased pupil leaves the relay too, and a link that is put back is heard', async () => {
  const [maker, relay] = await teacher();
  const link = await assign(maker);
  const room = roomOf(relay, secretOf(link));
  const page = await bench.phone(`${relay.site}play/`);
  const typed = (await maker.text('.to-type b')).toLowerCase();
  await (await page.waitForSelector('[name=code]')).type(`${typed}\n`);
  await giveName(page, 'Batman');
  await play(page, { misses: [[1, 2]] });
  await leave(page);

  await maker.page.bringToFront();
  await maker.click('#finished button');
  assert.equal(await maker.news(() => maker.click('#erasePupil')), 'Erased.');
  const lengths = (await room.log().read()).map(({ body }) => body.length);
  assert.deepEqual(new Set(lengths), new Set([0]));
  await maker.says('#roll bdi', []);

  await relay.expire();
  await maker.page.reload();
  await maker.news(() => maker.click('#putBack'));
  await maker.page.waitForSelector('#live');
  const bell = room.log('1'.padStart(32, '0'));
  while (!(await bell.read()).length);
  await page.reload();
  await waitForText(page, '[role=alert]', 'has removed that name');
  assert.equal(await page.$('.name'), null);
  await giveName(page, 'Tom');
  await maker.says('#roll li', 'Tom 0 of 6');

  await maker.page.bringToFront();
  await maker.click('#toClass');
  await maker.news(() => maker.click('#eraseClass'));
  await assert.rejects(room.read('game'), { code: 'stopped' });
  await maker.reload();
  assert.equal(await maker.page.$('#myClasses'), null);
});

journey('a second computer follows a correction, an erasure and a new link', async () => {
  const [home, relay] = await teacher();
  const link = await assign(home, ['Ali', 'Bea', 'Ida']);
  const address = home.page.url();
  async function finish(name, link, how) {
    const page = await bench.phone(link);
    await giveName(page, name);
    await play(page, how);
    await leave(page);
  }
  async function visit({ page }) {
    await page.bringToFront();
    await page.goto('about:blank');
    await page.goto(address);
    await page.waitForSelector('#roll');
  }
  const school = new home.constructor(bench, await bench.phone(`${relay.site}maker/`), relay);
  await school.started();
  async function carry() {
    await home.page.bringToFront();
    await home.page.evaluate(() => (location.hash = ''));
    const backup = await home.fileFrom('#backUp');
    await school.page.bringToFront();
    await school.page.evaluate(() => (location.hash = ''));
    await school.add([backup]);
    await visit(school);
  }
  await finish('Ali', link);
  await carry();
  await school.says('#finished bdi', ['Ali']);

  await visit(home);
  await correctCard(home);
  await finish('Bea', link, { misses: [[1, 2]] });
  await school.page.bringToFront();
  await school.says('.hard .pair', ['Katze – cat']);
  await school.says('#strays, #changes', []);

  await visit(home);
  await home.click('#finished button');
  await home.news(() => home.click('#erasePupil'));
  await visit(school);
  await school.says('#roll bdi', ['Bea', 'Ida']);
  await waitForText(school.page, '#link-outdated', 'from another computer');

  await visit(home);
  await home.news(() => home.click('#stopSharing'));
  await home.news(() => home.click('#makeShortLink'));
  await finish('Ida', (await home.values('#address'))[0]);
  await visit(school);
  await waitForText(school.page, '#contact', 'stopped on another computer');
  await carry();
  await school.page.waitForSelector('#live');
  await school.says('#finished bdi', ['Bea', 'Ida']);
  await school.says('#changes, #link-outdated', []);

  // Bea's result came through the link that is gone.
  await visit(home);
  await home.click('#finished button');
  await home.news(() => home.click('#erasePupil'));
  await visit(school);
  await school.says('#roll bdi', ['Ida']);

  await school.page.evaluate(() => (location.hash = ''));
  await school.says('.game b', ['Untitled game (copy)', 'Untitled game']);
  const back = await school.fileFrom('#backUp');
  await school.click('.game:last-child a');
  await school.show('Assign');
  await school.says('.behind', 'It follows “Untitled game (copy)”.');
  await home.page.bringToFront();
  await home.page.evaluate(() => (location.hash = ''));
  assert.equal(await home.add([back]), 'Added 1 game to your library. You already had 1 game.');
});

journey('a race starts together, shows its leaders and never who is last', async () => {
  const [maker, relay] = await teacher();
  const link = await assign(maker, [], '#liveRace');
  const address = maker.page.url();
  await maker.page.keyboard.press('Escape');
  await maker.page.evaluate(() => (location.hash = ''));
  const other = new maker.constructor(bench, await bench.phone(`${relay.site}maker/`), relay);
  await other.started();
  await maker.page.bringToFront();
  const backup = await maker.fileFrom('#backUp');
  await other.add([backup]);
  await maker.page.goto(address);
  await maker.click('#showRace');
  const pages = {};
  for (const name of ['Ann', 'Ben', 'Poop', 'Dan']) {
    pages[name] = await bench.phone(link);
    await giveName(pages[name], name === 'Dan' ? 'Don' : name);
    await waitForText(pages[name], '.waiting', 'You are in');
  }
  // A wrong name is taken back.
  await pages.Dan.click('#notMe');
  await giveName(pages.Dan, 'Dan');
  await maker.page.bringToFront();
  await maker.says('#racers bdi', ['Ann', 'Ben', 'Dan', 'Poop']);
  await maker.click('#racers [aria-label$=Poop]');
  await waitForText(pages.Poop, '[role=alert]', 'has removed that name');
  await giveName(pages.Poop, 'Cem');
  await maker.says('#racers bdi', ['Ann', 'Ben', 'Cem', 'Dan']);
  assert.deepEqual(await violations(maker.page), []);

  // A pupil who rings the bell herself starts nothing.
  const read = pages.Ann.waitForResponse((response) => response.url().includes('/files/'));
  await roomOf(relay, secretOf(link)).log('1'.padStart(32, '0')).append('mine', Uint8Array.of(1));
  await read;
  assert.deepEqual(await violations(pages.Ann), []);
  assert.equal(await pages.Ann.$('.countdown, memory-game'), null);

  await maker.click('#startRace');
  await play(pages.Dan, { misses: [[1, 2]] });
  await maker.says('#leaders bdi', ['Dan']);
  await play(pages.Ben, { misses: [[1, 2]] });
  await play(pages.Ann, { finds: [0, 1] });
  await play(pages.Poop, { finds: [0] });
  await maker.says('#together', 'Pairs found together: 15 of 24');
  await maker.says('#leaders bdi', ['Dan', 'Ben']);
  assert.doesNotMatch(await maker.page.$eval('dialog', (each) => each.innerText), /Ann|Cem/);
  assert.deepEqual(await violations(maker.page), []);

  // Her other computer has not pressed Start.
  await other.page.goto(address);
  await other.click('#showRace');
  await other.says('#leaders bdi', ['Dan', 'Ben']);

  const late = await bench.phone(link);
  await giveName(late, 'Eli');
  await boardOf(late);
  await maker.click('#endRace');
  await maker.says('dialog .hard :is(.pair, .mixed)', ['Katze – cat', 'Maus – mouse × 2']);
  assert.deepEqual(await violations(maker.page), []);
  // The projector may still be on.
  await maker.page.reload();
  await maker.page.waitForSelector('#showResults');
  await maker.says('#roll, #grid', []);
  await maker.click('#showResults');
  await maker.says('#finished bdi', ['Ben', 'Dan']);
});
