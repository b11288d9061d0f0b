// A game in rounds, as a pupil plays it. test/unit/player has the rules.
import { expect } from 'chai';
import sinon from 'sinon';
import { wordsIn } from '../../../src/i18n/words.ts';
import { english } from '../../../src/player/english.ts';
import { scoreOf } from '../../../src/player/formats/progress.ts';
import { browserKeeper } from '../../../src/player/keeper.ts';
import { showSession } from '../../../src/player/screen.ts';
import { Session } from '../../../src/player/session.ts';
import { listOf } from '../../support/games.js';
import { all, becomes, click, eventually } from '../../support/waiting.js';
import { clear, handoutOf, pick, ready, tilesOf, time, visit } from './support.js';

let session;

function screenOf(width, height) {
  sinon.stub(window, 'innerWidth').get(() => width);
  sinon.stub(window, 'innerHeight').get(() => height);
}

const inRounds = (count, options) =>
  handoutOf(listOf(count), { rounds: 'true', 'face-up': 'true', ...options });

const open = (handout, terms) =>
  visit(() => {
    session = new Session(handout, browserKeeper(handout), terms);
    showSession(session, wordsIn('en', english));
  });

const part = (game, name) => game.shadowRoot.querySelector(`[part~=${name}]`);
const isAt = (game, text) => becomes(() => part(game, 'round')?.textContent, text);
const pairsOn = (game) => [...new Set(tilesOf(game).map((tile) => tile >> 1))];

async function press(game, name) {
  await game.updateComplete;
  part(game, name).click();
}

/** Gives the two pairs. */
function mixUp(game, [one, other] = pairsOn(game)) {
  pick(game, one * 2, other * 2 + 1);
  return [one, other];
}

