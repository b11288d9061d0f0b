// The built game on whole screens, alone in a page.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../scripts/browsers.mjs';
import { chromiumOnly, findGame, htmlPage, launch, newPage, serve } from '../support/pages.js';

const HEAD =
  '<style>body{font-family:sans-serif}</style><script src="/dist/memory-game.js"></script>';
const SCREENS = ['320x568', '360x640', '640x360', '768x1024', '1280x720', '1920x1080'];

const table = (rows) => `<table>${rows.map(([a, b]) => `<tr><td>${a}<td>${b}`).join('')}</table>`;
const CELLS = table([
  ['chromosome', 'Carries the genes'],
  ['photosynthesis', 'Sugar made from light and air'],
  ['mitochondria', 'Where a cell gets its energy'],
  ['osmosis', 'Water through a membrane'],
  ['Schmetterling', 'An insect with coloured wings'],
  ['Frosch', 'It jumps and croaks'],
  ['المستشفيات', 'Where doctors work'],
  ['ecosystem', 'Living things and their home'],
]);
const DECKS = {
  ...Object.fromEntries(
    [2, 3, 4, 5, 6].map((size) => [`${size}×${size} pictures`, `size="${size}">`]),
  ),
  words: `>${CELLS}`,
  cards: 'deck="cards" size="6x4">',
};

let browser, server;
before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
after(() => (server.close(), browser.close()));

async function open(test, screen) {
  const [width, height] = screen.split('x').map(Number);
  const page = await newPage(browser, { width, height });
  test.after(() => page.close());
  return page;
}

async function show(page, body) {
  server.routes['/index.html'] = htmlPage(body, HEAD);
  await page.goto(server.url);
  return findGame(page);
}

/** Runs in the page: plays so far, and measures once all is still. */
async function measure(game, stage) {
  const { tiles } = game.save().game;
  const left = [...tiles.keys()].filter((index) => game.state.tiles[index].status !== 'matched');
  const inPairs = left.sort((a, b) => tiles[a] - tiles[b]);
  const mixed = [inPairs[0], inPairs.at(-1)];
  const picks = { dealt: [], miss: [inPairs[0], inPairs[2]], mixed, over: inPairs }[stage];
  for (const index of picks) game.flip(index);
  await game.updateComplete;
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();

  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  const panel = all('[part=panel]')[0].getBoundingClientRect();
  const isOut = (element) => {
    const { top, left, right, bottom } = element.getBoundingClientRect();
    const limit = element.closest('[part=panel]')
      ? Math.min(panel.bottom, innerHeight)
      : innerHeight;
    return top < 0 || left < 0 || right > innerWidth || bottom > limit + 0.5;
  };
  const isBroken = ({ firstChild: text }) =>
    [...text.data.matchAll(/\S+/g)].some(({ index, 0: word }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
    });
  const boxes = all('[part~=tile]').map((tile) => tile.getBoundingClientRect());
  const { scrollWidth, scrollHeight } = document.documentElement;
  const parts = 'board heading score timer progress ending start next'.split(' ');
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    outOfView: parts.filter((name) => all(`[part~=${name}]`).some(isOut)),
    smallest: Math.min(...boxes.flatMap(({ width, height }) => [width, height])),
    cover:
      boxes.reduce((sum, { width, height }) => sum + width * height, 0) / innerWidth / innerHeight,
    broken: all('[part=face] .text')
      .filter(isBroken)
      .map((text) => text.textContent),
    scoreSize: parseFloat(getComputedStyle(all('[part=score]')[0]).fontSize),
  };
}

