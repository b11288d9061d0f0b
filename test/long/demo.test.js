import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { it } from 'node:test';
import { clearBoard, findGame, htmlPage, playToEnd } from '../support/pages.js';
import { openTab, painted } from '../support/tab.js';

const page = await openTab();

const showDemo = (width, height) => page.show('', { path: '/site/', viewport: { width, height } });

async function expectFaultless() {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes[0].html]),
    [],
  );
  assert.ok(await page.$eval('html', (html) => html.scrollWidth <= html.clientWidth));
  assert.deepEqual(page.problems, []);
}

const SCREENS = [
  [360, 640],
  [640, 360],
  [1280, 720],
];

const allDealt = () =>
  page.waitForFunction(() =>
    [...document.querySelectorAll('memory-game')].every(({ state }) => state.tiles.length),
  );

/** Fails unless each of these is there, and lies within the first screen. */
async function expectOnFirstScreen(...selectors) {
  for (const selector of selectors) {
    const element = await page.waitForSelector(selector);
    const isWhole = await element.evaluate((element) => {
      for (const animation of element.getAnimations()) animation.finish();
      const { top, right, bottom, left } = element.getBoundingClientRect();
      return (
        top + scrollY >= 0 && left >= 0 && bottom + scrollY <= innerHeight && right <= innerWidth
      );
    });
    assert.ok(isWhole, selector);
  }
}

for (const [width, height] of SCREENS) {
  it(`the demo's first game climbs, whole on the first screen of ${width}×${height}`, async () => {
    await showDemo(width, height);
    await expectOnFirstScreen('nav [href="maker/"]', 'nav [href="dice/"]', 'nav [href="docs/"]');
    const game = await findGame(page);
    const part = (name) => `.hero memory-game >>> [part~=${name}]`;
    for (const tiles of [12, 16, 24, 36]) {
      await painted(page);
      assert.equal(await game.evaluate(({ state }) => state.tiles.length), tiles);
      await expectOnFirstScreen(part('board'), part('panel'));
      await clearBoard(game);
      await expectOnFirstScreen(part('ending'));
      await (await page.$(`${part('ending')} [part~=next]`)).evaluate((next) => next.click());
    }
  });
}

it('no game of the demo has been played for the visitor', async () => {
  await showDemo(1280, 720);
  await allDealt();
  await painted(page);
  const picks = await page.$$eval('memory-game', (games) =>
    games.map((game) => game.save().game.picks.length),
  );
  assert.deepEqual(picks, Array(11).fill(0));
});

it('each listing is one click off, and gives its game when pasted into an empty page', async () => {
  const read = (game) => {
    const accent = getComputedStyle(game).getPropertyValue('--memory-accent');
    return JSON.stringify([game.getAttributeNames(), game.state.tiles.length, accent, game.lang]);
  };
  await showDemo(1280, 720);
  await allDealt();
  await page.select('#language', 'de');
  const examples = [];
  for (const example of await page.$$('.example')) {
    const listing = await example.$('pre');
    const isOpen = () => listing.evaluate((listing) => listing.parentNode.open);
    assert.equal(await isOpen(), false);
    await (await example.$('details:last-child summary')).click();
    assert.equal(await isOpen(), true);
    const code = await listing.evaluate(({ textContent }) => textContent);
    examples.push([code, await example.$eval('memory-game', read)]);
  }
  assert.equal(examples.length, 10);
  for (const [code, expected] of examples) {
    page.server.routes['/site/pasted.html'] = htmlPage(code);
    await page.visit(`${page.server.url}/site/pasted.html`);
    assert.equal(await (await findGame(page)).evaluate(read), expected);
    assert.deepEqual(page.problems, []);
  }
});

it('the demo plays from a subfolder of a static host, logs events and passes axe', async () => {
  await showDemo(360, 640);
  await allDealt();
  // Pictures that came during the audit would replace what it is looking at.
  await painted(page);
  await page.waitForFunction(() => !document.querySelector('script[src*=packs]'));
  await page.$$eval('memory-game', (games) =>
    games.flatMap((game) => game.shadowRoot.getAnimations()).forEach((each) => each.finish()),
  );
  await expectFaultless();

  assert.equal((await playToEnd(await findGame(page))).reason, 'cleared');
  await page.$eval('#cards memory-game', (game) => game.flip(2));
  assert.match(await page.$eval('.log li', (line) => line.textContent), /^flip {"index":2/);
  assert.deepEqual(page.problems, []);
});

it('the dice game has a page of its own', async () => {
  await showDemo(360, 640);
  await Promise.all([page.waitForNavigation(), page.click('nav [href="dice/"]')]);
  for (const [width, height] of SCREENS) {
    await page.setViewport({ width, height });
    await expectOnFirstScreen('under-over-seven');
  }
  await expectFaultless();
  assert.ok(await page.$eval('under-over-seven', (game) => game.play(1, 'over')));
});
