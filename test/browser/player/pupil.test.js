// An assignment on a pupil's device: who plays, and what she hands in.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import sinon from 'sinon';
import { wordsIn } from '../../../src/i18n/words.ts';
import { findCodes } from '../../../src/player/formats/code.ts';
import { idsOf } from '../../../src/player/formats/ids.ts';
import { readLink } from '../../../src/player/formats/link.ts';
import { playAsPupil } from '../../../src/player/pupil/index.ts';
import { gameEnglish } from '../../../src/player/words/game.ts';
import { pupilEnglish } from '../../../src/player/words/pupil.ts';
import { Outbox } from '../../../src/relay/client/outbox.ts';
import { listOf } from '../../support/games.js';
import { all, becomes, click, eventually, fill, find, says } from '../../support/waiting.js';
import { ANIMALS, clear, handoutOf, pick, ready, tilesOf, time } from './support.js';

const words = wordsIn('en', { ...gameEnglish, ...pupilEnglish });
const assigned = (list, options) =>
  handoutOf(list, { results: 'true', 'face-up': 'true', ...options });
const stored = async (name) => (await fetch(`/test/fixtures/player/${name}`)).text();
const part = (game, name) => game.shadowRoot.querySelector(`[part~=${name}]`);
const board = async () => ready(await find('main:first-of-type memory-game'));

afterEach(() => sessionStorage.clear());

/** A new tab, above the earlier ones. */
function arrive(handout) {
  sessionStorage.clear();
  document.body.prepend(document.createElement('main'));
  playAsPupil(handout, words);
}

async function type(name) {
  await fill('[name=pupil]', name);
  await click('#go');
  return board();
}

const open = (handout, name = 'Ann') => (arrive(handout), type(name));

/** Gives what the code holds. */
async function handIn(game) {
  game.parentElement.querySelector('#handIn').click();
  const [{ result }] = findCodes((await find('dialog .code')).value);
  await click('dialog .bar button:last-child');
  await says('dialog', []);
  return result;
}

