// A damaged backup: the maker names the damage, and brings back what is whole.
import { expect } from 'chai';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { news } from '../../../src/maker/news.ts';
import { heldMedia, isMissing, listMedia } from '../../../src/maker/project.ts';
import { readMedia } from '../../../src/maker/store/database.ts';
import { toWholeRecord } from '../../../src/maker/store/record.ts';
import { fillUp } from './storage.js';
import * as maker from './support.js';

const { add, file, library } = maker;

const BOTH = 'Added 2 games to your library.';

const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
const notices = () => news.notices.map(({ name, text }) => `${name}: ${text}`).join('\n');
const games = () =>
  Promise.all(library.games.map(async ({ id }) => (await library.read(id)).project));

/** The library's records. Every file that they name must be stored. */
async function records() {
  const all = await games();
  for (const address of all.flatMap(heldMedia)) expect(await readMedia(address)).to.be.a('blob');
  // Rows from an earlier release's backup get new ids each time.
  return all.map((game) => ({ ...toWholeRecord(game), ids: [] }));
}

/** A copy with the byte at this place changed. */
const spoilt = (bytes, at) => bytes.with(at, bytes[at] ^ 0xff);

/** Where a file's header ends. A record has the name in quotes. */
const startOf = (bytes, name) =>
  new TextDecoder('latin1').decode(bytes).search(new RegExp(`[^"]${name}`)) + 1 + name.length;

async function restore(bytes) {
  await maker.emptyLibrary();
  return add([file('backup.zip', bytes)]);
}

for (const kind of ['an earlier release', 'this one']) {
  describe(`a backup of ${kind}`, () => {
    const ALL = kind === 'this one' ? `${BOTH} Added 1 assignment.` : BOTH;
    let backup, whole, fotos;
    beforeEach(async () => {
      backup = await bytesOf(await maker.fixture('maker/backup-1.zip'));
      await restore(backup);
      if (kind === 'this one') backup = await bytesOf(await maker.fileFrom('#backUp'));
      whole = await records();
      fotos = whole.find(({ options }) => options.heading === 'Fotos');
    });
    const cropped = () => fotos.pairs.find(({ b }) => b.whole).b;

    it('comes back whole without its last bytes', async () => {
      for (const cut of [10, 200]) {
        expect(await restore(backup.slice(0, -cut))).to.equal(ALL);
        expect(notices()).to.match(/^backup.zip: This backup is cut short[^\n]+$/);
        expect(await records()).to.deep.equal(whole);
      }
    });

    it('that ends among its photos brings every game, and the photos before the cut', async () => {
      const names = Object.keys(unzipSync(backup)).filter((name) => name.startsWith('media/'));
      expect(await restore(backup.slice(0, startOf(backup, names[2]) + 50))).to.equal(ALL);
      expect(notices()).to.match(/cut short[^]+Fotos: .+ damaged or missing: 2\./);
      expect((await games()).flatMap(heldMedia)).to.have.members(names.slice(0, 2));
    });

    it('names the game of a damaged photo, zipped or not, and keeps its other files', async () => {
      const { image } = cropped();
      const files = unzipSync(backup);
      files[image] = spoilt(files[image], 100);
      for (const given of [
        [file('backup.zip', spoilt(backup, startOf(backup, image) + 100))],
        [file('again.zip', zipSync({ folder: files }))],
        Object.entries(files).map(([path, bytes]) => file(path.split('/').pop(), bytes)),
      ]) {
        await maker.emptyLibrary();
        expect(await add(given)).to.equal(ALL);
        expect(notices()).to.match(/^Fotos: .+ damaged or missing: 1\.[^\n]+$/);
        const media = (await games()).flatMap((game) => [...listMedia(game).keys()]);
        expect([media.length, media.filter(isMissing)]).to.deep.equal([
          5,
          [`missing:${image}`, 'missing:owl.jpg'],
        ]);
        expect(await add(given)).to.equal('You already had 2 games.');
      }
    });

    it('keeps a cut photo whose original is damaged', async () => {
      await restore(spoilt(backup, startOf(backup, cropped().whole) + 100));
      expect(notices()).to.match(/^Fotos: /);
      const cards = (await records()).flatMap(({ pairs }) => pairs.map(({ b }) => b));
      const card = cards.find(({ image }) => image === cropped().image);
      expect(card).not.to.have.any.keys('whole', 'crop');
    });

    it('is mended by a whole copy, with no second game', async () => {
      const { image, whole: original } = cropped();
      for (const [names, placed] of [
        [[image], '1 file'],
        [[original], '1 file'],
        [[image, original], '2 files'],
      ]) {
        await restore(
          names.reduce((bytes, name) => spoilt(bytes, startOf(bytes, name) + 100), backup),
        );
        const told = await add([file('whole.zip', backup)]);
        expect([told, notices()]).to.deep.equal([
          `You already had 2 games. Put ${placed} in place.`,
          '',
        ]);
        expect(await records()).to.have.deep.members(whole);
      }
    });

    it('is mended with no loss of what was edited meanwhile', async () => {
      await restore(spoilt(backup, startOf(backup, cropped().image) + 100));
      const editor = await library.open(library.games.find(({ title }) => title === 'Fotos').id);
      editor.changeOptions({ heading: 'Mine' });
      await add([file('whole.zip', backup)]);
      const called = (heading) => ({ ...fotos, options: { ...fotos.options, heading } });
      expect(await records()).to.include.deep.members([called('Mine'), called('Fotos (copy)')]);
    });

    it('is not said to be mended where there is no room', async () => {
      await restore(spoilt(backup, startOf(backup, cropped().image) + 100));
      const full = fillUp();
      expect(await add([file('whole.zip', backup)])).not.to.match(/in place|2 games/);
      expect(notices()).to.match(/Keep this file/);
      full.restore();
      await library.retry();
      expect(await records()).to.have.deep.members(whole);
    });

    it('comes back from folders of any depth, also without its last bytes', async () => {
      const files = unzipSync(backup);
      for (const tree of [{ folder: files }, { Übung: { ['long'.repeat(60)]: files } }]) {
        const again = zipSync(tree);
        await restore(again);
        expect([notices(), await records()]).to.deep.equal(['', whole]);
        await restore(again.slice(0, -10));
        expect(notices()).to.match(/^backup.zip: This backup is cut short[^\n]+$/);
        expect(await records()).to.deep.equal(whole);
      }
    });

    it('loses no photo to a damaged list at the end of the zip', async () => {
      const text = new TextDecoder('latin1').decode(backup);
      await restore(spoilt(backup, text.lastIndexOf(cropped().image) + 10));
      expect(await records()).to.deep.equal(whole);
    });

    it('with a damaged index brings the games that can be read', async () => {
      const [, next] = Object.keys(unzipSync(backup));
      const end = startOf(backup, next) - next.length - 30;
      await restore(spoilt(backup, end - 30));
      expect(notices()).to.match(/^backup.zip: This backup’s list of games is damaged/);
      expect(await records()).to.deep.include(whole[0]);

      await restore(spoilt(backup, 44));
      const hasSpares = kind === 'this one';
      expect(notices()).to.match(hasSpares ? /damaged, so its spare/ : /Games may be missing/);
      expect(await records()).to.deep.equal(hasSpares ? whole : []);
    });
  });
}

