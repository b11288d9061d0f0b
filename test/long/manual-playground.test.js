import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { copyFrom, expectAccessible, openManual } from '../support/manual.js';
import { chromiumOnly, clearBoard, findGame, root, waitForText } from '../support/pages.js';
import { painted } from '../support/tab.js';

const manifest = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
const { attributes, cssProperties } = manifest.modules[0].declarations[0];

const page = await openManual();

async function open() {
  await page.open('index.html');
  await page.evaluate(() => sessionStorage.clear());
  await page.open('playground.html');
  for (const summary of await page.$$('details:not([open]) summary')) await summary.click();
}

const chooseDeck = async (at) => (await page.$$('[name=deck]'))[at].click();

async function fill(selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (field) => field.select());
  await page.keyboard.type(text);
  await page.keyboard.press('Tab');
}

/** No key or click reaches a browser's own colour picker. */
const pickColour = (selector, value) =>
  page.$eval(
    selector,
    (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input')),
    value,
  );

/** What the game is dealt, how it looks, and how it ends. */
async function play() {
  const game = await findGame(page);
  await painted(page);
  const before = await game.evaluate((game) => {
    const styleOf = (part) => getComputedStyle(game.shadowRoot.querySelector(`[part~=${part}]`));
    return JSON.stringify({
      pairs: game.currentPairs,
      record: game.save(),
      heading: game.shadowRoot.querySelector('[part=heading]').textContent,
      colour: styleOf('back').backgroundColor,
      corners: styleOf('back').borderRadius,
    });
  });
  await clearBoard(game);
  const after = await game.evaluate(({ state: { phase, players } }) => ({ phase, players }));
  assert.equal(after.phase, 'over');
  return { ...JSON.parse(before), ...after };
}

async function expectSameWhenPasted() {
  const markup = await copyFrom(page, '.markup');
  const here = await play();
  assert.deepEqual(page.problems, []);
  await page.show(markup);
  assert.deepEqual(await play(), here);
  assert.deepEqual(page.problems, []);
  return here;
}

describe('the playground', chromiumOnly, () => {
  it("offers the manifest's options and styles, but for those of a file", async () => {
    await open();
    const offered = await page.$$eval('.setting label', (all) => all.map((each) => each.innerText));
    const all = [...attributes, ...cssProperties].map(({ name }) => name);
    assert.deepEqual(
      all.filter((name) => !offered.includes(name)),
      ['deck', 'src', 'sheet', 'encoding'],
    );
  });

  for (const [at, pairs] of [36, 52, 6, 6, 4, 4].entries())
    it(`deck ${at + 1} plays the same when it is pasted into a blank page`, async () => {
      await open();
      await chooseDeck(at);
      await fill('#set-seed', 'same');
      await fill('#set---memory-radius', '3px');
      assert.equal((await expectSameWhenPasted()).pairs.length, pairs);
    });

  it('so do options, colours and a list of your own, whose text stays text', async () => {
    await open();
    await chooseDeck(2);
    await fill('textarea', '<b>bold</b> | "R&amp;D"\nTür | door');
    await page.click('#set-sides');
    await fill('[aria-label="Value of sides"]', 'Left, Right');
    await page.select('#set-opponent', 'hard');
    await fill('#set-heading', 'A "quoted" <title>');
    await fill('#set-seed', 'same');
    await fill('#set---memory-radius', '0px');
    await pickColour('#set---memory-accent', '#aa0044');
    await expectAccessible(page);
    const { pairs, heading, colour, players } = await expectSameWhenPasted();
    assert.deepEqual([pairs[0].a.text, pairs[0].b.text], ['<b>bold</b>', '"R&amp;D"']);
    assert.deepEqual([heading, colour], ['A "quoted" <title>', 'rgb(170, 0, 68)']);
    assert.equal(players.length, 2);
  });

  it('takes dashes and tabs, applies them with no Tab, and has them after a reload', async () => {
    await open();
    await chooseDeck(2);
    await fill('#set-heading', 'Mine');
    await page.focus('textarea');
    await page.$eval('textarea', (field) => field.select());
    await page.keyboard.sendCharacter('Hund - dog\n3 - 1\t2');
    const rows = '<tr><td>Hund</td><td>dog</td></tr>';
    await waitForText(page, '.markup', rows);
    await page.reload();
    for (const text of [rows, '<td>3 - 1</td><td>2</td>', 'heading="Mine"'])
      await waitForText(page, '.markup', text);
  });

  it('logs events, keeps the game for a colour, names a bad value, and resets', async () => {
    await open();
    const game = await findGame(page);
    await (await game.$('>>> [part~=tile]')).click();
    await waitForText(page, '.events li:first-child', 'flip');
    await pickColour('#set---memory-face', '#eeeeff');
    await waitForText(page, '.markup', '--memory-face: #eeeeff');
    assert.ok(await game.evaluate((game) => game.isConnected && game.state.phase === 'playing'));

    await fill('#set-size', 'huge');
    await waitForText(page, '.events li:first-child', 'badOption');
    await page.click('.reset');
    await findGame(page);
    assert.match(await page.$eval('.markup code', (code) => code.innerText), /\n<memory-game><\//);
    assert.equal(await page.$eval('#set-size', ({ value }) => value), '');
  });
});
