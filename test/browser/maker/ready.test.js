// The shelf of ready-made games.
import { expect } from 'chai';
import { LIBRARY, go } from '../../../src/maker/route.ts';
import { serveEmoji } from './emoji.js';
import * as maker from './support.js';

const { click, currentEditor, fill, find, library, project, says } = maker;

const titles = () => library.games.filter((game) => !game.isDeleted).map(({ title }) => title);

/** Once she has a game, it is behind a button. */
async function showShelf() {
  go(LIBRARY);
  await find('#newGame');
  if (!maker.all('maker-ready').length) await click('#showReady');
}

async function choose(lang, partner = '') {
  await fill('[name=ready-lang]', lang);
  await fill('[name=ready-partner]', partner);
}

async function take(id, clicks) {
  await showShelf();
  await click(`#${id}`, clicks);
  await find('maker-play');
  return currentEditor();
}

describe('a ready-made game', () => {
  it('is stored and dealt on a click, and once on a double click', async () => {
    serveEmoji();
    await choose('de');
    await take('topicAnimals', 2);
    await maker.preview();
    const [{ a, b }] = (await maker.stored()).rows;
    expect([a, b]).to.deep.equal([{ text: 'de animal 0', lang: 'de' }, { text: '🐕' }]);
    expect(titles()).to.deep.equal(['Animals: German']);
  });

  it('can have two languages, but not one twice', async () => {
    serveEmoji();
    await choose('de', 'es');
    await take('topicAnimals');
    expect(project().rows[0].b).to.deep.equal({ text: 'es animal 0', lang: 'es' });
    await showShelf();
    await fill('[name=ready-lang]', 'es');
    await maker.holds('maker-ready select', ['es', '']);
    await take('topicAnimals');
    expect(titles()).to.have.members(['Animals: German – Spanish', 'Animals: Spanish']);
  });

  it('is opened again until she changes its cards or deletes it', async () => {
    const first = await take('topicFractions-levelEasy');
    expect(project().rows[0].a.image).to.match(/^media\//);
    first.changeOptions({ players: '2' });
    expect(await take('topicFractions-levelEasy')).to.equal(first);
    await says('.toast span', 'You have this game already.');

    first.changeCard(first.project.rows[0].id, 'b', { text: 'a half' });
    const second = await take('topicFractions-levelEasy');
    expect(second).not.to.equal(first);
    second.setDeleted(true);
    expect(await take('topicFractions-levelEasy')).not.to.be.oneOf([first, second]);
    expect(titles()).to.have.length(2);
  });

  it('says if its words do not load, adds nothing, and asks again', async () => {
    const failing = ['it'];
    serveEmoji(failing);
    await choose('it');
    await click('#topicAnimals');
    await says('maker-dock', /Animals.*did not load \(it\.json\)/);
    expect(titles()).to.be.empty;
    failing.pop();
    await take('topicAnimals');
    expect(maker.texts('maker-dock')[0]).not.to.include('did not load');
  });
});
