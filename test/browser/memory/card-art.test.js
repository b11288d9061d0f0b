import { expect, fixture } from '@open-wc/testing';
import { draw } from '../../../src/art/cards/index.ts';

const SUITS = [...'♠♥♦♣'];
const NUMBERS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const CARDS = SUITS.flatMap((suit) => [...NUMBERS, ...'JQKA'].map((rank) => rank + suit));

/** A card on the page, 200 by 280 pixels, with each drawn shape's box measured from its middle. */
async function show(card) {
  const holder = await fixture('<div style="width: 200px"></div>');
  const svg = holder.appendChild(draw(card));
  const { x, y, width, height } = svg.getBoundingClientRect();
  expect([width, height]).to.deep.equal([200, 280]);
  const [ground, ...shapes] = [...svg.querySelectorAll('path, circle')].map((element) => {
    const box = element.getBoundingClientRect();
    return {
      element,
      x: box.x + box.width / 2 - x - 100,
      y: box.y + box.height / 2 - y - 140,
      width: box.width,
      height: box.height,
    };
  });
  return { ground, shapes };
}

/** The shapes between the two indices. */
const pipsOf = async (card) => (await show(card)).shapes.filter(({ x }) => Math.abs(x) < 55);

describe('the playing cards', () => {
  it('are 52 different drawings', () => {
    expect(new Set(CARDS.map((card) => draw(card).outerHTML)).size).to.equal(52);
  });

  it('show as many pips as their number, the lower ones upside down', async () => {
    for (const suit of SUITS) {
      for (const number of NUMBERS) {
        const pips = await pipsOf(number + suit);
        const places = new Set(pips.map(({ x, y }) => `${x} ${y}`));
        expect([pips.length, places.size], number + suit).to.deep.equal([number, number]);
        for (const { element, y } of pips) {
          expect(element.getCTM().d < 0, number + suit).to.equal(y > 10);
        }
      }
    }
  });

  it('cover the box in white and draw nothing outside it', async () => {
    for (const card of CARDS) {
      const { ground, shapes } = await show(card);
      expect(ground, card).to.include({ x: 0, y: 0, width: 200, height: 280 });
      expect(getComputedStyle(ground.element).fill).to.equal('rgb(255, 255, 255)');
      for (const { x, y, width, height } of shapes) {
        expect(Math.abs(x) + width / 2, card).to.be.below(100);
        expect(Math.abs(y) + height / 2, card).to.be.below(140);
      }
    }
  });

  it('have inks with a contrast of 4.5:1 on white', async () => {
    for (const suit of SUITS) {
      const [{ element }] = await pipsOf(`2${suit}`);
      const [red, green, blue] = getComputedStyle(element)
        .fill.match(/\d+/g)
        .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
      const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
      expect(1.05 / (luminance + 0.05), suit).to.be.at.least(4.5);
    }
  });

  it('need no styles, ids or fonts', () => {
    for (const card of CARDS) {
      expect(draw(card).outerHTML, card).not.to.match(/ (style|id)=|<(style|use|text)/);
    }
  });
});
