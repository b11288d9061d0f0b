// Making a backup, bringing it back, and being asked for one.
import { expect } from 'chai';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import sinon from 'sinon';
import { intake } from '../../../src/maker/input/intake.ts';
import { news } from '../../../src/maker/news.ts';
import { heldMedia } from '../../../src/maker/project.ts';
import { readMedia, readSummaries } from '../../../src/maker/store/database.ts';
import { keeping, Keeping } from '../../../src/maker/store/keeping.ts';
import { toWholeRecord } from '../../../src/maker/store/record.ts';
import { packing } from '../../../src/maker/view/backup.ts';
import { listOf } from '../../support/games.js';
import { fillUp } from './storage.js';
import * as maker from './support.js';

const { add, click, file, fill, hasGames, library, openGame, photo, says } = maker;

const showLibrary = () => maker.follow('#home');

/** Leaves the library empty. */
async function backupOf(...titles) {
  for (const heading of titles) {
    openGame(listOf(2), { heading });
    await library.save();
    await showLibrary();
  }
  const backup = await maker.fileFrom('#backUp');
  await maker.emptyLibrary();
  return backup;
}

describe('a backup', () => {
  it('holds the whole library, and brings only what is lacking', async () => {
    openGame(listOf(2), { heading: 'Tiere' });
    await showLibrary();
    await add([photo('Kyoto.jpg')]);
    await fill('#list', 'not added yet');
    const made = maker.project();
    await showLibrary();
    const backup = await maker.fileFrom('#backUp');
    expect(await add([backup])).to.equal('You already had 2 games.');

    await maker.emptyLibrary();
    expect(await add([backup])).to.equal('Added 2 games to your library.');
    await hasGames(['Tiere', 'Untitled game']);
    await maker.follow('.game a:has(img)');
    await maker.holds('#list', ['not added yet']);
    expect(toWholeRecord(await maker.stored())).to.deep.equal(toWholeRecord(made));
    expect(await readMedia(heldMedia(made)[0])).to.be.instanceOf(Blob);
    await add([file('cut.zip', backup.slice(0, backup.size / 2))]);
    await says('#notices', /damaged/);
  });

  it('names a game that has lost a picture, and one bad game in it spoils no other', async () => {
    openGame(listOf(2), { heading: 'Tiere' });
    await showLibrary();
    await add([photo('Kyoto.jpg')]);
    await fill('[name=heading]', 'Fotos');
    await showLibrary();
    const { arrayBuffer } = Blob.prototype;
    sinon.stub(Blob.prototype, 'arrayBuffer').callsFake(function () {
      return this.type.startsWith('image/') ? Promise.reject(new Error()) : arrayBuffer.call(this);
    });
    const backup = await maker.fileFrom('#backUp');
    await says('#notices', /^Fotos: The browser has lost a picture/);

    const files = unzipSync(new Uint8Array(await backup.arrayBuffer()));
    const index = JSON.parse(strFromU8(files['library.json']));
    index.games[0].pairs = 'lost';
    await maker.emptyLibrary();
    await add([file('one-bad.zip', zipSync({ 'library.json': strToU8(JSON.stringify(index)) }))]);
    await says('#notices', /library\.json \(1\): This file is damaged/);
    await maker.holds('[name=heading]', ['Tiere']);
  });

  it('shows how far it is, and can be stopped', async () => {
    const backup = await backupOf('One', 'Two');
    await add([backup]);
    const link = sinon.stub(HTMLAnchorElement.prototype, 'click');
    const { promise: isFree, resolve: free } = Promise.withResolvers();
    const read = library.read.bind(library);
    sinon.stub(library, 'read').callsFake((id) => isFree.then(() => read(id)));
    await click('#backUp');
    await says('.progress label', 'Reading 1 of 2: Two');
    await click('#stop');
    free();
    await maker.becomes(() => packing.now, undefined);
    expect(link.callCount).to.equal(0);
  });
});

