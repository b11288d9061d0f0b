// A score to beat, as a part of a link.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { readChallenge, writeChallenge } from '../../../src/player/formats/challenge.ts';
import { readLink } from '../../../src/player/formats/link.ts';

const stored = (name) =>
  readFileSync(new URL(`../../fixtures/player/${name}`, import.meta.url), 'utf8').trim();

const game = readLink(stored('link-1.txt'));
const data = stored('challenge-1.txt');
const CHALLENGE = { tries: 5, columns: 3, rows: 2, pairs: [3, 0, 1], tiles: [0, 3, 5, 2, 1, 4] };

describe('a challenge', () => {
  it('of version 1 gives its score and its deal', () => {
    expect(readChallenge(data, game)).to.deep.equal(CHALLENGE);
  });

  it('follows its pairs through an edit, and knows when one of them has changed', () => {
    const [dog, cat, mouse, owl] = game.pairs;
    const { pairs } = readChallenge(data, { ...game, pairs: [owl, cat, dog] });
    expect(pairs).to.deep.equal([0, 2, 1]);
    expect(readChallenge(data, { ...game, pairs: [dog, cat, mouse] })).to.equal('changed');
    expect(readChallenge(data, { ...game, options: { triples: 'true' } })).to.equal('changed');
  });

  it('that is cut short, newer or no deal is refused', () => {
    expect(readChallenge(data.slice(0, -1), game)).to.equal('damaged');
    expect(readChallenge(`2${data.slice(1)}`, game)).to.equal('newer');
    const wrongs = [
      { tries: 0 },
      { columns: 2 },
      { rows: 1e6 },
      { pairs: [0, 0, 1] },
      { tiles: [0, 0, 1, 2, 3, 4] },
      { tiles: [0, 1, 2, 3, 4, 6] },
      { tiles: [0, 1, 2, 3, 4, -5] },
    ];
    for (const wrong of wrongs)
      expect(readChallenge(writeChallenge({ ...CHALLENGE, ...wrong }, game), game)).to.equal(
        'damaged',
      );
  });
});