describe('a zip', () => {
  it('that packs a backup’s photos too, in a folder or not, comes back whole', async () => {
    const backup = await bytesOf(await maker.fixture('maker/backup-1.zip'));
    await restore(backup);
    const whole = await records();
    for (const files of [unzipSync(backup), { folder: unzipSync(backup) }]) {
      await restore(zipSync(files));
      expect([notices(), await records()]).to.deep.equal(['', whole]);
    }
  });

  it('with two backups is to be unpacked, so that neither is overlooked', async () => {
    const files = unzipSync(await bytesOf(await maker.fixture('maker/backup-1.zip')));
    expect(await restore(zipSync({ may: files, june: files }))).to.equal('Nothing was added.');
    expect(notices()).to.match(/Unpack it/);
  });

  it('with another program’s library.json is no backup', async () => {
    await restore(zipSync({ 'library.json': strToU8('{"title":"Other"}') }));
    expect(notices()).not.to.match(/list of games/);
  });

  it('of a site names a damaged photo, or a damaged page', async () => {
    const site = await bytesOf(await maker.fixture('maker/site-2.zip'));
    const find = (pattern) => Object.keys(unzipSync(site)).find((name) => pattern.test(name));
    await restore(spoilt(site, startOf(site, find(/\.webp$/)) + 100));
    expect(notices()).to.match(/^Fotos: .+ damaged or missing: 1\./);
    await restore(spoilt(site, startOf(site, find(/index\.html$/)) + 100));
    expect(notices()).to.match(/This file is damaged/);
  });
});

it('a backup whose classes are damaged gives their spare copy, or says so', async () => {
  await restore(await bytesOf(await maker.fixture('maker/backup-1.zip')));
  const backup = await bytesOf(await maker.fileFrom('#backUp'));
  const once = spoilt(backup, startOf(backup, 'classes.json') + 20);
  expect(await restore(once)).to.equal(`${BOTH} Added 1 assignment.`);
  expect(await restore(spoilt(once, startOf(once, 'classes-spare.json') + 20))).to.equal(BOTH);
  expect(notices()).to.match(/classes and results are damaged/);
});
