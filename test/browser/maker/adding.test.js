// Lists, files and photos on their way into a game.
import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import sinon from 'sinon';
import { heldMedia } from '../../../src/maker/project.ts';
import { blobOf } from '../../../src/maker/store/media.ts';
import { onUpdate } from '../../../src/maker/updates.ts';
import { listOf } from '../../support/games.js';
import { drawPhoto, makeSound, PLACE } from '../../support/photos.js';
import * as maker from './support.js';

const { add, all, click, file, fill, hasCards, paste, photo, project, says } = maker;

describe('a list', () => {
  it('waits for the pictures it names, and the game goes without those pairs', async () => {
    const list = await maker.fixture('decks/pictures.csv');
    const requests = maker.watchRequests();
    await maker.upload([list, photo('cat.jpg')]);
    await maker.accept();
    await says('#missing li', 'photos/OWL.PNG');
    await says('#count', '1 pair');
    await says('.flaw', 'Left out: a file is missing');
    await maker.show('Share');
    await says('#left-out', /^1 pair is left out/);

    await maker.show('Cards');
    expect(await add([photo('owl.png')], '#choosePhotos')).to.equal('Put 1 file in place.');
    await says('#count', '2 pairs');
    expect([all('#missing, .flaw'), requests(/cat|owl/i)]).to.deep.equal([[], []]);
  });

  it('that is added again brings back no typo and no removed row', async () => {
    const list = 'Hnud\tdog\nKatze\tcat\nMaus\tmouse';
    await paste(list);
    await fill('.text', 'Hund');
    await click('[aria-label="Remove pair 2"]');
    expect((await maker.stored()).seen).to.have.length(3);
    expect(await paste(`${list}\nIgel\thedgehog`)).to.equal(
      'Added 1 pair. 3 pairs had been added before.',
    );
    await hasCards(['Hund', 'dog', 'Maus', 'mouse', 'Igel', 'hedgehog']);
    expect(await maker.newsOf(() => click('.toast button'))).to.match(/^Added 2 pairs/);
  });

  it('that begins a game goes with one Undo, wherever the focus went', async () => {
    await click('#newGame');
    const box = await maker.find('#list');
    box.focus();
    // The box is replaced as the first rows come.
    const stop = onUpdate(() => box.dispatchEvent(new Event('focusout', { bubbles: true })));
    await maker.newsOf(() => maker.pasteInto('#list', listOf(3)));
    stop();
    await click('.undo');
    await hasCards([]);
  });

  it('brings back a removed pair that is typed in again', async () => {
    await paste('Hund\tdog\nKatze\tcat');
    await click('[aria-label="Remove pair 2"]');
    await fill('#list', 'Katze - cat');
    expect(await maker.newsOf(() => click('#addList'))).to.equal('Added 1 pair.');
    await hasCards(['Hund', 'dog', 'Katze', 'cat']);
  });

  it('that is pasted on a card gives pairs, where a poem stays on the card', async () => {
    await click('#newGame');
    await click('#addPair');
    await maker.pasteInto('.text', 'Roses are red,\nviolets are blue - or so');
    await maker.newsOf(() => maker.pasteInto('.text', 'Hund - dog\nKatze - cat\nMaus - mouse'));
    await hasCards(['Hund', 'dog', 'Katze', 'cat', 'Maus', 'mouse']);
    await maker.hasFocus('Pair 1: First card');
  });

  it('of photos is known again after the sides were swapped', async () => {
    const photos = [photo('a.jpg', { seed: 1 }), photo('b.jpg', { seed: 2 })];
    await add(photos);
    await click('#moreTools');
    await click('#swap');
    expect(await add(photos, '#choosePhotos')).to.equal('2 pairs had been added before.');
  });

  it('that was typed and not added is stored, and Share says so', async () => {
    maker.openGame(listOf(2));
    await fill('#list', 'Hund - dog\nKatze - cat');
    expect((await maker.stored()).list).to.equal('Hund - dog\nKatze - cat');
    await maker.show('Share');
    await says('#not-added', /has not been added/);
    await maker.show('Cards');
    await maker.holds('#list', ['Hund - dog\nKatze - cat']);
    expect(await maker.newsOf(() => click('#addList', 2))).to.equal('Added 2 pairs.');
    expect([maker.values('#list'), all('#box-empty')]).to.deep.equal([[''], []]);

    await click('#addList');
    await says('#box-empty', /The box is empty/);
    await maker.hasFocus('list');
    await fill('#list', 'a');
    await says('#box-empty', []);
  });

  it('never makes a card of a web address', async () => {
    await maker.pasteInto('body', 'https://docs.google.com/spreadsheets/d/abc/edit#gid=0');
    await says('#notices', /Google Sheets link\. Copy the cells.*download/);
    await maker.hasGames([]);
    await paste('https://example.org/words\nHund - dog\nKatze - cat');
    await says('#notices', /example\.org\/words: A web address is not a card/);
    await maker.pasteInto('.text', 'www.example.org/more');
    await says('#notices', /example\.org\/more/);
    await hasCards(['Hund', 'dog', 'Katze', 'cat']);
  });

  it('whose picture on the web hangs is ended by Stop', async () => {
    const address = `${location.origin}/slow.jpg`;
    await paste(`Hund\tdog\nslow\t${address}`);
    const fetch = sinon
      .stub(window, 'fetch')
      .callsFake((_, { signal }) => new Promise((_, reject) => (signal.onabort = reject)));
    await click('#copyFromWeb');
    await maker.becomes(() => fetch.args.map(([asked]) => asked), [address]);
    expect(await maker.newsOf(() => click('#stop'))).to.equal('Nothing was added.');
    expect(fetch.args[0][1].signal.aborted).to.equal(true);
    // A request that ran out of time would have left a notice.
    await says('#notices, .progress', []);
  });
});

