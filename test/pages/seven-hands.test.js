// The dice game under quick hands, and in other scripts.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { htmlPage, launch, newPage, serve } from '../support/pages.js';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => (server.close(), browser.close()));

async function open(test, attributes) {
  server.routes['/index.html'] = htmlPage(
    `<under-over-seven seed="a" ${attributes}></under-over-seven>`,
    '<script src="/dist/under-over-seven.js"></script>',
  );
  const page = await newPage(browser, { width: 320, height: 640 });
  test.after(() => page.close());
  await page.goto(server.url);
  const find = (selector) => page.waitForSelector(`under-over-seven >>> ${selector}`);
  return { page, find, state: () => page.$eval('under-over-seven', ({ state }) => state) };
}

it('a double tap on a guess is one roll, and so is a held Enter', async (test) => {
  const { page, find, state } = await open(test, 'money="1000"');
  await (await find('.guess')).click({ count: 2 });
  assert.equal((await state()).rounds, 1);
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down('Enter');
  assert.equal((await state()).rounds, 2);
});

it("a click on the bet's place during the last roll does not start again", async (test) => {
  const { page, find, state } = await open(test, 'money="1"');
  const { x, y } = await (await find('input')).clickablePoint();
  await page.$eval('under-over-seven', async (game) => {
    while (game.state.phase === 'playing') game.play(game.state.money, 'seven');
    await game.updateComplete;
    for (const animation of game.shadowRoot.getAnimations()) animation.pause();
  });
  await page.mouse.click(x, y);
  assert.equal((await state()).phase, 'over');
});

it("the bet is offered in the page's digits, and can be played", async (test) => {
  const { find, state } = await open(test, 'money="12345" lang="ar-EG"');
  assert.equal(await (await find('input')).evaluate(({ value }) => value), '١٢٣٥');
  await (await find('.guess')).click();
  assert.equal(Math.abs((await state()).money - 12345), 1235);
});

it("a message's gaps are filled in the minified script", async (test) => {
  const { find } = await open(test, 'money="99999999999999999999"');
  const message = await (await find('.problem')).evaluate((line) => line.textContent);
  assert.match(message, /\d,000/);
});

it('Japanese breaks only after its punctuation', async (test) => {
  const { page, find } = await open(test, 'money="100" lang="ja"');
  await find('[lang=ja]');
  await page.setViewport({ width: 300, height: 640 });
  const ends = await (
    await find('.call span')
  ).evaluate(({ firstChild: text }) => {
    const topOf = (at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().top;
    };
    return [...text.data].filter((_, at) => at + 1 < text.length && topOf(at + 1) > topOf(at));
  });
  assert.deepEqual(ends, ['、']);
});
