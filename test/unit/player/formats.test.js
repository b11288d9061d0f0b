// Links, result codes and suspended progress. They come from strangers, and get printed.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { ATTRIBUTES } from '../../../src/memory/option-names.ts';
import { checkOf } from '../../../src/player/formats/check.ts';
import { findCodes, writeCode } from '../../../src/player/formats/code.ts';
import { addressIn } from '../../../src/player/formats/fragment.ts';
import { readLink, writeLink } from '../../../src/player/formats/link.ts';
import { pack } from '../../../src/player/formats/packing.ts';
import { newProgress } from '../../../src/player/formats/progress.ts';
import { attributesOf, webAddress } from '../../../src/player/options.ts';
import { readSuspended, writeSuspended } from '../../../src/player/scorm/suspend.ts';
import { seeded } from '../../../src/shared/random.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 14, numRuns: 300 });

const mark = fc.stringMatching(/^[0-9a-f]{6}$/);
const text = fc
  .string({ unit: 'grapheme', minLength: 1, maxLength: 12 })
  .filter((each) => each.trim());
const face = fc.record(
  { text, alt: text, lang: fc.constantFrom('de', 'ar') },
  { requiredKeys: ['text'] },
);
const pair = fc.oneof(
  fc.record({ a: face, b: face, note: text }, { requiredKeys: ['a'] }),
  fc.record({ a: face, b: face, c: face }),
);
const handout = fc.record({
  mark,
  edition: mark,
  options: fc.record({ heading: text, timer: fc.constant('60') }, { requiredKeys: [] }),
  pairs: fc.array(pair, { minLength: 1 }),
});
const plain = (value) => JSON.parse(JSON.stringify(value));

const linkWith = (options, rows) => readLink(`1.${pack(['abcdef', '012345', options, [], rows])}`);

describe('a link', () => {
  it('gives back the game that it was made of', () =>
    check(
      handout,
      (game) => void expect(readLink(writeLink(game).fragment)).to.deep.equal(plain(game)),
    ));

  it('is known to be cut short or mistyped, wherever that happens', () =>
    check(handout, fc.nat(), (game, at) => {
      const { fragment } = writeLink(game);
      const place = 2 + (at % (fragment.length - 2));
      const other = fragment[place] === 'A' ? 'B' : 'A';
      expect(readLink(fragment.slice(0, place))).to.equal('damaged');
      expect(readLink(fragment.slice(0, place) + other + fragment.slice(place + 1))).to.equal(
        'damaged',
      );
    }));

  it('is read through a line break, and up to a full stop', () => {
    const game = linkWith({}, [['a', 'b']]);
    const { fragment } = writeLink(game);
    expect(readLink(`${fragment.slice(0, 9)}%0A${fragment.slice(9)}_).`)).to.deep.equal(game);
  });

  it('is refused if it inflates past the limit', () => {
    expect(linkWith({}, [['a'.repeat(2e6)]])).to.equal('tooLarge');
    expect(linkWith({}, Array(10_001).fill(['a']))).to.equal('tooLarge');
    expect(
      writeLink({ ...linkWith({}, [['a']]), pairs: [{ a: { text: 'a'.repeat(2e6) } }] }),
    ).to.equal('tooLarge');
  });

  it('carries no address to fetch, no style and no unknown option', () => {
    const address = 'https://example.org/a.png';
    const options = {
      'back-image': address,
      back: `url(${address})`,
      gap: '1px;top:0',
      src: address,
      onclick: 'go()',
    };
    const game = linkWith(options, [
      [{ text: '<img src=x>', image: address, audio: address }, address],
    ]);
    expect(game.options).to.deep.equal({});
    expect(game.pairs).to.deep.equal([{ a: { text: '<img src=x>' }, b: { text: address } }]);
  });

  // A link comes from a stranger. A new option belongs here only if it is safe, and else is `isLocal`.
  it('sets these attributes of the game, and no other', () => {
    const { options } = linkWith(Object.fromEntries(ATTRIBUTES.map((name) => [name, '2'])), [
      ['a'],
    ]);
    expect(attributesOf(options).map(([name]) => name)).to.have.members(
      `lang heading size levels seed flip-back players opponent timer preview numbered effects
      fullscreen face-up sides triples speak math calm scan study`.split(/\s+/),
    );
    expect(options).to.not.have.any.keys('deck', 'src', 'encoding', 'xapi');
  });

  it('leads only to a web address at its end', () => {
    for (const typed of [
      'javascript:go()',
      ' JavaScript://example.org/%0Ago()',
      'data:text/html,a.b',
      'https://school.org@example.org',
      'two words.',
    ])
      expect(webAddress(typed), typed).to.equal(undefined);
    expect(webAddress('example.org:8000/a').href).to.equal('https://example.org:8000/a');
  });

  it('never throws, whatever it holds', () => {
    const isText = (value) => Object.values(value).every((each) => typeof each === 'string');
    function endsWell(fragment) {
      const found = readLink(fragment);
      if (typeof found === 'string')
        return void expect(found).to.be.oneOf(['empty', 'damaged', 'newer', 'tooLarge']);
      expect(
        isText(found.options) && found.pairs.every(({ a, b = {} }) => isText(a) && isText(b)),
      ).to.equal(true);
    }
    const withCheck = (bytes) => {
      const text = btoa(String.fromCharCode(...bytes))
        .replaceAll('+', '-')
        .replaceAll('/', '_')
        .replaceAll('=', '');
      return `1.${text}${checkOf(text)}`;
    };
    const json = fc.jsonValue();
    check(fc.string(), endsWell);
    check(json, (value) => endsWell(`1.${pack(value)}`));
    check(json, fc.array(json), fc.array(fc.array(json)), (...parts) =>
      endsWell(`1.${pack(['abcdef', 'abcdef', ...parts])}`),
    );
    check(fc.uint8Array({ maxLength: 300, size: 'max' }), (bytes) => {
      endsWell(withCheck(bytes));
      endsWell(withCheck(deflateSync(bytes)));
    });
  });
});

