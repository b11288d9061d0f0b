import { expect } from '@open-wc/testing';
import { audit, click, finish, flip, frames, logged, mount, part, press } from './support.js';
import { statuses, tiles } from './support.js';

const SLOTTED = `
  <div slot="ending">Well done. <ul><li>Homework<li><img alt="Medal" src="data:,"></ul><button>Again</button></div>
  <button slot="controls">Help</button>`;

const withSlots = (children = '', attributes = '') =>
  mount(`<memory-game size="2" ${attributes}>${children}${SLOTTED}</memory-game>`);
const isWithin = (inner, outer) => {
  const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
  return a.width > 0 && a.top >= b.top && a.bottom <= b.bottom && a.left >= b.left;
};

describe('the slots', () => {
  it('show controls beside the buttons, and the ending only at the end', async () => {
    const game = await withSlots();
    const [ending, help] = game.children;
    expect(isWithin(help, part(game, 'panel'))).to.equal(true);
    expect(ending.offsetWidth).to.equal(0);
    await finish(game);
    expect(isWithin(ending, part(game, 'ending'))).to.equal(true);
    await audit(game);
  });

  it('show in a contest too', async () => {
    const game = await withSlots('', 'players="2"');
    await finish(game);
    expect(isWithin(game.children[0], part(game, 'ending'))).to.equal(true);
  });

  it('are no part of the deck', async () => {
    expect((await withSlots()).currentPairs).to.have.length(36);
    expect((await withSlots('<ul><li>a<li>b</ul>')).currentPairs).to.have.length(2);
  });

  it('can change in mid-game, and a child that gains a slot leaves the deck', async () => {
    const game = await withSlots('<ul><li>a<li>b</ul><ul><li>c</ul>');
    const pairs = game.currentPairs;
    await flip(game, 0);
    game.querySelector('[slot=ending] li').textContent = 'None today';
    await frames(game);
    expect(game.currentPairs).to.equal(pairs);
    expect([statuses(game), logged(game, 'deal').length]).to.deep.equal(['uddd', 1]);
    game.children[1].slot = 'ending';
    await frames(game);
    expect(game.currentPairs).to.have.length(2);
  });

  it("give the focus to the board when the author's button ends the ending", async () => {
    const game = await withSlots();
    const again = game.querySelector('[slot=ending] button');
    again.addEventListener('click', () => game.start());
    await finish(game);
    again.focus();
    await press('Enter');
    await frames(game);
    expect(game.shadowRoot.activeElement).to.equal(tiles(game)[0]);
  });

  it("leave the focus on the author's control", async () => {
    const game = await withSlots();
    const help = game.children[1];
    help.addEventListener('click', () => game.start());
    await click(help);
    help.focus();
    await flip(game, 0);
    expect(document.activeElement).to.equal(help);
  });
});
