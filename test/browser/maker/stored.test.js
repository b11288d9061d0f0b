// What earlier versions wrote. Never change these files: add others for a new version.
import { expect } from 'chai';
import { deleteDB, openDB } from 'idb';
import { migrateDraft } from '../../../src/maker/input/draft.ts';
import { heldMedia, mapMedia } from '../../../src/maker/project.ts';
import { readMedia } from '../../../src/maker/store/database.ts';
import { toRecord } from '../../../src/maker/store/record.ts';
import { listOf } from '../../support/games.js';
import { fillUp, LIBRARY, storesBlobs } from './storage.js';
import * as maker from './support.js';

const { add, click, file, follow, hasGames, library, says } = maker;

const stored = (name) => maker.fixture(`maker/${name}`);
const json = async (name) => JSON.parse(await (await stored(name)).text());
const [version1, version2] = await Promise.all(['draft-1.json', 'record-2.json'].map(json));

const toDataUrl = (blob) =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });

/** The open game as it is now stored, with each picture and sound as a `data:` URL in its place. */
async function record() {
  await maker.find('#count');
  const project = await maker.stored();
  const urls = new Map();
  for (const address of heldMedia(project))
    urls.set(address, await toDataUrl(await readMedia(address)));
  return toRecord(mapMedia(project, (address) => urls.get(address) ?? address));
}

async function expectVersion1() {
  const { options, pairs } = version1;
  expect(await record()).to.deep.include({ options, pairs });
}

describe('the draft of version 1', () => {
  const DRAFTS = 'memory-game-maker';
  afterEach(() => deleteDB(DRAFTS));

  /** Gives the old draft, after putting `record` there if there is one. */
  async function draft(record) {
    const database = await openDB(DRAFTS, 1, {
      upgrade: (made) => made.createObjectStore('drafts'),
    });
    if (record) await database.put('drafts', record, 'current');
    return database.get('drafts', 'current').finally(() => database.close());
  }

  it('becomes the first game, once', async () => {
    // The second time is as if the page had been closed before the old record was removed.
    for (let start = 0; start < 2; start++) {
      await draft(version1);
      await migrateDraft();
      await hasGames(['Tiere']);
      expect(await draft()).to.equal(undefined);
    }
    await follow('.game a');
    await expectVersion1();
  });

  it('stays until the library has it', async () => {
    const full = fillUp();
    await draft(version1);
    await migrateDraft();
    await hasGames(['Tiere']);
    await says('.unsaved', /no room/);
    expect(await draft()).to.deep.equal(version1);

    full.restore();
    // What was never stored is gone at the next start.
    await maker.emptyLibrary();
    await migrateDraft();
    await hasGames(['Tiere']);
    expect(await draft()).to.equal(undefined);
  });

  it('is left alone, with a notice, if it is newer or damaged', async () => {
    for (const record of [{ format: 'memory-game-maker', version: 99 }, { pairs: 'lost' }]) {
      await draft(record);
      await migrateDraft();
      await says('#notices', /left as it is/);
      await maker.paste(listOf(2));
      await maker.stored();
      expect(await draft()).to.deep.equal(record);
      await maker.emptyLibrary();
    }
  });
});

describe('a download', () => {
  for (const name of ['page-1.html', 'site-1.zip', 'scorm-1.zip']) {
    it(`${name} opens whole`, async () => {
      await add([await stored(name)]);
      await expectVersion1();
    });
  }

  for (const name of ['page-2.html', 'site-2.zip', 'scorm-2.zip']) {
    it(`${name} opens whole`, async () => {
      await add([await stored(name)]);
      expect(await record()).to.deep.equal(version2);
    });
  }

  it('that is newer or damaged is refused', async () => {
    const page = await (await stored('page-1.html')).text();
    await add([file('newer.html', page.replace('"version":1', '"version":99'))]);
    await says('#notices', /newer maker/);
    await add([file('cut.html', page.slice(0, page.indexOf('"pairs"')))]);
    await says('#notices', /damaged/);
    await hasGames([]);
  });

  it('brings in no style and no remote address', async () => {
    const requests = maker.watchRequests();
    const image = `${location.origin}/watch.png`;
    const odd = JSON.stringify({
      ...version1,
      options: { back: `url(${image})`, onclick: 'x', 'back-image': image },
      pairs: [{ a: { image } }, { a: { text: 'a' } }],
    });
    const html = `<script type="application/json" id="memory-game-maker">${odd}</script><img src="${image}">`;
    await add([file('odd.html', html)]);
    const { options, pairs } = await record();
    expect(options).to.deep.equal({ 'back-image': `missing:${image}` });
    expect(pairs[0].a).to.deep.equal({ image: `missing:${image}` });
    await maker.show('Play');
    await maker.preview();
    expect(requests(/watch/)).to.deep.equal([]);
  });
});

describe('the games of version 1 open whole', () => {
  const openGame = async (title) => {
    await hasGames(['Fotos', 'Tiere']);
    await follow(`.game:has([aria-label="Delete: ${title}"]) a`);
  };

  async function expectFotosAndTiere() {
    expect(await record()).to.deep.equal(version2);
    await click('.b .edit');
    await maker.becomes(async () => (await maker.find('.crop img')).naturalWidth, 24);
    await maker.holds('[name=x]', ['0']);
    await click('#done');
    await says('dialog', []);
    await follow('#home');
    await openGame('Tiere');
    await maker.holds('#list', ['Igel - hedgehog']);
    await maker.show('Assign');
    await follow('.assignments a');
    await says('#finished li', 'Zoë');
    await says('.hard :is(.pair, .mixed)', ['Katze – cat', 'Eule – owl × 1']);
    // The codes leave the game once they are stored as results.
    await maker.becomes(() => library.games.map(({ hasCodes }) => hasCodes), [false, false]);
    await follow('#home');
  }

  it('from a library, with their history', async () => {
    const stores = await json('library-1.json');
    const asBlobs = await storesBlobs();
    for (const entry of stores.media) {
      const blob = await (await fetch(entry[1])).blob();
      entry[1] = asBlobs ? blob : { bytes: await blob.arrayBuffer(), type: blob.type };
    }
    await deleteDB(LIBRARY);
    const database = await openDB(LIBRARY, 1, {
      upgrade(made) {
        for (const [name, entries] of Object.entries(stores)) {
          const store = made.createObjectStore(name);
          for (const [key, value] of entries) store.put(value, key);
        }
      },
    });
    database.close();
    await library.start();
    await openGame('Fotos');
    // Its last step removed a row.
    await click('.undo');
    await expectFotosAndTiere();
  });

  for (const name of ['backup-1.zip', 'backup-1-spares.zip']) {
    it(`from ${name}`, async () => {
      await add([await stored(name)]);
      await openGame('Fotos');
      await expectFotosAndTiere();
    });
  }
});