describe('the maker says that it has added', () => {
  /** Gives the news of something, and the games that were in storage as it was told. */
  async function storedAtNews(act) {
    let stored;
    const tell = sinon.stub(news, 'tell').callsFake((text) => {
      if (text) stored = [library.isSaved, readSummaries()];
      tell.wrappedMethod.call(news, text);
    });
    const text = await maker.newsOf(act);
    tell.restore();
    return [text, stored[0], (await stored[1]).map(({ pairs }) => pairs)];
  }

  it('games or pairs only once they are stored', async () => {
    const backup = await backupOf('One', 'Two');
    const one = 'Added 1 game to your library.';
    const page = await maker.fixture('maker/page-1.html');
    openGame(listOf(2), {}, 'share');
    const { value: link } = await maker.find('#address');
    for (const [act, text, count] of [
      [() => maker.upload([backup]), 'Added 2 games to your library.', 2],
      [() => maker.upload([page]), one, 1],
      [() => maker.pasteInto('body', link), one, 1],
      [() => maker.pasteInto('body', listOf(2)), 'Added 2 pairs.', 1],
      [() => maker.upload([photo('Kyoto.jpg')]), 'Added 1 pair.', 1],
    ]) {
      await maker.emptyLibrary();
      const [told, isSaved, stored] = await storedAtNews(act);
      expect([told, isSaved, stored.filter(Boolean).length]).to.deep.equal([text, true, count]);
    }
  });

  it('with progress until then, and a restore that was broken off can go on', async () => {
    const backup = await backupOf('One', 'Two', 'Three');
    const { promise: isFree, resolve: free } = Promise.withResolvers();
    const put = library.put.bind(library);
    const held = sinon.stub(library, 'put').callsFake(put);
    held.onSecondCall().callsFake((...values) => isFree.then(() => put(...values)));
    await maker.upload([backup]);
    await says('.progress label', 'Reading 2 of 3: Two');
    expect([news.toast, (await readSummaries()).length]).to.deep.equal([undefined, 1]);
    intake.stop();
    expect(await maker.newsOf(free)).to.equal('Added 2 games to your library.');
    await says('#notices', /not saved: 1\./);
    expect(await add([backup])).to.equal('Added 1 game to your library. You already had 2 games.');
    await says('.game b', ['Three', 'Two', 'One']);
  });

  it('no game that did not fit', async () => {
    const backup = await backupOf('One', 'Two', 'Three');
    const full = fillUp(({ title }) => title !== 'One');
    expect(await add([backup])).to.equal('Added 1 game to your library.');
    await says('#notices', /not saved: 2\. Keep this file/);
    await says('.unsaved', /no room/);
    expect(await add([backup])).to.equal('You already had 1 game.');
    expect(await maker.newsOf(() => click('[aria-label="Duplicate: One"]'))).to.equal('Not saved');

    full.restore();
    await library.retry();
    expect(await add([backup])).to.equal('You already had 3 games.');
    await hasGames(['One', 'One (copy)', 'Two', 'Three']);
  });
});

describe('where the browser will not promise to keep the library', () => {
  const KEY = 'memory-game-maker:backup';
  const isAsked = (expected) => maker.becomes(() => maker.all('#backupDue').length, +expected);

  beforeEach(async () => {
    localStorage.removeItem(KEY);
    await keeping.ask();
    sinon.stub(navigator.storage, 'persisted').resolves(false);
    await keeping.start();
  });
  afterEach(() => (sinon.restore(), keeping.start()));

  it('the author is asked for a backup whenever there is work that has none', async () => {
    await isAsked(false);
    const editor = openGame(listOf(2), {}, 'share');
    editor.changeOptions({ heading: 'Wörter' });
    await isAsked(true);
    await showLibrary();
    await says('#lastBackup', []);
    await maker.fileFrom('#backupDue button');
    await isAsked(false);
    await says('#lastBackup', new RegExp(`^Last backup: .*${new Date().getFullYear()}`));

    editor.changeOptions({ heading: 'Tiere' });
    await library.save();
    await isAsked(true);
    const backup = await maker.fileFrom('#backUp');
    await isAsked(false);
    await maker.emptyLibrary();
    await add([backup]);
    await showLibrary();
    await isAsked(false);
    await maker.emptyLibrary();
    await add([file('cut.zip', backup.slice(0, -10))]);
    await showLibrary();
    await isAsked(true);
  });

  it('a game that the library has needs no backup once a file is seen to hold it whole', async () => {
    await add([photo('Kyoto.jpg')]);
    await showLibrary();
    const backup = await backupOf('One', 'Two');
    // As when the page is reloaded before the restore has ended.
    const lost = sinon.stub(keeping, 'restored');
    await add([backup]);
    lost.restore();
    await isAsked(true);

    const files = unzipSync(new Uint8Array(await backup.arrayBuffer()));
    files[Object.keys(files).find((name) => name.startsWith('media/'))][100] ^= 0xff;
    expect(await add([file('spoilt.zip', zipSync(files))])).to.equal('You already had 3 games.');
    expect(keeping.isAtRisk(library.games)).to.equal(true);
    expect(await add([backup])).to.equal('You already had 3 games.');
    await isAsked(false);
  });

  it('the answer to the request counts, and so does what an earlier visit stored', async () => {
    localStorage.setItem(KEY, await (await maker.fixture('maker/last-backup-1.json')).text());
    const games = ['0f3a4ecc6a11', 'changed'].map((revision) => [{ revision }]);
    for (const isPromised of [true, false]) {
      sinon.restore();
      sinon.replace(navigator.storage, 'persist', async () => isPromised);
      const visit = new Keeping();
      await visit.ask();
      expect(games.map((each) => visit.isAtRisk(each))).to.deep.equal([false, !isPromised]);
      expect(visit.backupDate).to.equal(Date.UTC(2026, 11, 31));
    }
  });
});