describe('a pupil', () => {
  it('gives her name first, and is told what goes to her teacher', async () => {
    arrive(assigned(ANIMALS));
    await says('.told', /your teacher gets your name/);
    await fill('[name=pupil]', ' \u200b');
    await click('#go');
    await says('[role=alert]', 'Type your name first.');
    expect(all('memory-game')).to.deep.equal([]);
  });

  it('hands in at any time what she has met, found and mixed up', async () => {
    const game = await open(assigned(listOf(20), { size: '5x4', levels: '2' }), 'Zoë <b>');
    expect((await handIn(game)).reached).to.equal('0'.repeat(20));
    const [one, , , other, ...rest] = tilesOf(game);
    pick(game, one, other, rest[0], rest[1]);
    const { name, reached, troubles } = await handIn(game);
    expect([name, troubles]).to.deep.equal(['Zoë <b>', [[one >> 1, 1, other >> 1]]]);
    expect([reached[rest[0] >> 1], [...reached].sort().join('')]).to.deep.equal([
      '2',
      '00000000001111111112',
    ]);
    game.next();
    expect((await handIn(game)).reached).to.equal(reached);
  });

  it('has her finds counted when time runs out, and the clock waits while she hands in', async () => {
    const game = await open(assigned(ANIMALS, { timer: '30' }));
    pick(game, 0, 1);
    await click('#handIn');
    await time.tickAsync(60_000);
    expect(game.state.phase).to.equal('playing');
    await click('dialog .bar button:last-child');
    await says('dialog', []);
    await time.tickAsync(60_000);
    expect([game.state.phase, (await handIn(game)).reached]).to.deep.equal(['over', '211']);
  });

  it('is led to hand in at the end, and can copy the code', async () => {
    const writeText = sinon.stub(navigator.clipboard, 'writeText').resolves();
    const game = await open(assigned(ANIMALS));
    clear(game);
    await becomes(
      () => [...game.shadowRoot.querySelectorAll('.primary')].map(({ part }) => part.value),
      ['button hand-in'],
    );
    part(game, 'hand-in').click();
    await click('#copyCode');
    await says('dialog [role=status]', /^Copied/);
    expect(writeText.args).to.deep.equal([[all('.code')[0].value]]);
  });

  it('has her errors counted once, whether a board is given up, brought back or finished in two tabs', async () => {
    const handout = assigned(ANIMALS);
    const before = await open(handout);
    pick(before, 0, 3);
    await before.updateComplete;
    part(before, 'start').click();
    await click('.who .name');
    const first = await board();
    await eventually(() => part(first, 'undo').click());
    await becomes(() => first.state.misses, 1);
    pick(first, 0, 3);
    first.start();
    pick(first, 0, 3);

    const second = await open(handout);
    expect(second.state.misses).to.equal(1);
    clear(second);
    clear(first);
    const result = await handIn(first);
    expect(result).to.deep.include({ reached: '222', troubles: [[0, 3, 1]] });
    expect(await handIn(second)).to.deep.equal(result);
  });

  it('loses neither of the mix-ups that two tabs make on one board', async () => {
    const handout = assigned(ANIMALS, { seed: '1' });
    const [first, second] = [await open(handout), await open(handout)];
    pick(first, 0, 3);
    pick(second, 0, 5);
    expect((await handIn(second)).troubles).to.deep.equal([[0, 1, 1, 2]]);
  });

  it('goes on in the link of a new edition, and back in the old one', async () => {
    const handout = assigned(ANIMALS);
    pick(await open(handout), 0, 3, 4, 5);
    const second = await open({
      ...assigned('Maus\tmouse\nKatze\tcat\nHund\tdog'),
      edition: 'cccccc',
    });
    pick(second, 2, 5);
    const troubles = [
      [2, 1, 1],
      [1, 1, 2],
    ];
    expect(await handIn(second)).to.deep.include({ edition: 'cccccc', reached: '211', troubles });
    expect((await handIn(await open(handout))).troubles).to.deep.equal([
      [0, 1, 1],
      [1, 1, 0],
    ]);
  });

  it('keeps her board through a correction, and her finish through a new pair', async () => {
    const handout = assigned(ANIMALS, { rounds: 'true' });
    pick(await open(handout), 0, 1, 2, 5);
    const was = `0${idsOf(handout)[0]}`;
    const list = ANIMALS.replace('Hund', 'der Hund');
    const game = await open({ ...assigned(list, { rounds: 'true', was }), edition: 'cccccc' });
    expect([
      game.state.tiles.filter(({ status }) => status === 'matched').length,
      game.state.misses,
    ]).to.deep.equal([2, 1]);
    pick(game, 4, 5, 2, 3);
    const result = await handIn(game);
    expect(result).to.deep.include({ reached: '222', troubles: [[1, 1, 2]] });
    expect(result.isFinished).to.equal(undefined);
    game.next();
    clear(game);

    const longer = assigned(`Eule\towl\n${list}`, { rounds: 'true', was: `1${was.slice(1)}` });
    const last = await open({ ...longer, edition: 'dddddd' });
    await says('main:first-of-type .warning', /still counts/);
    expect(await handIn(last)).to.deep.include({ reached: '0222', isFinished: true });
  });

  it('goes on from progress of version 1, which had no name', async () => {
    const { key, value } = JSON.parse(await stored('progress-1.json'));
    const nameless = JSON.stringify({ ...value, name: '' });
    localStorage.setItem(key.replace('/site/play/', location.pathname), nameless);
    arrive(readLink((await stored('link-1.txt')).trim()));
    await click('#begunHere');
    const game = await type('Ann');
    expect(game.save().game).to.deep.include({ deal: 1, picks: [0] });
    const { pupil, troubles } = value;
    const { reached, ...result } = await handIn(game);
    expect(result).to.deep.include({ name: 'Ann', pupil, troubles });
    expect(reached).not.to.include('0');
  });
});

