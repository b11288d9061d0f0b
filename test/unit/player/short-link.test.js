// A short link's secret, its sealed files, and the game that they hold.
import { hkdfSync } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { base32crockford } from '@scure/base';
import { expect } from 'chai';
import fc from 'fast-check';
import { splitFragment } from '../../../src/player/formats/fragment.ts';
import { deflateJson } from '../../../src/player/formats/packing.ts';
import { readListing, writeListing } from '../../../src/player/formats/short-link.ts';
import { secretIn } from '../../../src/player/listing.ts';
import { Keys, newSecret } from '../../../src/relay/client/index.ts';

const SECRET = '7K3M9QX2VB4TND0R';
const GAME = { version: 1, mark: '4ecc6a', edition: 'dcca89', pairs: [{ a: { text: 'Hund' } }] };
const read = (part) => readListing(deflateJson({ ...GAME, ...part }));

it('a stored link 2 gives its game and its picture', () => {
  const { fragment, room, files } = JSON.parse(
    readFileSync(new URL('../../fixtures/player/link-2.json', import.meta.url)),
  );
  const keys = new Keys(secretIn(fragment));
  const open = (name) => keys.open(name, Buffer.from(files[keys.nameOf(name)], 'base64'));
  const { handout, types } = readListing(open('game'));
  const [[address, type]] = types;
  expect([keys.id, type]).to.deep.equal([room, 'image/png']);
  expect(handout.options).to.deep.equal({ heading: 'Tiere', rounds: 'true' });
  expect(handout.pairs[0]).to.deep.equal({
    a: { text: 'Katze', lang: 'de' },
    b: { image: address, alt: 'A cat' },
    note: 'Sleeps all day',
  });
  expect(Buffer.from(open(address)).toString('latin1', 1, 4)).to.equal('PNG');
});

describe('a secret', () => {
  it('is read as people type it, and as chats end it', () => {
    for (const typed of ['7k3m-9qx2-vb4t-ndor', '7K3M%209QX2%20VB4T%20ND0R', `${SECRET}).`])
      expect(secretIn(splitFragment(`2.${typed}`).game), typed).to.equal(SECRET);
    for (const typed of ['', SECRET.slice(1), `${SECRET}A`, SECRET.replace('K', 'U')])
      expect(secretIn(`2.${typed}`), typed).to.equal(undefined);
  });

  it('names its room by HKDF, as the docs say', () => {
    const secret = newSecret();
    const id = hkdfSync(
      'sha256',
      base32crockford.decode(secret),
      'memory-game-element/2',
      'id',
      16,
    );
    expect(new Keys(secret).id).to.equal(Buffer.from(id).toString('hex'));
  });

  it('opens nothing that was changed, cut, moved or sealed with another', () => {
    const keys = new Keys(SECRET);
    const sealed = keys.seal('game', Uint8Array.of(1, 2, 3));
    expect([...keys.open('game', sealed)]).to.deep.equal([1, 2, 3]);
    expect(keys.seal('game', Uint8Array.of(1, 2, 3))).not.to.deep.equal(sealed);
    const opened = [
      ...[...sealed].map((byte, at) => keys.open('game', sealed.with(at, byte ^ 1))),
      ...[...sealed].map((_, at) => keys.open('game', sealed.slice(0, at))),
      keys.open('media/a.png', sealed),
      new Keys(newSecret()).open('game', sealed),
    ];
    expect(opened.filter(Boolean)).to.deep.equal([]);
  });
});

describe('a game from a room', () => {
  it('makes the page fetch nothing from elsewhere', () => {
    for (const address of ['https://example.org/a.png', '//example.org/a', 'media/../a.png']) {
      for (const field of ['image', 'audio'])
        expect(read({ pairs: [{ a: { [field]: address } }] })).to.equal('damaged');
      expect(read({ options: { 'back-image': address } }).handout.options).to.deep.equal({});
    }
  });

  it('has no file of a type that could run a script', () => {
    const types = { a: 'image/svg+xml', b: 'text/html', c: ['image/png'], d: 'audio/mp4' };
    expect([...read({ types }).types.keys()]).to.deep.equal(['d']);
  });

  it('is known to be newer, or too large', () => {
    expect(read({ version: 2 })).to.equal('newer');
    expect(read({ pairs: Array(10_001).fill(GAME.pairs[0]) })).to.equal('tooLarge');
    const handout = { ...GAME, options: { message: 'a'.repeat(20_000_000) } };
    expect(writeListing({ handout, types: new Map() })).to.equal('tooLarge');
  });

  it('may be any JSON, and never throws', () => {
    const field = fc.constantFrom('version', 'mark', 'options', 'pairs', 'types', 'shows');
    const check = (name, value) => {
      const found = read({ [name]: value });
      if (typeof found === 'string') expect(found).to.be.oneOf(['damaged', 'newer']);
      else expect(found.handout.pairs).not.to.have.length(0);
    };
    fc.assert(fc.property(field, fc.jsonValue(), check), { seed: 2, numRuns: 300 });
  });
});
