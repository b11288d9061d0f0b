// How a word finds its picture, with CLDR's real names.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { chooseLanguage } from '../../../src/i18n/languages.ts';
import { loadSearch, searchAll } from '../../../src/maker/input/emoji-search.ts';
import { emojiLanguage, loadEmoji } from '../../../src/maker/input/emoji.ts';
import { findOffers, withEmoji } from '../../../src/maker/input/offers.ts';
import { proposeLanguage } from '../../../src/maker/input/propose-language.ts';
import { toProject, toRow } from '../../../src/maker/project.ts';
import { lacksPicture } from '../../../src/maker/unpictured.ts';
import { withoutTraditional } from '../../../src/maker/words/chinese.ts';
import '../../support/emoji.js';

/** `Hund=dog,Katze` has a pair and a lone word. */
const rowsOf = (list) =>
  list.split(',').map((line) => {
    const [a, b] = line.split('=').map((text) => ({ text }));
    return toRow({ a, b });
  });

describe('an offer', () => {
  for (const [lang, word, emoji, isExact] of [
    ['fr', 'la pomme', '🍎', true],
    ['fr', 'de la  glace', '🍨', true],
    ['fr', 'les chevaux', '🐎', false],
    ['fr', 'le livre', '📖', true],
    ['fr', 'la livre', '📖', false],
    ['de', 'der Leiter', '🪜', false],
    ['es', 'el cometa', '🪁', false],
    ['fr', 'velo', '🚲', false],
    ['de', 'die Äpfel', '🍎', false],
    ['de', 'Bank (Geld)', '🏦', false],
    ['en', 'strawberries', '🍓', false],
    ['en', 'auto / car', '🚗', false],
    ['it', 'i gatti', '🐈', false],
    ['es', 'la naranja', '🍊', false],
    ['zh-Hant', '貓', '🐈', true],
  ])
    it(`for “${word}” begins with ${emoji}, which is ${isExact ? '' : 'not '}exact`, async () => {
      const { exact, choices } = (await loadEmoji(lang))(word);
      expect([choices[0][0], exact]).to.deep.equal([emoji, isExact ? emoji : undefined]);
    });

  it('is confirmed by a partner in the language that its column points to', async () => {
    const rows = rowsOf('Hund=le chien,Bank=le banc,Kuh=la vache,Pferd=le cheval');
    const offers = await findOffers(toProject({ rows }), 'a', 'de');
    expect([...offers.values()].map(({ exact }) => exact)).to.deep.equal([
      '🐕',
      undefined,
      '🐄',
      '🐎',
    ]);
  });
});

describe('a search', () => {
  const find = async (langs, query) =>
    searchAll(await Promise.all(langs.split(' ').map(loadSearch)), query).map(({ emoji }) => emoji);

  for (const [langs, query, emoji] of [
    ['fr', 'elep', '🐘'],
    ['fr', 'L’OEUF', '🥚'],
    ['fr', 'les chevaux', '🐎'],
    ['fr', 'pomme ver', '🍏'],
    ['fr en', 'sheep', '🐑'],
    ['de', 'fussb', '⚽'],
    ['tr', 'kopek', '🐕'],
    ['zh', '颈鹿', '🦒'],
  ])
    it(`for “${query}” in ${langs} finds ${emoji} first`, async () =>
      expect((await find(langs, query))[0]).to.equal(emoji));

  it('finds an emoji by a keyword, and once', async () => {
    const found = await find('fr en', 'animal');
    expect(found).to.include('🐕');
    expect(new Set(found).size).to.equal(found.length);
  });

  it('finds nothing for what is no word', async () => {
    for (const query of ['', '  ', '(.*', 'xqzzy']) expect(await find('en', query)).to.be.empty;
  });
});

describe('a column’s language', () => {
  for (const [list, expected] of [
    ['le yaourt,le pain,le fromage,la pomme,la jupe', 'fr'],
    ['Hunde,Katzen,Maus,Haus,laufen,obwohl', 'de'],
    ['🐕\nperro,gato,casa,mesa,libro,agua', 'es'],
    ['собака,кошка,дом,стол,книга', 'ru'],
    ['Gift,Rock', undefined],
    ['casa,gato,mesa,sol', undefined],
    ['pizza,taxi,radio,hotel,banana', undefined],
    ['canis,feles,rosa,mensa,aqua,luna,puella,porta,villa,silva', undefined],
  ])
    it(`is ${expected ?? 'not proposed'} for ${JSON.stringify(list)}`, async () =>
      expect(await proposeLanguage(rowsOf(list), 'a')).to.equal(expected));
});

describe('Traditional Chinese', () => {
  it('has names of its own', () => {
    const tags = ['zh-TW', 'zh-Hant', 'zh_HK', 'zh', 'zh-CN', 'zh-Hans-TW'];
    expect(tags.map(emojiLanguage).join()).to.equal('zh-Hant,zh-Hant,zh-Hant,zh,zh,zh');
  });

  for (const [tags, expected] of [
    ['zh-TW zh en-US en', 'en'],
    ['zh-Hant-HK ja', 'ja'],
    ['zh-TW', 'en'],
    ['zh-TW zh-CN zh en', 'zh'],
    ['zh zh-TW en', 'zh'],
  ])
    it(`gives a browser with ${tags} the maker in ${expected}`, () =>
      expect(chooseLanguage(withoutTraditional(tags.split(' ')))).to.equal(expected));
});

describe('an emoji on a card', () => {
  for (const [card, emoji, text, alt] of [
    [{ text: 'dog' }, '🐕', '🐕\ndog'],
    [{ text: '7\ndays' }, '📅', '📅\n7\ndays'],
    [{ text: '🧑‍🍳\ncook', alt: 'A hat' }, '🍳', '🍳\ncook'],
    [{ text: '🐕', audio: 'bark', alt: 'A bark' }, '', '', 'A bark'],
  ])
    it(`makes ${JSON.stringify(text)} of ${JSON.stringify(card)}`, () => {
      const after = withEmoji(card, emoji);
      expect([after.text, after.alt]).to.deep.equal([text, alt]);
    });
});

describe('a word lacks a picture', () => {
  const lacking = (rows) => rows.map((row) => lacksPicture(row, toProject({ rows })));

  it('if it stands alone among words that have one', () =>
    expect(lacking(rowsOf('le chien=🐕,le yaourt,la jupe=skirt,🐈,'))).to.deep.equal([
      false,
      true,
      false,
      false,
      false,
    ]));

  it('but not in a game of twins', () =>
    expect(lacking(rowsOf('🐕,le yaourt,la jupe'))).to.deep.equal([false, false, false]));
});