it('a link holds nothing that a chat eats, and opens when a mail has quoted it', () =>
  check(fc.array(fc.string({ minLength: 30, unit: 'grapheme' }), { minLength: 8 }), (texts) => {
    const pairs = texts.map((text) => ({ a: { text: `a${text}a` } }));
    const { fragment } = writeLink({ mark: 'abcdef', edition: 'abcdef', options: {}, pairs });
    const [, sent] = addressIn('https://example.org/play/', { game: fragment }).split('#');
    expect(sent).not.to.match(/_|--/);
    const quoted = new URL(`https://example.org/#${sent.replace(/.{70}/g, '$&\r\n> ')}`).hash;
    for (const each of [sent, quoted.slice(1), fragment.replaceAll('_', '\\_')])
      expect(readLink(each).pairs).to.deep.equal(pairs);
  }));

const count = fc.nat(9999);
const results = fc.record({
  mark,
  edition: mark,
  pupil: mark,
  name: fc.constantFrom('Ann', 'Zoë O’Neil', '李小龍', 'ليلى', '🦊 =1+1', 'x'.repeat(40)),
  step: count,
  reached: fc.stringMatching(/^[012]*$/),
  troubles: fc.array(fc.array(count, { minLength: 2, maxLength: 5 })),
  isFinished: fc.constantFrom(true, undefined),
});

describe('a result code', () => {
  it('is found whole in any chatter, in any case, and across a line break', () =>
    check(results, fc.string(), fc.string(), fc.nat(), (given, before, after, at) => {
      const code = writeCode(given);
      const place = 4 + (at % (code.length - 4));
      const wrapped = `${code.slice(0, place)}\n> ${code.slice(place)}`
        .toLowerCase()
        .replace('-', '–');
      for (const written of [code, wrapped])
        expect(findCodes(before + written + after)).to.deep.equal([{ code, result: plain(given) }]);
    }));

  it('is known to be cut short, or newer', () =>
    check(results, fc.nat(), (given, at) => {
      const code = writeCode(given);
      expect(findCodes(code.slice(0, 6 + (at % (code.length - 6))))).to.deep.equal(['damaged']);
      expect(findCodes(code.replace('MG2', 'MG3'))).to.deep.equal(['newer']);
    }));

  it('never throws, and gives only a short name and numbers, whatever it holds', () =>
    check(fc.stringMatching(/^[0-9A-HJKMNP-TV-Z]{0,31}$/, { size: 'max' }), (body) => {
      const text = `000${'0123456789ABCDEFGHJKMNPQRSTVWXYZ'[body.length]}${body}`;
      for (const found of findCodes(`MG1-${text}${checkOf(text)} MG2-${text}${checkOf(text)}`)) {
        if (found === 'damaged') continue;
        expect(found.result.name).to.match(/^\P{Cc}{0,40}$/u);
        expect(found.result.troubles.flat().every(Number.isSafeInteger)).to.equal(true);
      }
    }));

  it('gets through a thread of nothing but starts', () => {
    expect(findCodes('MG1-09ZZ '.repeat(50_000))).to.have.length(50_000);
  });
});

describe('suspended progress', () => {
  it('keeps every pair found of the largest deck within 4,096 characters', () => {
    const game = { edition: 'abcdef', options: {}, pairs: Array(10_000).fill({}) };
    const random = seeded('a');
    const progress = {
      ...newProgress(game),
      found: game.pairs.map(() => random(2)).join(''),
      troubles: game.pairs.map((_, pair) => [pair, 1, random(10_000)]),
      games: { down: game.pairs.map(() => random(10_000)) },
    };
    const text = writeSuspended(progress);
    expect(text.length).to.be.at.most(4096);
    expect(readSuspended(text, game).found).to.equal(progress.found);
    expect(readSuspended(text, { ...game, edition: '012345' })).to.equal(undefined);
    expect(readSuspended('from another activity', game)).to.equal(undefined);
  });
});