describe('board, score and ending are in view with no scrolling', () => {
  for (const screen of SCREENS) {
    it(`at ${screen}`, async (test) => {
      const page = await open(test, screen);
      const faults = [];
      for (const [name, deck] of Object.entries(DECKS)) {
        for (const players of ['', 'players="Owls, Foxes"']) {
          const game = await show(
            page,
            `<memory-game flip-back="manual" ${players} ${deck}</memory-game>`,
          );
          for (const stage of ['dealt', 'miss', 'over']) {
            const { scrolls, outOfView, smallest } = await game.evaluate(measure, stage);
            if (scrolls || outOfView.length || smallest < 39.9)
              faults.push(`${name} ${players} ${stage}: ${scrolls} ${outOfView} ${smallest}`);
          }
        }
      }
      assert.deepEqual([faults, page.problems], [[], []]);
    });
  }

  for (const [screen, options] of [
    ['1280x720', 'players="4" effects fullscreen'],
    ['1280x720', 'players="2" numbered'],
    ['1920x1080', 'players="4" numbered'],
    ['640x360', 'players="3"'],
  ]) {
    it(`with words and ${options} at ${screen}`, async (test) => {
      const game = await show(
        await open(test, screen),
        `<memory-game ${options}>${CELLS}</memory-game>`,
      );
      for (const stage of ['dealt', 'over'])
        assert.deepEqual((await game.evaluate(measure, stage)).outOfView, [], stage);
    });
  }

  for (const screen of ['360x640', '640x360', '1280x720']) {
    it(`in each way to learn, at ${screen}`, async (test) => {
      const page = await open(test, screen);
      const faults = [];
      for (const deck of [
        `face-up>${CELLS}`,
        `sides="Term, Meaning" face-up>${CELLS}`,
        'sides size="4">',
        'triples sides>',
        'triples size="6" players="2">',
        'calm size="3x2">',
        'calm scan="step" size="4">',
        'scan size="6">',
      ]) {
        const game = await show(page, `<memory-game ${deck}</memory-game>`);
        for (const stage of ['dealt', 'mixed', 'over']) {
          const { scrolls, outOfView, smallest } = await game.evaluate(measure, stage);
          if (scrolls || outOfView.length || smallest < 39.9)
            faults.push(`${deck.split('>')[0]} ${stage}: ${scrolls} ${outOfView} ${smallest}`);
        }
      }
      assert.deepEqual([faults, page.problems], [[], []]);
    });
  }

  it('with a clock beside 6×6 at 640x280', async (test) => {
    const game = await show(
      await open(test, '640x280'),
      '<memory-game size="6" timer></memory-game>',
    );
    for (const stage of ['dealt', 'over']) {
      const { outOfView } = await game.evaluate(measure, stage);
      assert.deepEqual(outOfView, []);
    }
  });
});

describe('eight pairs of words', () => {
  for (const [screen, scoreSize] of [
    ['1280x720', 20],
    ['1920x1080', 30],
  ]) {
    it(`cover 60% of ${screen}, with a score for the back row`, async (test) => {
      const game = await show(await open(test, screen), `<memory-game>${CELLS}</memory-game>`);
      const shown = await game.evaluate(measure, 'dealt');
      test.diagnostic(`${Math.round(shown.cover * 100)}%`);
      assert.ok(shown.cover >= 0.6 && shown.scoreSize >= scoreSize, JSON.stringify(shown));
    });
  }

  for (const screen of ['360x640', '640x360']) {
    for (const players of [1, 2]) {
      it(`are whole at ${screen} for ${players}, in play and at the end`, async (test) => {
        const game = await show(
          await open(test, screen),
          `<memory-game preview="0.5" players="${players}">${CELLS}</memory-game>`,
        );
        await game.evaluate((game) => game.start());
        assert.deepEqual((await game.evaluate(measure, 'dealt')).broken, []);
        await game.frame.waitForFunction((game) => game.state.phase === 'ready', {}, game);
        assert.deepEqual((await game.evaluate(measure, 'over')).broken, []);
      });
    }
  }
});

describe('in an iframe', () => {
  for (const [start, extra] of [
    [150, 0],
    [600, -16],
    [600, 0],
    [600, 30],
  ]) {
    it(`that starts ${start} px high and follows its content by ${extra} px, it is stable`, async (test) => {
      const page = await open(test, '1280x720');
      server.routes['/inner.html'] = htmlPage(
        `<h1>Title</h1><memory-game></memory-game><p>After</p><script>
          new ResizeObserver(() => (frameElement.height = document.documentElement.offsetHeight + ${extra})).observe(document.body)
        </script>`,
        HEAD,
      );
      server.routes['/index.html'] = htmlPage(
        `<iframe src="/inner.html" width="900" height="${start}"></iframe>`,
      );
      await page.goto(server.url);
      const game = await findGame(await (await page.$('iframe')).contentFrame());
      const sizes = [];
      for (let look = 0; look < 2; look++) {
        await sleep(400);
        sizes.push(await game.$eval('>>> [part~=tile]', (tile) => tile.offsetWidth));
      }
      assert.ok(sizes[0] === sizes[1] && sizes[0] > 70 && sizes[0] < 160, `${sizes}`);
    });
  }

  it('of a fixed size, it follows that size', async (test) => {
    const page = await open(test, '1280x720');
    server.routes['/inner.html'] = htmlPage('<memory-game size="4"></memory-game>', HEAD);
    server.routes['/index.html'] = htmlPage(
      '<iframe src="/inner.html" width="900" height="400"></iframe>',
    );
    await page.goto(server.url);
    const game = await findGame(await (await page.$('iframe')).contentFrame());
    for (const height of [650, 300]) {
      await page.$eval('iframe', (frame, height) => (frame.height = height), height);
      await sleep(300);
      assert.equal(await game.evaluate((game) => game.offsetHeight), height - 24);
    }
  });
});