describe('a shared tablet', () => {
  async function takeTurns() {
    const ann = await open(assigned(ANIMALS));
    pick(ann, 0, 3);
    await ann.updateComplete;
    part(ann, 'start').click();
    await says('.who .name', 'Ann');
    expect((await handIn(await type('Ben'))).troubles).to.deep.equal([]);
    await click('#notMe');
    const again = await type('ANN');
    expect(again.state.misses).to.equal(1);
    expect(await handIn(again)).to.deep.include({ name: 'Ann', troubles: [[0, 1, 1]] });
  }

  it('asks who plays at Start, and keeps each one’s game', takeTurns);

  it('does so where storage is blocked too', async () => {
    const logged = sinon.spy(console, 'error');
    sinon.stub(window, 'localStorage').get(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    await takeTurns();
    expect(logged.args).to.deep.equal([]);
  });

  it('starts again for the same pupil, who is one result', async () => {
    const game = await open(assigned(ANIMALS, { rounds: 'true' }));
    clear(game);
    const { pupil } = await handIn(game);
    part(game, 'start').click();
    await click('.who .name');
    const again = await board();
    await becomes(() => again.state.phase, 'ready');
    expect(await handIn(again)).to.deep.include({ pupil, reached: '222' });
  });

  it('offers her name in the next assignment, and lets her correct it', async () => {
    await open(assigned(ANIMALS), 'Anm');
    arrive({ ...assigned(ANIMALS), mark: 'cccccc' });
    await click('.who .name');
    pick(await board(), 0);
    const before = await handIn(await board());
    await click('#notMe');
    await click('#rename');
    await says('#renameHint', /only if you are .Anm/);
    const after = await handIn(await type('Ann'));
    expect([after.name, after.pupil]).to.deep.equal(['Ann', before.pupil]);
    expect(after.step).to.be.above(before.step);
  });

  it('asks again after it has lain still', async () => {
    await open(assigned(ANIMALS));
    const later = Date.now() + 16 * 60_000;
    const now = sinon.stub(Date, 'now').returns(later);
    document.dispatchEvent(new Event('visibilitychange'));
    now.restore();
    await find('.who');
  });
});

describe('a pupil with switches', () => {
  beforeEach(() => void sinon.stub(Event.prototype, 'timeStamp').get(() => time.now));

  /** Each press comes well after the last, which would else be a bounce. */
  async function press(...keys) {
    for (const key of keys) {
      time.tick(200);
      await sendKeys({ press: key });
    }
  }
  const focused = () => document.activeElement.textContent.trim();

  async function afterTwoOthers(scan) {
    const handout = assigned(ANIMALS, { scan });
    for (const name of ['Ann', 'Ben']) pick(await open(handout, name), 0, 3);
    for (const main of all('main')) main.remove();
    arrive(handout);
    await find('.who .name');
    return all('.who .name').map(({ textContent }) => textContent);
  }

  it('picks her name with one, and a first press picks nobody', async () => {
    const [first, second] = await afterTwoOthers('1');
    await press('Enter');
    expect(focused()).to.equal(first);
    time.tick(1000);
    expect(focused()).to.equal(second);
    await press(' ');
    await says('#notMe', new RegExp(second));
  });

  it('picks it with two, and leaves the keys to whoever types a name', async () => {
    const [first, second] = await afterTwoOthers('step');
    await press(' ', ' ');
    expect(focused()).to.equal(second);
    await press(' ');
    expect(focused()).to.equal(first);
    await press('Tab', 'Tab', 'C', ' ', 'y', 'Enter');
    await says('#notMe', /C y/);
  });

  it('hands in from within the game, closes that, and is asked who plays at Start', async () => {
    const game = await open(assigned(ANIMALS, { scan: 'step' }));
    pick(game, 0, 3);
    async function reach(selector) {
      const lit = () => game.shadowRoot.querySelector(`${selector}[data-scan]`);
      for (let moves = 0; moves < 20 && !lit(); moves++) await press(' ');
      expect(lit()).not.to.equal(null);
      await press('Enter');
    }
    await find('main .bar');
    await becomes(() => !!game.shadowRoot.querySelector('.scan-help'), true);
    await reach('#handIn');
    expect(findCodes((await find('dialog .code')).value)[0].result.name).to.equal('Ann');
    await press(' ', ' ');
    expect(focused()).to.equal('Close');
    await press('Enter');
    await says('dialog', []);
    await reach('[part~=start]');
    await says('.who .name', 'Ann');
  });
});

it('an outbox of version 1 is sent, and then removed', async () => {
  const { key, value } = JSON.parse(await stored('outbox-1.json'));
  localStorage.setItem(key, JSON.stringify(value));
  const sent = sinon.stub(window, 'fetch').resolves(new Response('{"n":1}'));
  new Outbox(new URL('/relay/', location.href));
  await becomes(() => localStorage.getItem(key), null);
  const [[address, { body }]] = sent.args;
  expect(address.pathname).to.equal(`/relay/${value.room}/log/${value.id}`);
  expect(btoa(String.fromCharCode(...body))).to.equal(value.body);
});