describe('files', () => {
  it('that cannot be read are named, and the rest go on', async () => {
    const star =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v1H0" fill="red"/></svg>';
    const news = await add([
      file('IMG_0001.HEIC', '\0\0\0\x18ftypheic'),
      file('broken.jpg', 'no photo'),
      file('broken.mp3', 'no sound'),
      file('long.wav', new Uint8Array(2_000_001)),
      file('film.mp4', 'no photo', 'video/mp4'),
      file('.DS_Store', 'clutter'),
      photo('Machu_Picchu.png'),
      file('Star.svg', star, 'image/svg+xml'),
    ]);
    expect(news).to.equal('Added 2 pairs.');
    for (const notice of [
      /IMG_0001\.HEIC: [^:]*HEIC[^:]*JPEG/,
      /broken\.jpg: This picture/,
      /broken\.mp3: [^:]*cannot play/,
      /long\.wav: [^:]*2 MB/,
      /film\.mp4/,
    ])
      await says('#notices', notice);
    const cards = project().rows.map(({ a }) => a);
    expect(cards.map(({ alt }) => alt)).to.deep.equal(['Machu Picchu', 'Star']);
    for (const { image } of cards) {
      const { first, last } = await maker.pictureAt(image);
      expect([first[0] > 230, first[3], last[3]]).to.deep.equal([true, 255, 0]);
    }
  });

  it('that the readers refuse are explained in words', async () => {
    maker.openGame(listOf(2));
    await says('#count', '2 pairs');
    for (const [refused, notice] of [
      [await maker.fixture('decks/empty.csv'), /empty\.csv: This holds no pairs/],
      [file('bad.json', '["a", {}]'), /bad\.json: Pair 2 of this file has the wrong shape/],
      [
        file('cut.zip', zipSync({ a: new Uint8Array(99) }).subarray(0, 50)),
        /cut\.zip: The file is damaged/,
      ],
      [file('page.html', '<p>Hello'), /page\.html: This page holds no game/],
    ]) {
      await add([refused]);
      await says('#notices', notice);
    }
    await says('#count', '2 pairs');
    await click('#dismiss');
    await maker.hasFocus('h1');
  });

  it('from H5P bring their pictures, sounds and back, cleaned like any other', async () => {
    const content = JSON.parse(await (await maker.fixture('decks/h5p-1.3.json')).text());
    content.lookNFeel = { cardBack: { path: 'images/back.png' } };
    const files = {
      'h5p.json': strToU8('{"mainLibrary":"H5P.MemoryGame"}'),
      'content/content.json': strToU8(JSON.stringify(content)),
      'content/audios/b.mp3': makeSound(),
    };
    for (const [seed, name] of ['a', 'b', 'c', 'back'].entries())
      files[`content/images/${name}.png`] = drawPhoto({ seed, width: 40, height: 30, gps: true });
    expect(await add([file('game.h5p', zipSync(files))])).to.match(/^Added 2 pairs/);
    const { rows, options } = project();
    const { audio, image } = rows[1].b;
    const held = await Promise.all([audio, image, options['back-image']].map(blobOf));
    expect(rows[0].a.alt).to.equal('Salt & pepper');
    expect(held.map(({ type }) => type.split('/')[0])).to.deep.equal(['audio', 'image', 'image']);
    expect(await held[1].text()).not.to.include(PLACE);
  });

  it('are held once, however many rows name them', async () => {
    const list = Array.from({ length: 100 }, (_, at) => `word ${at},bell.wav`).join('\n');
    const news = await add([file('bells.csv', list), file('bell.wav', makeSound())]);
    expect(news).to.equal('Added 100 pairs. Put 1 file in place.');
    expect(heldMedia(project())).to.have.length(1);
  });
});

