// The Cards and Play screens.
import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import sinon from 'sinon';
import { toRecord } from '../../../src/maker/store/record.ts';
import { listOf } from '../../support/games.js';
import { makeSound } from '../../support/photos.js';
import * as maker from './support.js';

const { all, becomes, click, fill, find, hasCards, hasFocus, openGame, says } = maker;

const editCard = (name) => click(`[aria-label="Picture and sound: ${name}"]`);

/** Types over all that a field holds. */
async function retype(selector, text) {
  const field = await find(selector);
  field.focus();
  field.select();
  await sendKeys({ type: text });
}

describe('the cards', () => {
  it('are typed with Tab and Enter alone', async () => {
    await click('#newGame');
    await click('#addPair');
    await hasFocus('Pair 1: First card');
    for (const keys of [{ type: 'Hund' }, { press: 'Tab' }, { type: 'a b' }, { press: 'Enter' }])
      await sendKeys(keys);
    await hasFocus('Pair 2: First card');
    for (const keys of [{ type: 'Kuh' }, { press: 'Enter' }, { type: 'cow' }]) await sendKeys(keys);
    await hasCards(['Hund', 'a b', 'Kuh', 'cow']);
  });

  it('keep the focus as they are removed, and all of it can be undone', async () => {
    openGame('one\t1\ntwo\t2\nthree\t3');
    await retype('.text', 'xyz');
    (await find('[aria-label="Remove pair 2"]')).focus();
    // An empty game offers its box, unless that would raise a phone's keyboard.
    const last = matchMedia('(pointer: fine)').matches ? 'list' : 'addPair';
    for (const next of ['Remove pair 2', 'Remove pair 1', last]) {
      await sendKeys({ press: 'Enter' });
      await hasFocus(next);
    }
    await click('.undo', 3);
    await hasCards(['xyz', '1', 'two', '2', 'three', '3']);
    for (const keys of [{ down: 'Control' }, { press: 'z' }, { up: 'Control' }])
      await sendKeys(keys);
    await hasCards(['one', '1', 'two', '2', 'three', '3']);
    await click('.redo');
    await hasCards(['xyz', '1', 'two', '2', 'three', '3']);
  });

  it('are one list of twelve pairs, and of ten thousand', async () => {
    await maker.paste(listOf(12));
    await hasCards(listOf(12).split(/[\t\n]/));
    expect(await maker.paste(listOf(10_000))).to.equal(
      'Added 9,988 pairs. 12 pairs had been added before.',
    );
    (await find('[aria-setsize="10000"] .text')).focus({ preventScroll: true });
    scrollTo(0, document.body.scrollHeight);
    await becomes(() => maker.values('.a .text').at(-1), 'word 10000');
    expect(all('.row').length).to.be.below(50);
    expect(document.activeElement.getAttribute('aria-label')).to.match(/^Pair \d\d?: First card/);

    await fill('#find', 'wort 7777');
    await fill('.b .text', 'other');
    (await find('.b .text')).focus();
    await sendKeys({ press: 'Enter' });
    await hasCards(['word 7777', 'other']);
    await says('#notices', []);
    await hasFocus('Pair 7,777: Second card');
    await maker.paste('one\tmore');
    await says('#notices', /at most 10,000 pairs/);
    await maker.holds('#list', ['one\tmore']);
  });

  it('are marked for as long as they are duplicates, too long, or wrong formulas', async () => {
    const long = 'a definition that runs on '.repeat(8);
    await maker.paste(
      `Hund\tdog\ndog\tHund\nHund\thound\nlong\t${long}\nhalf\t$\\frac{1}{2}$\nbad\t$\\frac{1}$`,
    );
    const flaws = [
      'Left out: the same as pair 1',
      'The same first card as pair 1',
      'Too long for a phone',
      'A formula has a mistake',
    ];
    await says('.flaw', flaws);
    await says('#count', '5 pairs');
    await says('.drawn mfrac', '12');
    await click('#toCheck');
    await maker.holds('.a .text', ['dog', 'Hund', 'long', 'bad']);
    await retype('.text', 'pup');
    await says('.flaw', flaws.slice(1));
    await says('#count', '6 pairs');
  });

  it('are marked where a word has no picture among words that have', async () => {
    openGame('le chien\t🐕\nle yaourt');
    await says('.flaw', 'No picture: both cards show this word');
  });

  it('swap their sides with their languages and headings, and later lists follow', async () => {
    await maker.paste('German\tEnglish\nHund\tdog\nKatze\tcat');
    await click('#moreTools');
    await click('#swap');
    await hasCards(['dog', 'Hund', 'cat', 'Katze']);
    await maker.holds('.columns select', ['en', 'de']);
    expect(maker.project().options['label-a']).to.equal('English');
    await maker.paste('German\tEnglish\nMaus\tmouse\nHund\tdog');
    await maker.paste('Hund\tdog\nKatze\tcat\nIgel\thedgehog');
    await maker.holds('.a .text', ['dog', 'cat', 'mouse', 'hedgehog']);
  });

  it('go on being counted after a browser’s translation has swapped the text', async () => {
    openGame(listOf(3));
    for (const node of [...(await find('#count')).childNodes])
      if (node.nodeType === Node.TEXT_NODE)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    await click('.row .remove');
    await says('#count', '2 pairs');
  });

  it('are read aloud in their column’s language, or say that there is no voice', async () => {
    const said = [];
    const voices = [{ name: 'Anna', lang: 'de-DE', localService: true }];
    sinon.stub(window, 'SpeechSynthesisUtterance').value(
      class {
        constructor(text) {
          this.text = text;
        }
      },
    );
    sinon.stub(window, 'speechSynthesis').value(
      Object.assign(new EventTarget(), {
        getVoices: () => voices,
        speak: ({ text, lang }) => said.push([text, lang]),
        cancel() {},
      }),
    );
    await maker.paste('German\tEnglish\n🐕 Hund\tdog\nKatze\tcat');
    await click('#moreTools');
    await click('#readAloud');
    await click('.a .audio');
    await becomes(() => said, [['Hund', 'de-DE']]);
    const news = await maker.newsOf(() => click('.b .audio'));
    expect(news).to.match(/no voice for this language: English/);

    voices.push({ name: 'Cloud', lang: 'en-GB', localService: false });
    const confirm = sinon.stub(window, 'confirm');
    for (const answer of [false, true]) {
      confirm.returns(answer);
      await click('.b .audio');
      expect(said.slice(1)).to.deep.equal(answer ? [['dog', 'en-GB']] : []);
    }
  });
});

