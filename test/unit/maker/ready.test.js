// The ready-made decks, in every language and at every level.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import PLAIN_NAMES from '../../../scripts/plain-names.json' with { type: 'json' };
import { loadNames } from '../../../src/maker/input/emoji-files.ts';
import { mathsDeck } from '../../../src/maker/ready/maths.ts';
import { MATHS_TOPICS, WORD_TOPICS } from '../../../src/maker/ready/shelf.ts';
import { wordDeck } from '../../../src/maker/ready/vocabulary.ts';
import { LANGUAGES } from '../../support/emoji.js';

const repeatsIn = (values) => values.filter((value, at) => values.indexOf(value) !== at);

const textsOf = (pairs) => pairs.map((pair) => pair.map(({ text }) => text));

describe('a deck of words', () => {
  for (const topic of Object.keys(WORD_TOPICS))
    it(`has a word of its own for each picture of ${topic}, in every language`, async () => {
      for (const lang of LANGUAGES) {
        const pairs = await wordDeck({ topic, lang });
        expect(pairs.length).to.be.at.least(7);
        for (const [word] of pairs) {
          // A voice would read out "Lehrer(in)".
          expect(word.text, lang).to.match(/^\p{L}[^(/,]*$/u);
          expect(word.lang).to.equal(lang);
        }
        expect(repeatsIn(pairs.map(([word]) => word.text.toLowerCase())), lang).to.be.empty;
        expect(repeatsIn(pairs.map(([, { text, svg }]) => text ?? svg))).to.be.empty;
      }
    });

  it('has the plain word where CLDR describes the picture', async () => {
    const first = async (lang) => textsOf(await wordDeck({ topic: 'topicFruit', lang }))[0];
    expect(await first('fr')).to.deep.equal(['pomme', '🍎']);
    expect(await first('zh')).to.deep.equal(['苹果', '🍎']);
    expect(await first('zh-Hant')).to.deep.equal(['蘋果', '🍎']);
  });

  it('uses every plain name, and keeps CLDR’s as a keyword', async () => {
    for (const lang of LANGUAGES) {
      const names = (await loadNames(lang)).map(([emoji, name]) => `${emoji} ${name}`);
      expect(names).to.include.members(PLAIN_NAMES[lang].split(', '));
    }
    expect((await loadNames('en')).find(([emoji]) => emoji === '🍎')).to.include('red apple');
  });

  it('draws flags, and names countries also where a browser could not', async () => {
    const [, [word, picture]] = await wordDeck({ topic: 'topicEurope', lang: 'cy' });
    expect(word.text).to.equal('Yr Almaen');
    expect(picture.svg).to.include('flag-icons-de');
    expect(picture.alt).to.equal('Yr Almaen');
  });

  it('pairs two languages, each card in its own', async () => {
    const [first] = await wordDeck({ topic: 'topicAnimals', lang: 'de', partner: 'es' });
    expect(first).to.deep.equal([
      { text: 'Hund', lang: 'de' },
      { text: 'perro', lang: 'es' },
    ]);
  });

  it('has no word that fits two pairs: “glas” is blue in Welsh, and green in Irish', async () => {
    const pairs = textsOf(await wordDeck({ topic: 'topicColours', lang: 'cy', partner: 'ga' }));
    expect(pairs.filter((pair) => pair.includes('glas'))).to.deep.equal([['gwyrdd', 'glas']]);
    expect(pairs).to.have.length(8);
  });
});

describe('a deck of numbers', () => {
  const valueOf = (text) => {
    const [one, other = 1] = text.match(/\d+/g).map(Number);
    return text.includes(':') ? (one % 12) * 60 + other : one / other;
  };
  const SIGNS = { '+': (a, b) => a + b, '−': (a, b) => a - b, '×': (a, b) => a * b };
  const count = (svg, pattern) => svg.match(pattern)?.length ?? 0;
  const PAINTED = /fill="#(e4572e|0b7780)"/g;

  /** In turns from the top, from the end of the line. */
  function handOf(svg, at) {
    const [, x, y] = [...svg.matchAll(/d="M0,0L(.+?),(.+?)"/g)][at];
    return (Math.atan2(x, -y) / 2 / Math.PI + 1) % 1;
  }

  /** What a child would read off the first card. */
  function read(topic, { text, svg }) {
    if (topic === 'topicCounting') return count(svg, PAINTED);
    if (topic === 'topicFractions') return count(svg, PAINTED) / count(svg, /<path/g);
    if (topic === 'topicClock') {
      const minutes = Math.round(handOf(svg, 1) * 720) % 720;
      expect(Math.round(handOf(svg, 0) * 60) % 60).to.equal(minutes % 60);
      return minutes;
    }
    const [one, sign, other] = text.split(' ');
    return SIGNS[sign](+one, +other);
  }

  for (const [topic, { levels }] of Object.entries(MATHS_TOPICS))
    it(`has right answers, no two equal, at each level of ${topic}`, () => {
      for (const level of levels) {
        const pairs = mathsDeck({ topic, level });
        const answers = pairs.map(([, { text }]) => valueOf(text));
        expect(pairs.map(([first]) => read(topic, first))).to.deep.equal(answers);
        expect(repeatsIn(answers), level).to.be.empty;
        expect(answers.length).to.be.at.least(6);
        if (topic !== 'topicTables' && typeof level === 'number')
          for (const answer of answers) expect(answer).to.be.within(0, level);
      }
    });
});