describe('photos', () => {
  it('are read one at a time, with progress, and Stop keeps those that are done', async () => {
    const decode = createImageBitmap;
    const waiting = [];
    sinon
      .stub(window, 'createImageBitmap')
      .callsFake((blob) => new Promise((resolve) => waiting.push(() => resolve(decode(blob)))));
    const adding = add(['a', 'b', 'c'].map((name, seed) => photo(`${name}.jpg`, { seed })));
    await says('.progress', /1 of 3/);
    waiting.shift()();
    await says('.progress', /2 of 3/);
    expect(await maker.find('progress')).to.include({ value: 1, max: 3 });
    await click('#stop');
    expect(waiting).to.have.length(1);
    waiting.shift()();
    expect(await adding).to.equal('Added 2 pairs.');
    await maker.hasFocus('h1');
  });

  it('that are the same make one pair', async () => {
    const news = await add([photo('a.jpg'), photo('copy of a.jpg')]);
    expect(news).to.equal('Added 1 pair. 1 pair had been added before.');
    await says('#count', '1 pair');
  });

  it('give the tiles their shape', async () => {
    const sizes = [
      { width: 30, height: 40 },
      { width: 30, height: 45 },
      { width: 40, height: 30 },
    ];
    await add(sizes.map((size, at) => photo(`${at}.jpg`, size)));
    await maker.show('Play');
    expect((await maker.preview()).style.getPropertyValue('--memory-ratio')).to.equal('3/4');
  });

  it('that are pasted on a card go on that card, and a refusal is shown with it', async () => {
    maker.openGame(listOf(2));
    await maker.newsOf(() => maker.pasteInto('.row:last-child .a .text', '', [photo('Lima.jpg')]));
    expect(project().rows.flatMap(({ a, b }) => [a.alt, b.alt])).to.deep.equal([
      undefined,
      undefined,
      'Lima',
      undefined,
    ]);

    await maker.pasteInto('.text', '', [file('broken.jpg', 'no photo', 'image/jpeg')]);
    await says('dialog #refusal', /^broken\.jpg: This picture is damaged/);
    await says('dialog h2', 'Pair 1: First card');
    await maker.upload([photo('Rome.jpg')], '#choosePicture');
    await says('#refusal', []);
  });

  it('bring their description, in place of the last one’s', async () => {
    await add([photo('Lima.jpg', { seed: 1 })]);
    await click('.a .edit');
    await add([photo('Kyoto.jpg', { seed: 2 })], '#choosePicture');
    await maker.holds('[name=alt]', ['Kyoto']);
    await fill('[name=alt]', 'A temple');
    await add([photo('Nara.jpg', { seed: 3 })], '#choosePicture');
    await maker.holds('[name=alt]', ['Nara']);
  });
});