describe('the preview', () => {
  it('plays the pairs and the options as they were edited', async () => {
    await click('#newGame');
    await click('#addPair');
    await fill('.text', 'Katze');
    await editCard('Pair 1: Second card');
    await maker.add([maker.photo('IMG_1.jpg')], '#choosePicture');
    await fill('[name=alt]', 'A cat');
    await click('#done');
    await fill('.note', 'Sleeps all day');
    await click('#addPair');
    await editCard('Pair 2: First card');
    await maker.add([maker.file('bell.wav', makeSound())], '#chooseSound');
    await click('#done');
    await fill('[name=heading]', 'Tiere');
    await says('dialog', []);
    await maker.show('Play');
    const options = { fit: 'contain', timer: 'up', message: 'Well done', link: 'example.org/next' };
    for (const [name, value] of Object.entries(options)) await fill(`[name=${name}]`, value);

    const game = await maker.preview();
    expect(
      JSON.parse(JSON.stringify(game.currentPairs).replace(/blob:[^"]+/g, 'blob')),
    ).to.deep.equal([
      { a: { text: 'Katze' }, b: { image: 'blob', alt: 'A cat' }, note: 'Sleeps all day' },
      { a: { audio: 'blob' } },
    ]);
    expect([game.heading, game.timer]).to.deep.equal(['Tiere', 'up']);
    expect(game.style.cssText).to.equal('--memory-fit: contain;');
    await becomes(() => game.state.phase, 'ready');
    for (const tile of [0, 1, 2, 3]) game.flip(game.save().game.tiles.indexOf(tile));
    expect(game.state.phase).to.equal('over');
    await says('[slot=ending]', ['Well done', 'example.org']);

    await maker.show('Cards');
    await editCard('Pair 1: Second card');
    await click('#removePicture');
    await hasFocus('choosePicture');
    expect(toRecord(maker.project()).pairs[0].b).to.deep.equal({});
  });

  it('understands every choice on every menu', async () => {
    openGame(listOf(24), {}, 'play');
    const game = await maker.preview();
    const errors = [];
    game.addEventListener('game-error', ({ detail }) => errors.push(detail.message));
    const menus = all('select').map(({ name, options, value }) => [name, [...options], value]);
    expect(menus.length).to.be.above(12);
    for (const [name, options, usual] of menus) {
      for (const value of [...options.map(({ value }) => value), usual]) {
        await fill(`[name=${name}]`, value);
        await maker.eventually(() => expect(game.state.phase).not.to.equal('loading'));
      }
    }
    expect(errors).to.deep.equal([]);
  });

  it('plays a new game in rounds, until a board is chosen', async () => {
    await maker.paste(listOf(24));
    await maker.show('Play');
    const game = await maker.preview();
    const round = () => game.shadowRoot.querySelector('[part~=round]')?.textContent;
    await becomes(round, 'Round 1 of 3');
    const { tiles } = game.save().game;
    for (const tile of tiles.toSorted((a, b) => a - b)) game.flip(tiles.indexOf(tile));
    game.next();
    await becomes(round, 'Round 2 of 3');
    await fill('[name=size]', '3x2');
    await becomes(() => [round(), game.state.tiles.length], [undefined, 6]);
    await fill('[name=size]', 'rounds');
    await becomes(round, 'Round 1 of 3');
  });

  it('understands each box that is ticked alone', async () => {
    openGame(listOf(2), {}, 'play');
    const game = await maker.preview();
    for (const name of ['numbered', 'effects', 'fullscreen', 'face-up', 'sides', 'calm']) {
      await click(`[name=${name}]`);
      await becomes(() => [game.hasAttribute(name), game.state.phase], [true, 'ready']);
      await click('.undo');
      await becomes(() => game.hasAttribute(name), false);
    }
  });

  it('understands every way to play', async () => {
    // These two make no sense face up.
    openGame(listOf(4), { opponent: 'easy', preview: '3' }, 'play');
    const game = await maker.preview();
    const errors = [];
    game.addEventListener('game-error', ({ detail }) => errors.push(detail.message));
    const names = ['face-up', 'sides', 'players', 'calm', 'opponent'];
    for (const [way, expected] of Object.entries({
      wayQuestions: ['sides', 'opponent'],
      wayFaceUp: ['face-up', 'sides'],
      wayTeams: ['players', 'opponent'],
      wayCalm: ['calm', 'opponent'],
      wayMemory: ['opponent'],
    })) {
      await click(`#${way}`);
      await maker.eventually(() => expect(game.state.phase).not.to.equal('loading'));
      expect(names.filter((name) => game.hasAttribute(name))).to.deep.equal(expected);
      expect(all('.way[aria-pressed=true]').map(({ id }) => id)).to.deep.equal([way]);
    }
    expect(errors).to.deep.equal([]);
  });

  it('has a control for every attribute that is not about a deck’s source', async () => {
    openGame(listOf(2), {}, 'play');
    const { observedAttributes } = (await maker.preview()).constructor;
    // xAPI events need a script of the page's own.
    const others = [
      'deck',
      'src',
      'fields',
      'first-row',
      'sheet',
      'encoding',
      'remote-voices',
      'xapi',
    ];
    const lacking = (name) => !document.getElementsByName(name).length;
    expect(observedAttributes.filter(lacking)).to.have.members(
      others.filter((name) => observedAttributes.includes(name)),
    );
  });

  it('has no clock while it is calm, and the same clock afterwards', async () => {
    openGame(listOf(2), { timer: '60' }, 'play');
    const game = await maker.preview();
    await click('#wayCalm');
    await becomes(() => game.getAttribute('timer'), null);
    await click('#wayMemory');
    await becomes(() => game.getAttribute('timer'), '60');
  });

  it('has teams with names', async () => {
    openGame(listOf(2), {}, 'play');
    await fill('[name=players]', '3');
    await fill('[name=name-1]', 'Foxes, red');
    await fill('[name=name-2]', 'Owls');
    const game = await maker.preview();
    await becomes(() => game.state.players.map(({ name }) => name), ['Foxes red', 'Owls', '3']);
  });
});
