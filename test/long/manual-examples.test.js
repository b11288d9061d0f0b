// Plays every example of the manual to its end, under the relay's security headers.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { expectAccessible, openManual, pagesIn } from '../support/manual.js';
import { chromiumOnly, clearBoard, findGame } from '../support/pages.js';
import { painted } from '../support/tab.js';

const page = await openManual();

const textOf = (selector) => page.$eval(selector, ({ textContent }) => textContent.trim());

async function dealt(game) {
  await page.waitForFunction(({ state }) => state.phase !== 'loading', {}, game);
  await painted(page);
  assert.equal(await game.evaluate(({ state }) => state.phase), 'ready');
}

/** The places of the tiles, with each pair's side by side. */
const placesOf = (game) =>
  game.evaluate((game) => {
    const { tiles } = game.save().game;
    return tiles.toSorted((one, other) => one - other).map((tile) => tiles.indexOf(tile));
  });

async function playMemory(game) {
  if (await game.evaluate(({ study }) => study)) await (await game.$('>>> .primary')).click();
  const [first, ...others] = await placesOf(game);
  await (await game.$$('>>> [part~=tile]'))[first].click();
  await game.evaluate((game, places) => places.forEach((place) => game.flip(place)), others);
  assert.equal(await game.evaluate(({ state }) => state.phase), 'over');
}

async function playDice(game) {
  const phase = await game.evaluate((game) => {
    game.play(1, 'over');
    game.cashOut();
    return game.state.phase;
  });
  assert.equal(phase, 'over');
}

describe('plays', chromiumOnly, () => {
  for (const name of pagesIn('docs/examples'))
    it(name, async () => {
      await page.open(`examples/${name}`, { width: 420, height: 480 });
      await page.waitForSelector('memory-game, under-over-seven');
      const games = await page.$$('memory-game');
      for (const game of games) await dealt(game);
      await expectAccessible(page);
      for (const game of games) await playMemory(game);
      for (const game of await page.$$('under-over-seven')) await playDice(game);
      await painted(page);
      // A machine for tests may have no voices.
      const problems = page.problems.filter((problem) => !/no voice/i.test(problem));
      assert.deepEqual(problems, []);
    });
});

describe('does what its page says', chromiumOnly, () => {
  async function start(name) {
    await page.open(`examples/${name}.html`);
    const game = await findGame(page);
    await dealt(game);
    return game;
  }

  const miss = async (game) => {
    const [one, , other] = await placesOf(game);
    await game.evaluate((game, places) => places.forEach((at) => game.flip(at)), [one, other]);
  };

  it('the first game shows its result', async () => {
    await clearBoard(await start('first-game-3'));
    assert.equal(await textOf('#result'), 'You took 4 tries.');
  });

  it('a score panel follows the game', async () => {
    const game = await start('score-panel-1');
    const figures = async () => [await textOf('#pairs'), await textOf('#tries')];
    assert.deepEqual(await figures(), ['0/6', '0']);
    await miss(game);
    await clearBoard(game);
    assert.deepEqual(await figures(), ['6/6', '7']);
  });

  it("the teams' panel follows the turn, and its button deals anew", async () => {
    await miss(await start('score-panel-2'));
    assert.equal(await textOf('#turn'), 'Foxes to play');
    await page.click('#rematch');
    assert.equal(await textOf('#turn'), 'Owls to play');
  });

  it('a feature pauses the game twice, and no more', async () => {
    const game = await start('own-feature-2');
    await game.evaluate((game) => game.flip(0));
    for (const label of ['Pause (2)', 'Go on', 'Pause (1)', 'Go on']) {
      await painted(page);
      assert.equal(await textOf('memory-game >>> .break'), label);
      assert.equal(await game.evaluate(({ state }) => state.paused), label === 'Go on');
      await page.click('memory-game >>> .break');
    }
    await painted(page);
    assert.equal(await game.$('>>> .break'), null);
  });

  it('a script lists the words that were mixed up', async () => {
    await clearBoard(await start('learning-5'), [['Katze', 'Mond']]);
    assert.equal(await textOf('#hard'), 'Katze, taken for Mond');
  });
});
