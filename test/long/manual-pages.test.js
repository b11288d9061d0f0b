// The manual as its reader meets it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { copyFrom, expectAccessible, openManual, pagesIn } from '../support/manual.js';
import { chromiumOnly, findGame, playToEnd, root, waitForText } from '../support/pages.js';

const PHONE = { width: 320, height: 640 };

const page = await openManual();

const frameOf = async (selector) => (await page.$(selector)).contentFrame();

describe('passes axe, and fits its screen', chromiumOnly, () => {
  for (const name of pagesIn('docs'))
    it(`${name}, on a phone`, async () => {
      await page.open(name, PHONE);
      await expectAccessible(page);
      assert.deepEqual(page.problems, []);
    });

  for (const name of ['index.html', 'features.html', 'playground.html'])
    it(`${name}, wide and dark`, async () => {
      await page.open(name, { scheme: 'dark' });
      await expectAccessible(page);
    });
});

describe('the search', chromiumOnly, () => {
  it('leads to a section by keyboard, under any path of a static host', async () => {
    await page.show('', { path: '/site/docs/' });
    await page.keyboard.down('Control');
    await page.keyboard.press('k');
    await page.keyboard.up('Control');
    await page.keyboard.type('strict cs');
    await waitForText(page, 'dialog li:first-child b', 'Strict CSP');
    await expectAccessible(page);
    await page.keyboard.press('ArrowDown');
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    assert.equal(page.url(), `${page.server.url}/site/docs/embedding.html#strict-csp`);
    assert.deepEqual(page.problems, []);
  });

  it('puts Memory before the dice game, for a name that both have', async () => {
    await page.open('index.html');
    await page.click('.find');
    await page.keyboard.type('game-over');
    const first = await page.waitForSelector('dialog li a');
    assert.match(await first.evaluate(({ href }) => href), /reference\.html/);
  });

  it('says that it failed, loads again, and keeps what is typed as text', async () => {
    const routes = { '/site/docs/search.json': (_, response) => response.writeHead(500).end() };
    await page.show('', { path: '/site/docs/playing.html', routes });
    await page.click('.find');
    await waitForText(page, 'dialog [role=status]', 'did not load');
    delete page.server.routes['/site/docs/search.json'];
    await page.keyboard.press('Escape');
    await page.click('.find');
    await page.keyboard.type('<b>(qqq');
    await waitForText(page, 'dialog [role=status]', 'Nothing was found for “<b>(qqq”');
  });
});

describe('an example', chromiumOnly, () => {
  const [, CODE] = /```html\n([^]*?)\n```/.exec(readFileSync(join(root, 'docs/README.md'), 'utf8'));

  it('is copied as the Markdown has it, on plain http too', async () => {
    await page.open('index.html');
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    assert.equal(await copyFrom(page, '.example'), CODE);
  });

  it('plays in its frame, which holds all of it', async () => {
    await page.open('index.html', PHONE);
    await page.$eval('iframe', (frame) => frame.scrollIntoView());
    const frame = await frameOf('iframe');
    assert.equal((await playToEnd(await findGame(frame))).reason, 'cleared');
    await frame.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
    assert.deepEqual(page.problems, []);
  });

  it('loads only when it is near, and leaves the page its Space even with scan', async () => {
    await page.open('learning.html', PHONE);
    assert.ok(!page.frames().some((frame) => frame.url().endsWith('learning-9.html')));
    await page.$eval('[src$="learning-9.html"]', (frame) => frame.scrollIntoView());
    const frame = await page.waitForFrame((each) => each.url().endsWith('learning-9.html'));
    assert.equal(await (await findGame(frame)).evaluate(({ scan }) => scan), 'step');
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press('Space');
    await page.waitForFunction((before) => scrollY > before + 300, {}, before);
    assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
  });
});

it("a phone's menu leads to a section, and Escape closes it", chromiumOnly, async () => {
  await page.open('playing.html', PHONE);
  await page.click('.menu');
  await page.keyboard.press('Escape');
  await page.waitForSelector('.contents', { hidden: true });
  await page.click('.menu');
  await page.click('.contents [href="#under-and-over-seven"]');
  await page.waitForSelector('.contents', { hidden: true });
  assert.ok(await (await page.$('#under-and-over-seven')).isIntersectingViewport());
  assert.equal(await page.$('[inert]'), null);
});