describe('a game in rounds', () => {
  beforeEach(() => screenOf(390, 800));

  it('goes through the deck with one count, finishes, and then starts anew', async () => {
    const game = await open(inRounds(20));
    const dealt = [];
    for (const number of [1, 2, 3]) {
      await isAt(game, `Round ${number} of 3`);
      expect(session.isFinished).to.equal(false);
      dealt.push(...pairsOn(game));
      clear(game);
      await isAt(game, `Round ${number} of 3`);
      if (number < 3) await press(game, 'next');
    }
    expect([new Set(dealt).size, dealt.length, session.isFinished]).to.deep.equal([20, 20, true]);
    expect(all('.count')).to.deep.equal([]);
    expect(part(game, 'ending').textContent).to.include('You have found every pair.');
    expect(part(game, 'next')).to.equal(null);
    await press(game, 'start');
    await isAt(game, 'Round 1 of 3');
    clear(game);
    expect(session.progress.found.replaceAll('0', '')).to.have.length(8);
  });

  it('brings back a mix-up from a board that was given up, and its return costs nothing', async () => {
    const game = await open(inRounds(8));
    const mixed = mixUp(game);
    game.start();
    clear(game);
    await isAt(game, 'Round 1 of 2');
    game.next();
    expect(pairsOn(game)).to.include.members(mixed).and.have.length(4);
    mixUp(game, mixed);
    clear(game);
    expect([session.isFinished, scoreOf(session.progress)]).to.deep.equal([true, 89]);
  });

  it('offers no replay of a round, and sums up all rounds at the finish', async () => {
    const game = await open(inRounds(16));
    const [hard] = mixUp(game);
    clear(game);
    await game.updateComplete;
    expect([part(game, 'start').offsetWidth, part(game, 'next').offsetWidth > 0]).to.deep.equal([
      0,
      true,
    ]);
    while (!session.isFinished) [game.next(), clear(game)];
    await game.updateComplete;
    expect(game.state.slips).to.equal(0);
    expect(part(game, 'ending').textContent).to.include('1 mix-up.');
    const { text } = game.currentPairs[hard].a;
    expect(part(game, 'recap').querySelector('.side').textContent).to.equal(text);
    [...game.shadowRoot.querySelectorAll('.actions button')].at(-1).click();
    await game.updateComplete;
    expect(part(game, 'recap').children).to.have.length(16);
    game.shadowRoot.querySelector('.list .primary').click();
    await press(game, 'practise');
    expect(pairsOn(game)).to.include(hard).and.have.length(2);
    clear(game);
    expect([session.isFinished, scoreOf(session.progress)]).to.deep.equal([true, 94]);
  });

  it('offers the beginning to whoever comes back to a later round, unless it is graded', async () => {
    const handout = inRounds(16);
    clear(await open(handout));
    expect(all('#afresh')).to.deep.equal([]);
    await open(handout, { isGraded: true });
    expect(all('#afresh')).to.deep.equal([]);
    await open(handout);
    expect(all('#afresh').map(({ textContent }) => textContent)).to.deep.equal([
      'From the beginning',
    ]);
  });

  it('takes neither practice nor Undo for a round', async () => {
    const game = await open(inRounds(20));
    const mixed = mixUp(game);
    await press(game, 'start');
    await press(game, 'undo');
    clear(game);
    game.practise();
    clear(game);
    await press(game, 'next');
    await isAt(game, 'Round 2 of 3');
    expect(pairsOn(game)).to.include.members(mixed);
  });

  it('goes on after a reload, and counts a round once in two tabs', async () => {
    const handout = inRounds(20);
    const first = await open(handout);
    const mixed = mixUp(first);
    const second = await open(handout);
    expect(second.state.tiles).to.deep.equal(first.state.tiles);
    clear(first);
    clear(second);
    second.next();
    await isAt(second, 'Round 2 of 3');
    expect(pairsOn(second)).to.include.members(mixed);
    clear(second);
    first.next();
    await isAt(first, 'Round 3 of 3');
  });

  it('opens on the next day with what was mixed up, but breaks off no board', async () => {
    const handout = inRounds(40);
    const game = await open(handout);
    const mixed = mixUp(game);
    for (let round = 0; round < 2; round++) [clear(game), game.next()];
    game.flip(0);
    sinon.stub(Date.prototype, 'toLocaleDateString').returns('2040-01-01');
    const resumed = await open(handout);
    expect(resumed.state.tiles).to.deep.equal(game.state.tiles);
    resumed.start();
    clear(resumed);
    expect(pairsOn(await open(handout))).to.include.members(mixed);
  });

  it('keeps what was found when time runs out', async () => {
    const game = await open(inRounds(16, { timer: '30' }));
    const [found] = pairsOn(game);
    pick(game, found * 2, found * 2 + 1);
    await time.tickAsync(30_000);
    await press(game, 'next');
    await isAt(game, 'Round 1 of 2');
    expect(pairsOn(game)).not.to.include(found);
    expect(part(game, 'round').style.getPropertyValue('--_share')).to.equal('6.25%');
  });

  it('shares its rounds between the two ways to play', async () => {
    const game = await open(inRounds(16, { switch: 'true' }));
    const first = pairsOn(game);
    clear(game);
    await click('#playUp');
    await isAt(await ready(game), 'Round 2 of 2');
    expect(pairsOn(game).filter((pair) => first.includes(pair))).to.deep.equal([]);
  });

  it('crowns the team with most pairs in all, and gives teams no extra round', async () => {
    const game = await open(inRounds(14, { players: '2', 'name-1': 'Owls', 'name-2': 'Bats' }));
    clear(game);
    game.next();
    mixUp(game);
    clear(game);
    await game.updateComplete;
    expect(session.isFinished).to.equal(true);
    expect(part(game, 'ending').textContent)
      .to.include('Winner: Owls!')
      .and.match(/Owls\s+8 pairs\s+Bats\s+6 pairs/);
  });

  it('is larger on a large screen, unless it is seeded or graded', async () => {
    const hidden = { 'face-up': '', persist: 'false' };
    const dealt = async (options, terms) =>
      pairsOn(await open(inRounds(30, { ...hidden, ...options }), terms));
    const same = async () => [await dealt({ seed: 'daily' }), await dealt({}, { isGraded: true })];
    const onPhone = await same();
    screenOf(1280, 720);
    expect(await same()).to.deep.equal(onPhone);
    expect([(await dealt()).length, (await dealt({ players: '2' })).length]).to.deep.equal([
      10, 15,
    ]);
  });

  it('hidden, deals no fewer than six pairs where they could not be read whole', async () => {
    const long = 'is a question that takes a good many words to ask, and more to answer '.repeat(9);
    const list = Array.from({ length: 16 }, (_, at) => `Q${at} ${long}\tA${at}`).join('\n');
    const game = await open(handoutOf(list, { rounds: 'true', persist: 'false' }));
    await eventually(() => expect(pairsOn(game)).to.have.length(6));
  });

  it('face up, deals fewer pairs where they could not be read whole, unless it is graded', async () => {
    const long = 'is a question that takes a good many words to ask, and more to answer '.repeat(3);
    const list = Array.from({ length: 16 }, (_, at) => `Q${at} ${long}\tA${at} ${long}`).join('\n');
    const handout = handoutOf(list, { rounds: 'true', 'face-up': 'true', persist: 'false' });
    screenOf(800, 420);
    const game = await open(handout);
    await eventually(() => expect(pairsOn(game)).to.have.length.below(8));
    await becomes(() => game.offsetHeight <= 420, true);
    const graded = await open(handout, { isGraded: true });
    await graded.updateComplete;
    expect(pairsOn(graded)).to.have.length(8);
  });

  it('gives way to a board that the teacher chose', async () => {
    expect(pairsOn(await open(inRounds(20, { size: '2x2' })))).to.have.length(2);
  });
});
