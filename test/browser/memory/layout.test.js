import { expect } from '@open-wc/testing';
import {
  click,
  finish,
  flip,
  frames,
  gameWith,
  layoutOf,
  part,
  textOf,
  tiles,
  words,
} from './support.js';

const boxes = (game) => tiles(game).map((tile) => tile.getBoundingClientRect());
const columnsOf = (game) => new Set(boxes(game).map(({ x }) => Math.round(x))).size;
const firstRow = (game) => game.shadowRoot.querySelector('[role=row]').children.length;

function expectTidy(game) {
  const host = game.getBoundingClientRect();
  boxes(game).forEach((box, index, all) => {
    const before = all[index - 1];
    expect(box.width).to.be.at.least(39.95);
    expect(box.right).to.be.at.most(host.right + 0.5);
    if (before)
      expect(box.left > before.right || box.top > before.bottom, `tile ${index} follows`).to.equal(
        true,
      );
  });
  expect(firstRow(game)).to.equal(columnsOf(game));
}

async function resize(game, width) {
  game.parentElement.style.width = `${width}px`;
  await frames(game);
}

describe('the layout', () => {
  it('refits from 900 to 320 and back, and after being hidden', async () => {
    const game = await gameWith('size="10x4" hidden style="--memory-gap: 6px"');
    await frames(game);
    game.hidden = false;
    await flip(game, 12);
    for (const [width, columns] of [
      [900, 10],
      [320, 7],
      [900, 10],
    ]) {
      await resize(game, width);
      expect(columnsOf(game)).to.equal(columns);
      expectTidy(game);
      expect(tiles(game).findIndex((tile) => tile.part.contains('up'))).to.equal(12);
    }
  });

  it('lays 24 cards in a row, and wraps them only where there is no room', async () => {
    const game = await gameWith('deck="cards" size="24x1" style="--memory-gap: 5px"');
    for (const [width, columns] of [
      [1080, 24],
      [360, 8],
    ]) {
      await resize(game, width);
      expect(columnsOf(game)).to.equal(columns);
      expectTidy(game);
    }
  });

  it('keeps 200 tiles at 40 px', async () => {
    const game = await gameWith('size="20x10"', { pairs: words(100) });
    await resize(game, 1000);
    expect(columnsOf(game)).to.equal(20);
    expectTidy(game);
  });

  it('fits --memory-max-height, to the end of the game', async () => {
    const game = await gameWith('numbered players="2" style="--memory-max-height: 560px"');
    await resize(game, 900);
    expect(game.offsetHeight).to.be.within(530, 560);
    await finish(game);
    expect(game.offsetHeight).to.be.at.most(560);
  });

  it('has a size inside a box that shrinks to fit', async () => {
    const game = await gameWith('size="4" style="--memory-max-height: 500px"');
    game.parentElement.style.cssText = 'display: inline-block';
    await frames(game);
    expect(boxes(game)[0].width).to.be.above(70);
  });

  it('takes a theme, with text that stays readable on it', async () => {
    const theme =
      '--memory-accent: yellow; --memory-face: navy; --memory-radius: 3px; --memory-back: red';
    const game = await gameWith(`style="${theme}; font-family: monospace"`, { pairs: ['a'] });
    const style = (name) => getComputedStyle(part(game, name));
    expect(['start', 'face', 'back'].map((name) => style(name).backgroundColor)).to.deep.equal([
      'rgb(255, 255, 0)',
      'rgb(0, 0, 128)',
      'rgb(255, 0, 0)',
    ]);
    expect([style('start').color, style('face').color]).to.deep.equal([
      'lch(0 0 0)',
      'lch(100 0 0)',
    ]);
    expect([style('back').borderTopLeftRadius, style('start').fontFamily]).to.deep.equal([
      '3px',
      'monospace',
    ]);
  });

  it('never shows a side of a tile mirrored, or both at once', async () => {
    const game = await gameWith('size="2"');
    await frames(game);
    await flip(game, 0);
    const sides = ['back', 'face'].map((name) => getComputedStyle(part(game, name)));
    const animations = game.shadowRoot.getAnimations();
    expect(animations).not.to.be.empty;
    animations.forEach((animation) => animation.pause());
    for (let time = 5; time < 300; time += 10) {
      animations.forEach((animation) => (animation.currentTime = time));
      const shown = sides.filter(({ visibility }) => visibility === 'visible');
      expect(shown, `${time} ms`).to.have.length(1);
      expect(new DOMMatrix(shown[0].transform).m11).to.be.at.least(0);
    }
  });
});

describe('text', () => {
  const LONG = 'The process by which green plants make sugar from light, air and water. '
    .repeat(3)
    .trim();

  it('is shown as typed, whole and at 12 px or more, at 320 px', async () => {
    const pairs = [
      'a < b & c',
      'Wohltätigkeitsorganisation',
      '<img src=x>',
      '光合成と呼吸',
      ...words(4),
    ];
    const game = await gameWith('size="4"', { pairs });
    await resize(game, 320);
    await finish(game);
    await frames(game);
    const texts = tiles(game).map((tile) => tile.querySelector('[part=face] > *'));
    expect([...new Set(texts.map(textOf))]).to.have.members(pairs);
    for (const text of texts) {
      expect(parseFloat(getComputedStyle(text).fontSize)).to.be.at.least(12);
      expect(text.scrollWidth, textOf(text)).to.be.at.most(text.clientWidth);
      expect(text.scrollHeight, textOf(text)).to.be.at.most(text.clientHeight + 2);
    }
  });

  it('is as large for a flag or a family as for any emoji', async () => {
    const game = await gameWith('', { pairs: ['🐶', '🇫🇷', '👨‍👩‍👧', '👍🏽'] });
    await finish(game);
    const sizes = tiles(game).map((tile) =>
      Math.round(parseFloat(getComputedStyle(tile.querySelector('.text')).fontSize)),
    );
    expect(new Set(sizes).size).to.equal(1);
  });

  it("stays readable and in its box under a page's own rules", async () => {
    const game = await gameWith('style="font-size: 0; white-space: nowrap"', {
      pairs: [{ a: 'a', note: LONG }],
    });
    await finish(game);
    expect(game.scrollWidth).to.equal(400);
    expect(getComputedStyle(part(game, 'note')).fontSize).to.equal('14px');
  });

  it('that cannot fit is shown under the board while its tile is up, or picked when found', async () => {
    const game = await gameWith('size="4" seed="1"', { pairs: [LONG, ...words(7)] });
    const texts = (await layoutOf(game)).map(({ text }) => text);
    await flip(game, texts.indexOf(LONG));
    await frames(game);
    expect(textOf(part(game, 'note'))).to.equal(LONG);
    await flip(game, texts.lastIndexOf(LONG), texts.indexOf('word0'));
    expect(part(game, 'note')).to.equal(null);
    await click(tiles(game)[texts.indexOf(LONG)]);
    expect(textOf(part(game, 'note'))).to.equal(LONG);
  });
});
