// A picture for any word: the search on a card, and what Find pictures has left.
import { expect } from 'chai';
import sinon from 'sinon';
import { toRow } from '../../../src/maker/project.ts';
import { openCard } from '../../../src/maker/view/card-dialog.ts';
import { openPictures } from '../../../src/maker/view/pictures.ts';
import { serveEmoji } from './emoji.js';
import * as maker from './support.js';

const { all, becomes, click, fill, find, photo, project, says } = maker;

function gameOf(words, lang) {
  const editor = maker.openGame('a\tb');
  editor.change({ rows: words.map((text) => toRow({ a: { text, lang } })) });
  return editor;
}

const hasSeconds = (expected) =>
  becomes(() => project().rows.map(({ b }) => (b.image ? 'photo' : (b.text ?? ''))), expected);

describe('the search on a card', () => {
  it('starts from the partner’s word, and puts on, replaces and takes off an emoji', async () => {
    serveEmoji();
    const editor = gameOf(['le pain'], 'fr');
    openCard(editor, editor.project.rows[0].id, 'b');
    await says('.hits button', '🍞');
    await click('.hits button');
    await hasSeconds(['🍞']);
    await fill('[name=emoji]', 'bow');
    await says('.hits button', ['🍞', '🥣']);
    await click('.hits [aria-label=bowl]');
    await hasSeconds(['🥣']);
    await click('.hits [aria-pressed=true]');
    await hasSeconds(['']);
  });

  it('says if the names do not load, and tries again', async () => {
    const failing = ['nl'];
    serveEmoji(failing);
    const editor = gameOf(['kaas'], 'nl');
    openCard(editor, editor.project.rows[0].id, 'b');
    await says('#search-failure', /did not load/);
    failing.pop();
    await click('#tryAgain');
    await says('.hits button', '🧀');
  });
});

describe('Find pictures', () => {
  beforeEach(() => serveEmoji());

  it('proposes the language, and sets it only with the pictures', async () => {
    const editor = gameOf(['le pain', 'le fromage', 'le lait']);
    await Promise.all([openPictures(editor), openPictures(editor)]);
    await find('#languageProposed');
    await maker.holds('[name=words-lang]', ['fr']);
    expect(project().rows[0].a.lang).to.equal(undefined);
    await click('#usePictures');
    await hasSeconds(['🍞', '🧀', '🥛']);
    expect(project().rows[0].a.lang).to.equal('fr');
    await becomes(() => all('dialog').length, 0);
  });

  it('gives no picture to a pair that has changed since it was looked up', async () => {
    const editor = gameOf(['le pain', 'le fromage', 'le lait'], 'fr');
    await openPictures(editor);
    await says('#usePictures', /3/);
    editor.changeCard(project().rows[0].id, 'a', { text: 'la vache' });
    await says('.offers b', ['le fromage', 'le lait']);
    expect(await maker.newsOf(() => click('#usePictures'))).to.match(/^Added 2 /);
    await hasSeconds(['', '🧀', '🥛']);
    await click('dialog #done');
  });

  it('goes on to the words that are left, each of which gets a picture or is left out', async () => {
    await openPictures(gameOf(['pain', 'yaourt', 'chien', 'jupe', 'gomme'], 'fr'));
    await says('.offers b', ['pain', 'chien']);
    await click('#usePictures');
    await says('.lacking b', ['yaourt', 'chien', 'jupe', 'gomme']);
    await says('.hits', /No emoji has this word/);
    await fill('[name=emoji]', 'lai');
    await click('.hits button');
    await becomes(() => document.activeElement.textContent.trim(), 'chien');
    await maker.pasteInto('body', '', [photo('image.png')]);
    await says('.opener[aria-expanded=true]', 'jupe');
    await maker.upload([photo('IMG_1.jpg')], '#choosePicture');
    await says('.lacking b', 'gomme');
    await click('.leave-out');
    await says('maker-lacking h3', 'Every word has a picture.');
    await hasSeconds(['🍞', '🥛', 'photo', 'photo']);
  });

  it('takes back a pair that was left out, and nothing from before', async () => {
    await openPictures(gameOf(['yaourt', 'jupe'], 'fr'));
    await click('.leave-out');
    await says('.lacking b', 'jupe');
    await click('maker-lacking .undo');
    await find('maker-lacking .undo[aria-disabled=true]');
    await click('maker-lacking .undo');
    await says('.lacking b', ['yaourt', 'jupe']);
  });

  it('names a file that is no picture', async () => {
    await openPictures(gameOf(['yaourt'], 'fr'));
    await maker.upload([maker.file('pot.jpg', 'text', 'image/jpeg')], '#choosePicture');
    await says('maker-lacking #refusal', /^pot\.jpg: /);
    await hasSeconds(['']);
  });

  it('says why the camera does not start', async () => {
    sinon.stub(navigator.mediaDevices, 'getUserMedia').rejects({ name: 'NotAllowedError' });
    await openPictures(gameOf(['yaourt'], 'fr'));
    await click('#takePhoto');
    await says('#camera-failure', /not allowed/);
  });
});
