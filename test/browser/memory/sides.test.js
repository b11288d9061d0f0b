import { expect } from '@open-wc/testing';
import {
  ANIMALS,
  audit,
  fakeTime,
  flip,
  frames,
  gameWith,
  logged,
  mount,
  part,
} from './support.js';
import {
  placesIn,
  press,
  settled,
  statuses,
  tableOf,
  textOf,
  tiles,
  until,
  VERBS,
} from './support.js';

const sided = (attributes = 'sides') => gameWith(`seed="1" ${attributes}`, { pairs: ANIMALS });
const labels = (game) => [...game.shadowRoot.querySelectorAll('.label')].map(textOf);
const focused = (game) => tiles(game).indexOf(game.shadowRoot.activeElement);
const boxOf = (tile) => tile.parentElement.getBoundingClientRect();

async function inRoom(game, width, height) {
  game.parentElement.style.width = `${width}px`;
  game.style.setProperty('--memory-max-height', `${height}px`);
  await frames(game);
  await frames(game);
  return game;
}

describe('sides', () => {
  it('differ in colour and in pattern, on back and face', async () => {
    const game = await sided();
    await flip(game, ...placesIn(game)('Hund', 'cat'));
    const [one, other] = placesIn(game)('Hund', 'cat').map((index) => {
      const back = getComputedStyle(tiles(game)[index].querySelector('[part=back]'));
      const face = getComputedStyle(tiles(game)[index].querySelector('[part=face]'), '::before');
      return [
        back.backgroundColor,
        back.backgroundImage,
        face.backgroundColor,
        face.backgroundImage,
      ];
    });
    one.forEach((value, at) => expect(value).to.not.equal(other[at]));
    await audit(game);
  });

  it('are labelled by the value, else by the header of a table or a file', async () => {
    const table = tableOf(ANIMALS, ['Deutsch', 'Englisch']);
    expect(labels(await mount(`<memory-game sides="A, <b>">${table}</memory-game>`))).to.deep.equal(
      ['A', '<b>'],
    );
    const game = await mount(`<memory-game sides>${table}</memory-game>`);
    expect(labels(game)).to.deep.equal(['Deutsch', 'Englisch']);
    expect(tiles(game)[4].getAttribute('aria-label')).to.equal('Tile 5, Englisch, face down');
    await flip(game, 0);
    expect(textOf(part(game, 'status'))).to.equal('Now pick from: Englisch');
    await audit(game);

    game.src = URL.createObjectURL(new Blob(['No;French;English\n1;chien;dog\n2;chat;cat']));
    await until(() => labels(game).join() === 'French,English');
  });

  it('go by number where nothing names them', async () => {
    const game = await sided();
    await flip(game, 7);
    expect(tiles(game)[0].getAttribute('aria-label')).to.equal('Tile 1, Side 1, face down');
    expect(textOf(part(game, 'status'))).to.equal('Now pick from the other side.');
  });

  it('need a label each', async () => {
    const [{ message }] = logged(await sided('sides="German"'), 'game-error');
    expect(message).to.equal('sides="German" is not understood. Try "A, B".');
  });

  it('take one tile each: a second of one side costs no try, and face up moves the choice', async () => {
    const game = await sided();
    await flip(game, 0);
    expect([game.flip(1), statuses(game), game.state.score]).to.deep.equal([false, 'uddddddd', 0]);
    const open = await sided('sides face-up');
    await flip(open, 0, 1);
    expect([statuses(open), open.state.score]).to.deep.equal(['dudddddd', 0]);
  });

  for (const [width, height, dir] of [
    [760, 420, 'ltr'],
    [760, 420, 'rtl'],
    [330, 560, 'ltr'],
  ]) {
    it(`lie in two zones in ${width}×${height} (${dir}), which the arrow keys follow`, async () => {
      const pairs = [...ANIMALS, ['Kuh', 'cow']];
      const game = await inRoom(
        await gameWith(`sides="A, B" dir="${dir}"`, { pairs }),
        width,
        height,
      );
      const boxes = tiles(game).map(boxOf);
      const [a, b] = [boxes.slice(0, 5), boxes.slice(5)];
      const isApart = (low, high) =>
        [
          [a, b],
          [b, a],
        ].some(([x, y]) => x.every((one) => y.every((other) => one[high] + 10 < other[low])));
      expect(isApart('left', 'right') || isApart('top', 'bottom')).to.equal(true);
      expect(game.offsetHeight).to.be.at.most(height + 1);

      const reached = new Set([0]);
      const WAYS = {
        ArrowLeft: ['left', -1],
        ArrowRight: ['left', 1],
        ArrowUp: ['top', -1],
        ArrowDown: ['top', 1],
      };
      for (const from of reached) {
        for (const [key, [edge, sign]] of Object.entries(WAYS)) {
          tiles(game)[from].focus();
          await press(key);
          const to = focused(game);
          if (to !== from)
            expect(Math.sign(boxes[to][edge] - boxes[from][edge]), key).to.equal(sign);
          reached.add(to);
        }
      }
      expect(reached.size).to.equal(10);
    });
  }

  it('leave no trace once switched off', async () => {
    const game = await sided('sides="A, B"');
    game.sides = 'false';
    await settled(game);
    expect([
      labels(game),
      game.shadowRoot.querySelector('memory-tile[class],memory-tile[style]'),
    ]).to.deep.equal([[], null]);
    expect(tiles(game).filter((tile) => tile.tabIndex === 0)).to.have.length(1);
  });

  it('refuse two typed numbers of one side, at no cost', async () => {
    const game = await sided('sides numbered');
    part(game, 'field').value = '1 2';
    part(game, 'field').form.querySelector('button').click();
    expect(logged(game, 'game-error')[0].message).to.equal(
      'Tiles 1 and 2 are on the same side. Take one of each.',
    );
    expect(statuses(game)).to.equal('dddddddd');
  });

  it('are played by the computer, with triples too', async () => {
    const game = await gameWith('sides triples opponent="hard" seed="3"', { pairs: VERBS });
    const time = fakeTime();
    for (let turns = 0; game.state.phase !== 'over'; turns++) {
      expect(turns).to.be.below(200);
      // The person takes the first tiles that there are, and so leaves most to the computer.
      if (game.state.turn === 0) game.state.tiles.some((_, index) => game.flip(index));
      time.tick(3000);
    }
    expect(game.state.players[1].pairs).to.be.above(0);
  });
});
