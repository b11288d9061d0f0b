// How the maker leads her to keep her library. No iOS is at hand: its two signs are stood in for.
import { expect } from 'chai';
import sinon from 'sinon';
import { installing } from '../../../src/maker/installing.ts';
import { toProject, toRow } from '../../../src/maker/project.ts';
import { keeping, Keeping } from '../../../src/maker/store/keeping.ts';
import { listOf, pairsOf } from '../../support/games.js';
import * as maker from './support.js';

const { all, becomes, click, library } = maker;

const shows = (...ids) => becomes(() => all('.keeping').map(({ id }) => id), ids);

function addReadyGame() {
  return library.add(toProject({ rows: pairsOf(listOf(2)).map(toRow) }));
}

async function addOwnGame() {
  addReadyGame().changeOptions({ heading: 'Tiere' });
  await library.save();
}

function offerToInstall() {
  const offer = new Event('beforeinstallprompt', { cancelable: true });
  dispatchEvent(Object.assign(offer, { prompt: sinon.fake.resolves() }));
  return offer;
}

function asIos(standalone) {
  for (const [name, value] of Object.entries({ standalone, maxTouchPoints: 5 }))
    Object.defineProperty(navigator, name, { value, configurable: true });
}

describe('where the browser may clear the library', () => {
  let persist;
  beforeEach(async () => {
    localStorage.removeItem('memory-game-maker:backup');
    persist = async () => false;
    sinon.replace(navigator.storage, 'persist', () => persist());
    await keeping.askAgain();
  });
  afterEach(() => {
    for (const name of ['standalone', 'maxTouchPoints']) delete navigator[name];
    installing.offer = undefined;
    sinon.restore();
    return keeping.start();
  });

  it('a ready-made game needs no backup until she changes it', async () => {
    const editor = addReadyGame();
    expect(keeping.isAtRisk(library.games)).to.equal(false);
    await library.save();
    expect(keeping.isAtRisk(library.games)).to.equal(false);
    editor.changeOptions({ heading: 'Tiere' });
    await library.save();
    await shows('backupDue');
  });

  it('the browser, which may put the question to her, is not asked for such a game', async () => {
    const visit = new Keeping();
    persist = sinon.fake.resolves(true);
    visit.arriving.add('a1');
    await visit.ask();
    expect(persist.callCount).to.equal(0);
    visit.arriving.clear();
    await visit.ask();
    expect(persist.callCount).to.equal(1);
  });

  it('installing comes first where the browser offers it, and may win its promise', async () => {
    const offer = offerToInstall();
    await shows('installHint');
    await addOwnGame();
    await shows('installToKeep');
    await click('#install');
    expect([offer.defaultPrevented, offer.prompt.callCount]).to.deep.equal([true, 1]);
    await shows('backupDue');
    persist = async () => true;
    dispatchEvent(new Event('appinstalled'));
    await shows();
  });

  it('on iOS, a backup takes the games from Safari into the app on the Home Screen', async () => {
    asIos(false);
    await addOwnGame();
    await click('#homeScreen summary');
    const backup = await maker.fileFrom('#homeScreen .back-up');
    await becomes(() => all('#homeScreen.aside[open] li').length, 3);

    asIos(true);
    await maker.emptyLibrary();
    await shows('fromSafari');
    await maker.add([backup], '#openBackup');
    await becomes(() => library.games.map(({ title }) => title), ['Tiere']);
    await shows();
  });
});
