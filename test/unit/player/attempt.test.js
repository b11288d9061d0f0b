// What reaches the server of a learning system that has Moodle's rules.
import { afterEach, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { Scorm12API } from 'scorm-again/scorm12';
import sinon from 'sinon';
import { wordsIn } from '../../../src/i18n/words.ts';
import { downloadEnglish as english } from '../../../src/player/words/download.ts';
import { pack } from '../../../src/player/formats/packing.ts';
import {
  countFound,
  newProgress,
  withBoard,
  withNewPass,
} from '../../../src/player/formats/progress.ts';
import { Attempt } from '../../../src/player/scorm/attempt.ts';
import { connect, reportOf } from '../../support/scorm.js';
import { stopTime } from '../../support/time.js';

let time, storage;
const provide = (name, value) =>
  Object.defineProperty(globalThis, name, { value, configurable: true });

beforeEach(() => {
  time = stopTime(sinon);
  storage = Object.create({
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => void delete storage[key],
  });
  provide('localStorage', storage);
  provide('location', { href: 'index.html' });
  provide('navigator', { onLine: true });
});
afterEach(() => time.restore());

const deckOf = (...rows) => ({
  edition: rows.join(),
  options: {},
  pairs: rows.map(([a, b]) => ({ a: { text: a }, b: { text: b } })),
});
const rowsOf = (count) =>
  Array.from({ length: count }, (_, at) => [`word ${at + 1}`, `Wort ${at + 1}`]);
const gameOf = (count) => ({ ...deckOf(...rowsOf(count)), edition: 'abcdef' });

/** Lets the answers come in. */
const settle = (milliseconds = 0) => time.tickAsync(milliseconds);

let boards = 0;

async function launch(cmi = {}, game = gameOf(3)) {
  const host = { navigator: { sendBeacon: () => true } };
  const system = connect(new Scorm12API({ logLevel: 5 }), cmi, host);
  provide('fetch', async () => {
    if (system.isOffline) throw new TypeError('Failed to fetch');
    return { status: 200 };
  });
  host.API.LMSInitialize('');
  const attempt = new Attempt(host, game, wordsIn('en', english));
  await settle();
  const report = () => reportOf(system);
  return {
    attempt,
    host,
    system,
    report,
    column: (field) => report().interactions.map((row) => row[field]),
    leave: () => (attempt.finish(), report()),
    playOn: () => attempt.write(withNewPass(attempt.read())),
    /** Plays a board of the pairs from `start` up to `end`. `mixed` has what each was taken for. */
    play({ start = 0, end = game.pairs.length, slips = 0, mixed = {}, isCleared = true } = {}) {
      const results = Array.from({ length: end - start }, (_, at) => {
        const confusedWith = mixed[start + at];
        const errors = confusedWith ? confusedWith.length || 1 : 0;
        return { pair: start + at, errors, confusedWith: confusedWith ?? [] };
      });
      const board = { id: `${start}/${boards++}`, isCleared, slips, results };
      attempt.write(withBoard(attempt.read() ?? newProgress(game), board));
    },
  };
}

describe('an attempt', () => {
  it('has a score that slips lower, sent at once, and reports its time at the end', async () => {
    const { attempt, play, report } = await launch();
    play({ slips: 4 });
    const { score, lesson_status, calls } = report();
    expect(score).to.include({ raw: '43', min: '0', max: '100' });
    expect([lesson_status, calls.at(-1)]).to.deep.equal(['completed', 'Commit']);

    await settle(3_725_000);
    attempt.finish();
    attempt.finish();
    expect(report()).to.deep.include({ session_time: '01:02:05', exit: '', errors: [] });
    expect(report().calls.filter((name) => name === 'Finish')).to.have.length(1);
  });

  it('counts each pair once, however often it was dealt', async () => {
    const { play, report } = await launch({}, gameOf(30));
    play({ end: 8, slips: 7 });
    for (let again = 0; again < 5; again++) play({ end: 8 });
    play({ start: 8, end: 26 });
    play({ start: 12 });
    expect(report().score.raw).to.equal('81');
  });

  it('that is left is incomplete, and has no score', async () => {
    const { play, leave, report } = await launch();
    play({ slips: 1, isCleared: false });
    expect(leave()).to.deep.include({ lesson_status: 'incomplete', exit: 'suspend', errors: [] });
    expect(report().score.raw).to.equal('');
  });

  for (const [title, lesson_mode, lesson_status, raw] of [
    ['that is worse takes nothing from an earlier one', 'normal', 'passed', '90'],
    ['under review records nothing', 'review', 'incomplete', '1'],
    ['that Moodle reopens when it is finished keeps its score', undefined, 'completed', '40'],
  ]) {
    it(title, async () => {
      const core = { ...(lesson_mode && { lesson_mode }), lesson_status, score: { raw } };
      const { attempt, play, leave, report } = await launch({ core });
      play({ slips: 1 });
      expect(attempt.counts).to.equal(lesson_mode === 'normal');
      expect(leave()).to.deep.include({ lesson_status, errors: [] });
      expect(report().score.raw).to.equal(raw);
    });
  }

  it('can still be played by a pupil who has previewed it in Moodle', async () => {
    const preview = await launch({ core: { lesson_mode: 'browse' } });
    preview.play();
    const { lesson_status, score, suspend_data, interactions, next } = preview.leave();
    expect([lesson_status, score.raw, suspend_data]).to.deep.equal(['browsed', '', '']);
    expect([interactions, Object.keys(storage)]).to.deep.equal([[], []]);

    const { play, leave, report } = await launch(next);
    expect(report().lesson_status).to.equal('incomplete');
    play();
    expect([leave().lesson_status, report().score.raw]).to.deep.equal(['completed', '100']);
  });

  it('is complete only when all 30 pairs are found, over several visits', async () => {
    const first = await launch({}, gameOf(30));
    first.play({ end: 8, slips: 1, mixed: { 2: [5] } });
    const before = first.leave();
    expect(before).to.deep.include({ lesson_status: 'incomplete', exit: 'suspend', errors: [] });
    expect(before.score.raw).to.equal('');

    const { play, report } = await launch(before.next, gameOf(30));
    play({ start: 8, end: 26 });
    expect(report().lesson_status).to.equal('incomplete');
    play({ start: 12 });
    expect(report()).to.deep.include({ lesson_status: 'completed', errors: [] });
    expect([report().score.raw, report().interactions.length]).to.deep.equal(['97', 30]);
  });

  it('sends a run of moves as one', async () => {
    const { play, report } = await launch();
    const commits = () => report().calls.filter((name) => name === 'Commit').length;
    play({ isCleared: false });
    play({ isCleared: false });
    expect(commits()).to.equal(1);
    await settle(3000);
    expect(commits()).to.equal(2);
  });
});

describe('the teacher’s report', () => {
  const FOOD = [
    ['Hund', 'dog'],
    ['Käse', 'cheese'],
    ['Straße', 'street'],
    ['猫', 'cat'],
  ];

  it('has a row for each pair, in the deck’s order, whose response explains itself', async () => {
    const { play, column, report } = await launch({}, deckOf(...FOOD));
    play({ start: 2, end: 3 });
    play({ end: 2, mixed: { 0: [1], 1: [] } });
    expect(column('student_response')).to.deep.equal([
      '✗ Hund – dog: mixed up with Käse – cheese',
      '✗ Käse – cheese: missed, though its match had been seen',
      '✓ Straße – street',
      '猫 – cat: not found yet',
    ]);
    expect(column('result')).to.deep.equal(['wrong', 'wrong', 'correct', 'neutral']);
    expect(report().errors).to.deep.equal([]);

    const turned = await launch({}, deckOf(...FOOD.toReversed()));
    expect(turned.column('id')).to.deep.equal(column('id').toReversed());
    expect(new Set(column('id')).size).to.equal(4);
    for (const id of column('id')) expect(id).to.match(/^pair-[\dA-Z]{6}$/);
  });

  it('says wrong for a pair that was mixed up on any board that dealt it', async () => {
    const { play, column } = await launch({}, gameOf(30));
    play({ end: 8, mixed: { 1: [0] } });
    play({ start: 8, end: 26 });
    play({ mixed: { 12: [29] } });
    const wrong = column('result').flatMap((result, at) => (result === 'wrong' ? at : []));
    expect(wrong).to.deep.equal([1, 12]);
  });

  it('gains no column and forgets nothing when a pupil plays again', async () => {
    const { play, playOn, column, report } = await launch();
    play({ slips: 1, mixed: { 0: [1] } });
    for (const [slips, best] of [
      [0, '100'],
      [3, '100'],
    ]) {
      playOn();
      play({ end: 1, slips });
      expect(column('result')).to.deep.equal(['wrong', 'correct', 'correct']);
      play({ start: 1 });
      expect(report().score.raw).to.equal(best);
    }
  });

  it('cuts long faces between their characters, and still says what happened', async () => {
    const rows = rowsOf(9).map(([a]) => [`${a}${'🐭'.repeat(99)}`, `${a}.${'🐭'.repeat(99)}`]);
    const { play, column, report } = await launch({}, deckOf(...rows));
    play({ mixed: { 0: [1, 2, 3, 4] } });
    expect(column('student_response')[0]).to.match(/^✗ word 1🐭+… – .*: mixed up with word 2.*…$/u);
    expect(report()).to.deep.include({ lesson_status: 'completed', errors: [] });
  });

  it('keeps each result of 400 pairs, from a deck with more than suspend data has room for', async () => {
    const game = gameOf(2000);
    const mixed = Array.from(game.pairs, (_, at) => (at % 3 ? [(at * 7919) % 2000] : undefined));
    const first = await launch({}, game);
    first.play({ end: 1900, mixed });
    const { column, report } = await launch(first.leave().next, game);
    const results = mixed.slice(0, 400).map((others) => (others ? 'wrong' : 'correct'));
    expect([column('result'), report().errors]).to.deep.equal([results, []]);
  });
});

describe('a score', () => {
  /** What the server has after the same play with no failure, but for the random suspend data. */
  async function expectWhole(report) {
    const { lesson_status, score, exit, interactions, errors, next } = report();
    const straight = await launch();
    straight.play({ slips: 1, mixed: { 0: [1] } });
    expect(straight.report()).to.deep.include({ lesson_status, score, exit, interactions, errors });
    const again = await launch({ ...next, core: { lesson_mode: 'normal' } });
    expect(countFound(again.attempt.read())).to.equal(3);
  }

  it('is not called sent until the server has been heard from', async () => {
    const { attempt, play } = await launch();
    play();
    expect([attempt.isScoreSent, attempt.hasFailed]).to.deep.equal([false, false]);
    await settle();
    expect(attempt.isScoreSent).to.equal(true);
  });

  for (const [title, fail] of Object.entries({
    'is lost while Moodle answers "true"': ({ system }, isOn) => (system.isOffline = isOn),
    'is lost though the package’s own page can be reached': ({ system }, isOn) => {
      system.isOffline = isOn;
      provide('fetch', async () => ({ status: 200 }));
    },
    'is lost in another system that answers "true"': ({ system, host }, isOn) => {
      system.isOffline = isOn;
      delete host.mod_scorm_useBeaconAPI;
    },
    'meets an error of the server': ({ system }, isOn) => (system.isBroken = isOn),
    'is refused as a value': ({ system }, isOn) => (system.refused = isOn ? ['SetValue'] : []),
    'is refused as a commit': ({ system }, isOn) => (system.refused = isOn ? ['Commit'] : []),
  })) {
    it(`that ${title} is known not to be sent, and is sent when it can be`, async () => {
      const visit = await launch();
      const { attempt, play, report } = visit;
      fail(visit, true);
      play({ slips: 1, mixed: { 0: [1] } });
      for (const wait of [0, 60_000]) {
        await settle(wait);
        expect([attempt.isScoreSent, attempt.hasFailed]).to.deep.equal([false, true]);
      }
      expect(report().score.raw).to.equal('');

      fail(visit, false);
      await settle(5000);
      expect([attempt.isScoreSent, attempt.hasFailed]).to.deep.equal([true, false]);
      expect(Object.keys(storage)).to.deep.equal([]);
      await expectWhole(report);
    });
  }

  it('is not vouched for by a later commit that gets through first', async () => {
    const { attempt, host, system, play, report } = await launch();
    delete host.mod_scorm_useBeaconAPI;
    system.isOffline = true;
    play({ slips: 1, mixed: { 0: [1] } });
    system.isOffline = false;
    await attempt.commit();
    expect([attempt.isScoreSent, report().score.raw]).to.deep.equal([false, '']);
    await settle(5000);
    await expectWhole(report);
  });

  it('that failed is sent as the page is left', async () => {
    const { system, play, leave, report } = await launch();
    system.isOffline = true;
    play({ slips: 1, mixed: { 0: [1] } });
    system.isOffline = false;
    leave();
    await expectWhole(report);
  });

  it('that was left unsent goes at the next launch of that attempt, and of no other', async () => {
    const first = await launch();
    first.system.isOffline = true;
    first.play({ slips: 1, mixed: { 0: [1] } });
    first.playOn();
    const { next, score } = first.leave();
    expect([score.raw, (await launch()).report().score.raw]).to.deep.equal(['', '']);

    const { report, column } = await launch(next);
    expect([report().score.raw, report().lesson_status]).to.deep.equal(['75', 'completed']);
    expect(column('result')).to.deep.equal(['wrong', 'correct', 'correct']);
    expect(Object.keys(storage)).to.deep.equal([]);
  });

  it('that was left unsent outlasts a move on another device', async () => {
    const first = await launch();
    first.play({ end: 1 });
    await settle();
    first.system.isOffline = true;
    first.play({ start: 1 });
    const { next } = first.leave();
    const here = { ...storage };

    for (const key of Object.keys(here)) delete storage[key];
    const elsewhere = await launch(next);
    elsewhere.play({ start: 1, isCleared: false, slips: 2 });
    const later = elsewhere.leave().next;
    await settle();
    Object.assign(storage, here);
    expect((await launch(later)).report().score.raw).to.equal('100');
  });

  const as = (student_id, { core, ...cmi } = {}) => ({ ...cmi, core: { ...core, student_id } });

  it('is sent for its own pupil, though no commit of the attempt ever arrived', async () => {
    const first = await launch(as('7'));
    first.system.isOffline = true;
    first.play({ slips: 1 });
    first.leave();
    expect((await launch(as('8'))).report().score.raw).to.equal('');
    expect((await launch(as('7'))).report().score.raw).to.equal('75');
  });

  it('that betters a sent one is named in the review, and goes with a new attempt', async () => {
    const first = await launch(as('7'));
    first.play({ slips: 3 });
    await settle();
    first.system.isOffline = true;
    first.playOn();
    expect(Object.keys(storage), 'half a round is no news for a new attempt').to.have.length(1);
    first.play();
    const { next, score } = first.leave();
    const { attempt } = await launch(as('7', next));
    expect([score.raw, attempt.counts, attempt.unsentScore]).to.deep.equal(['50', false, 100]);
    expect((await launch(as('7'))).report().score.raw).to.equal('100');
    expect((await launch(as('7'))).report().score.raw).to.equal('');
  });

  it('is sent where the package may not ask for its page, unless the browser is offline', async () => {
    const host = { navigator: {} };
    connect(new Scorm12API({ logLevel: 5 }), {}, host);
    provide('fetch', () => Promise.reject(new TypeError('Refused by the policy')));
    host.API.LMSInitialize('');
    const attempt = new Attempt(host, gameOf(3), wordsIn('en', english));
    for (const onLine of [true, false]) {
      provide('navigator', { onLine });
      await attempt.commit();
      expect(attempt.hasFailed).to.equal(!onLine);
    }
  });
});

describe('a package that is replaced', () => {
  async function at26() {
    const { play, leave } = await launch({}, gameOf(30));
    play({ end: 26, slips: 4, mixed: { 0: [1, 5], 5: [0] } });
    return leave().next;
  }

  it('keeps what is known of unchanged pairs, wherever they are now', async () => {
    const rows = rowsOf(30).with(5, ['word six', 'Wort 6']).toSpliced(29, 1).toReversed();
    const { attempt, play, column, report } = await launch(await at26(), deckOf(...rows));
    expect([attempt.startsAgain, countFound(attempt.read())]).to.deep.equal([false, 25]);
    expect([23, 24, 28, 29].map((at) => column('student_response')[at])).to.deep.equal([
      'word six – Wort 6: not found yet',
      '✓ word 5 – Wort 5',
      '✗ word 1 – Wort 1: mixed up with word 2 – Wort 2',
      '–',
    ]);
    play({ end: 3 });
    play({ start: 23, end: 24 });
    // The changed pair's slip has gone with it.
    expect([report().score.raw, report().errors]).to.deep.equal(['91', []]);
  });

  it('keeps them after the sides are swapped', async () => {
    const rows = rowsOf(30).map((row) => row.toReversed());
    const { attempt } = await launch(await at26(), deckOf(...rows));
    expect(countFound(attempt.read())).to.equal(26);
  });

  it('starts again with another deck, and replaces nothing before the first move', async () => {
    const next = await at26();
    const { attempt, leave } = await launch(next, deckOf(['a', 'b'], ['c', 'd']));
    expect([attempt.startsAgain, attempt.read()]).to.deep.equal([true, undefined]);
    expect(leave().next).to.deep.equal(next);
  });

  it('gives ids to progress that has none, and puts its rows in order', async () => {
    const progress = { ...newProgress(gameOf(3)), found: '011', troubles: [[2, 1, 1]], matches: 2 };
    const row = (id) => ({ id, type: 'fill-in', student_response: 'Wort 2', result: 'correct' });
    const interactions = { 0: row('pair-3_word_3'), 1: row('pair-2_word_2') };
    const first = await launch({ suspend_data: pack(progress), interactions });
    expect(first.column('result')).to.deep.equal(['neutral', 'correct', 'wrong']);
    const { attempt } = await launch(first.leave().next, deckOf(...rowsOf(4)));
    expect(attempt.read().found).to.equal('0110');
  });
});
