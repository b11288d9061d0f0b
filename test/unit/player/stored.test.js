// Links, codes and progress as they were first written. Never change these files.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { carryOver } from '../../../src/player/carry.ts';
import { findCodes } from '../../../src/player/formats/code.ts';
import { readLink } from '../../../src/player/formats/link.ts';
import { readProgress } from '../../../src/player/formats/progress.ts';
import { readRace } from '../../../src/player/formats/race.ts';
import { readLetter } from '../../../src/player/formats/result.ts';
import { readSuspended } from '../../../src/player/scorm/suspend.ts';
import { openBox, sealTo } from '../../../src/relay/client/box.ts';

const stored = (name) =>
  readFileSync(new URL(`../../fixtures/player/${name}`, import.meta.url), 'utf8').trim();

const game = readLink(stored('link-1.txt'));

describe('version 1', () => {
  it('of a link gives its game', () => {
    expect(game.pairs[0]).to.deep.equal({
      a: { text: 'Hund', lang: 'de' },
      b: { text: 'dog', lang: 'en' },
      note: 'Barks',
    });
    expect(game.pairs.map(({ b }) => b.text)).to.deep.equal(['dog', 'cat', 'mouse', 'owl']);
    expect(game.options).to.include({ heading: 'Tiere', 'face-up': 'true', back: '#a82a5e' });
  });

  it('of a code gives its result', () => {
    const [{ result }] = findCodes(stored('code-1.txt'));
    const { mark, edition } = game;
    expect(result).to.deep.include({ mark, edition, name: 'Zoë', troubles: [[1, 1, 3]] });
  });

  it('of progress is read whole, from a browser and from a learning system', () => {
    const { value, suspended } = JSON.parse(stored('progress-1.json'));
    expect(readProgress(value, game)).to.deep.equal(value);
    expect(readSuspended(suspended, game)).to.deep.equal({ ...value, pupil: '9c717e' });
  });

  it('of progress with rounds is read whole', () => {
    const { value, suspended } = JSON.parse(stored('progress-1-rounds.json'));
    expect(readProgress(value, game)).to.deep.equal(value);
    expect(readSuspended(suspended, game).rounds).to.deep.equal(value.rounds);
    expect(value.rounds).to.deep.include({ done: 1, again: [1, 3], day: '2026-12-31' });
  });

  it('of progress with errors that cost no score is read whole', () => {
    const { value } = JSON.parse(stored('progress-1-spared.json'));
    expect(readProgress(value, game).rounds).to.deep.equal({ ...value.rounds, spared: [1] });
  });

  it('of progress with ids is read whole, and finds its pairs in another edition', () => {
    const { value, suspended } = JSON.parse(stored('progress-1-ids.json'));
    expect(readSuspended(suspended, game)).to.deep.equal(value);
    const edited = { ...game, edition: '012345', pairs: game.pairs.slice(1).toReversed() };
    expect(carryOver(value, edited)).to.deep.include({
      found: '101',
      troubles: [[2, 1, 0]],
      earlier: '111',
      best: 80,
    });
  });
});

describe('an assignment’s', () => {
  const result = {
    mark: '4ecc6a',
    edition: 'dcca89',
    pupil: '9c717e',
    name: 'Zoë',
    step: 200,
    reached: '22102',
    troubles: [[1, 2, 3, 4]],
  };

  it('code of version 2 gives its result', () => {
    expect(findCodes(stored('code-2.txt'))[0].result).to.deep.equal(result);
    const [finished] = findCodes(stored('code-2-finished.txt'));
    expect(finished.result).to.deep.equal({ ...result, isFinished: true });
  });

  // The example was sealed by libsodium itself.
  it('letter opens with the teacher’s key alone', () => {
    const { keys, body } = JSON.parse(stored('letter-2.json'));
    const letter = openBox(keys, Buffer.from(body, 'base64'));
    expect(readLetter(letter)).to.deep.equal(result);
    expect(openBox(keys, sealTo(keys.publicKey, letter))).to.deep.equal(letter);
    expect(
      openBox({ ...keys, secretKey: keys.publicKey }, sealTo(keys.publicKey, letter)),
    ).to.equal(undefined);
  });

  it('progress is read whole', () => {
    const { value } = JSON.parse(stored('progress-1-pupil.json'));
    expect(readProgress(value, game)).to.deep.equal(value);
    expect(value).to.include({ reached: '2101', step: 7 });
  });

  it('race of version 1 says that it is on, and who was removed', () => {
    expect(readRace(Buffer.from(stored('race-1.json')))).to.deep.equal({
      isOn: true,
      removed: ['9c717e'],
    });
  });
});