it('fullscreen fills the screen, and its button leaves it', chromiumOnly, async (test) => {
  const page = await open(test, '1280x720');
  const game = await show(
    page,
    '<div style="width:300px"><memory-game fullscreen></memory-game></div>',
  );
  const press = async () => (await game.$('>>> [part~=fullscreen]')).click();
  const boardWidth = (game) => game.shadowRoot.querySelector('[part=board]').offsetWidth;
  await press();
  await page.waitForFunction((game) => document.fullscreenElement === game, {}, game);
  await sleep(200);
  assert.ok((await game.evaluate(boardWidth)) > 600);
  await press();
  await page.waitForFunction(() => !document.fullscreenElement);
  await sleep(200);
  assert.deepEqual([(await game.evaluate(boardWidth)) <= 300, page.problems], [true, []]);
});

it('an ending comes to rest where a scroll bar takes room', chromiumOnly, async (test) => {
  const own = await puppeteer.launch({
    ...launchOptions(),
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
  test.after(() => own.close());
  const page = await newPage(own, { width: 500, height: 700 });
  const game = await show(page, `<memory-game>${CELLS}</memory-game>`);
  await game.evaluate(measure, 'over');
  const sizes = await game.evaluate(async (game) => {
    const seen = new Set();
    for (let frame = 0; frame < 40; frame++) {
      await new Promise(requestAnimationFrame);
      if (frame > 20) seen.add(`${game.offsetWidth}, ${game.offsetHeight <= 676}`);
    }
    return [...seen];
  });
  assert.deepEqual(sizes, ['484, true']);
});

it('a double click on Next turns no tile of the board that comes under it', async (test) => {
  const page = await open(test, '360x640');
  const game = await show(page, `<memory-game size="2">${CELLS}</memory-game>`);
  await game.evaluate((game) => game.flip(0));
  await (await game.$('>>> [part~=next]')).click();
  await game.$eval('>>> [part~=tile]', (tile) =>
    tile.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 })),
  );
  assert.equal(await game.evaluate(({ state }) => state.phase), 'ready');
  assert.ok(await game.$('>>> [part~=undo]'));
});

it('Undo, and an ending that has room, leave the columns as they are', async (test) => {
  const columnsOf = (game) => game.$eval('>>> [role=row]', (row) => row.children.length);
  const small = await show(
    await open(test, '320x568'),
    `<memory-game effects fullscreen>${CELLS}</memory-game>`,
  );
  await small.evaluate(measure, 'miss');
  const before = await columnsOf(small);
  await (await small.$('>>> [part~=start]')).click();
  await small.evaluate(measure, 'dealt');
  assert.equal(await columnsOf(small), before);

  const tall = await show(await open(test, '390x800'), `<memory-game>${CELLS}</memory-game>`);
  const played = await columnsOf(tall);
  await tall.evaluate(measure, 'over');
  assert.equal(await columnsOf(tall), played);
});

it('leaving fullscreen finds the page where it was', chromiumOnly, async (test) => {
  const page = await open(test, '1280x720');
  const game = await show(
    page,
    '<div style="height:1500px"></div><memory-game fullscreen></memory-game>',
  );
  await game.scrollIntoView();
  const top = await page.evaluate('scrollY');
  for (let presses = 0; presses < 2; presses++) {
    await (await game.$('>>> [part~=fullscreen]')).click();
    await sleep(500);
  }
  assert.ok(Math.abs((await page.evaluate('scrollY')) - top) < 30);
});

it('a held Enter on Next is one step', async (test) => {
  const page = await open(test, '1280x720');
  const game = await show(page, '<memory-game size="2"></memory-game>');
  await (await game.$('>>> [part~=next]')).focus();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  assert.equal(await game.evaluate(({ state }) => state.columns), 4);
});
