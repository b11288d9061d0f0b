import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listOf, workbench } from '../support/maker.js';
import { chromiumOnly, findGame, playToEnd } from '../support/pages.js';
import { inspect, makePhoto, makeSound } from '../support/photos.js';

const bench = workbench();

const editCard = (maker, name) => maker.click(`[aria-label="Picture and sound: ${name}"]`);

test('pairs and options are edited, and the preview plays them', async () => {
  const maker = await bench.maker();
  const { page } = maker;
  await maker.newGame();
  await maker.click('#addPair');
  await maker.expect(() => maker.focused(), 'Pair 1: First card');
  await page.keyboard.type('Katze');
  await editCard(maker, 'Pair 1: Second card');
  await maker.add([bench.write('IMG_1.jpg', await makePhoto(page))], '#choosePicture');
  await page.type('[name=alt]', 'A cat');
  await maker.click('#done');
  await page.type('.note', 'Sleeps all day');
  await maker.click('#addPair');
  await editCard(maker, 'Pair 2: First card');
  await maker.add([bench.write('bell.wav', makeSound())], '#chooseSound');
  await page.keyboard.press('Escape');
  await page.type('[name=heading]', 'Tiere');
  await maker.choose({
    fit: 'contain',
    timer: 'up',
    message: 'Well done',
    link: 'example.org/next',
  });

  const game = await findGame(page);
  const seen = await game.evaluate((game) => [
    JSON.stringify(game.currentPairs).replace(/blob:[^"]+/g, 'blob'),
    game.heading,
    game.timer,
    game.style.cssText,
  ]);
  const pairs = [
    { a: { text: 'Katze' }, b: { image: 'blob', alt: 'A cat' }, note: 'Sleeps all day' },
    { a: { audio: 'blob' } },
  ];
  assert.deepEqual(seen, [JSON.stringify(pairs), 'Tiere', 'up', '--memory-fit: contain;']);
  await game.scrollIntoView();
  assert.equal((await playToEnd(game)).reason, 'cleared');
  await maker.says('[slot=ending]', ['Well done', 'example.org']);

  await maker.show('Cards');
  await editCard(maker, 'Pair 1: Second card');
  await maker.click('#removePicture');
  await maker.expect(() => maker.focused(), 'choosePicture');
  await maker.click('#done');
  assert.deepEqual((await maker.record()).pairs[0].b, {});
  assert.deepEqual(page.problems, []);
});

test('the game understands every way to play, and every choice on every menu', async () => {
  const maker = await bench.maker({ list: listOf(24) });
  const { page } = maker;
  await maker.choose({});
  const game = await findGame(page);
  await game.evaluate((game) => {
    window.errors = [];
    game.addEventListener('game-error', ({ detail }) => window.errors.push(detail.message));
  });
  const settled = () => page.waitForFunction((game) => game.state.phase !== 'loading', {}, game);
  const menus = await page.$$eval('select', (all) =>
    all.map(({ name, options }) => [name, [...options].map(({ value }) => value)]),
  );
  assert.ok(menus.length > 12);
  for (const [name, values] of menus) {
    for (const value of values.reverse()) {
      await page.select(`[name=${name}]`, value);
      await settled();
    }
  }

  // These two make no sense face up.
  await maker.choose({ opponent: 'easy', preview: '3', lang: 'en' });
  const ways = {
    Questions: ['sides', 'opponent'],
    FaceUp: ['face-up', 'sides'],
    Teams: ['players', 'opponent'],
    Calm: ['calm', 'opponent'],
    Memory: ['opponent'],
  };
  for (const [way, expected] of Object.entries(ways)) {
    await maker.click(`#way${way}`);
    await settled();
    const all = ['face-up', 'sides', 'players', 'calm', 'opponent'];
    assert.deepEqual(
      await game.evaluate((game, all) => all.filter((name) => game.hasAttribute(name)), all),
      expected,
    );
    assert.equal(await page.$eval('.way[aria-pressed=true]', ({ id }) => id), `way${way}`);
  }
  assert.deepEqual(await page.evaluate(() => window.errors), []);
});

test('every attribute that is not about a deck’s source has a control', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  await maker.choose({});
  const lacking = await maker.page.evaluate(() =>
    customElements
      .get('memory-game')
      .observedAttributes.filter((name) => !document.getElementsByName(name).length),
  );
  // xAPI events need a script of the page's own.
  assert.deepEqual(lacking, ['deck', 'src', 'fields', 'first-row', 'sheet', 'xapi']);
});

test('pairs are typed with Tab and Enter alone', async () => {
  const maker = await bench.maker();
  await maker.newGame();
  await maker.click('#addPair');
  await maker.expect(() => maker.focused(), 'Pair 1: First card');
  await maker.page.keyboard.type('Hund');
  await maker.page.keyboard.press('Tab');
  await maker.page.keyboard.type('the dog\n');
  await maker.expect(() => maker.focused(), 'Pair 2: First card');
  await maker.page.keyboard.type('Katze\nthe cat');
  await maker.hasCards(['Hund', 'the dog', 'Katze', 'the cat']);
});

test('teams have names', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  await maker.choose({ players: '3', 'name-1': 'Foxes, red', 'name-2': 'Owls' });
  const game = await findGame(maker.page);
  const names = () => game.evaluate((game) => game.state.players.map(({ name }) => name));
  await maker.expect(names, ['Foxes red', 'Owls', '3']);
});

test('removing keeps the focus, and everything can be undone, also after a reload', async () => {
  const maker = await bench.maker({ list: 'one\t1\ntwo\t2\nthree\t3' });
  const { page } = maker;
  await maker.click('.a .text', { count: 3 });
  await page.keyboard.type('xyz');
  await page.focus('[aria-label="Remove pair 2"]');
  for (const next of ['Remove pair 2', 'Remove pair 1', 'addPair']) {
    await page.keyboard.press('Enter');
    await maker.expect(() => maker.focused(), next);
  }
  await maker.saved();
  await maker.reload();
  for (let step = 0; step < 3; step++) await maker.click('.undo');
  await maker.hasCards(['xyz', '1', 'two', '2', 'three', '3']);
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
  await maker.hasCards(['one', '1', 'two', '2', 'three', '3']);
  await maker.saved();
  await maker.reload();
  await maker.click('.redo');
  await maker.hasCards(['xyz', '1', 'two', '2', 'three', '3']);
});

test(
  'a double click, a double tap or a held Enter on a bin removes one row',
  chromiumOnly,
  async () => {
    const maker = await bench.maker({
      list: listOf(12),
      viewport: { width: 1280, height: 720, hasTouch: true },
    });
    const { page } = maker;
    await maker.click('.row .remove', { count: 2 });
    await maker.says('#count', '11 pairs');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await maker.says('#count', '10 pairs');
    // As on iOS, where each tap counts as a first click.
    await page.evaluate(async () => {
      for (let tap = 0; tap < 2; tap++) {
        const bin = document.querySelector('.row .remove');
        bin.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
        bin.dispatchEvent(new MouseEvent('click', { detail: 1, bubbles: true, cancelable: true }));
        await document.querySelector('maker-list').updateComplete;
      }
    });
    await maker.says('#count', '9 pairs');
    await maker.click('.toast button');
    await maker.says('#count', '10 pairs');
  },
);

test('twelve pairs are one list, and ten thousand are too', async () => {
  const maker = await bench.maker({ list: listOf(12) });
  const { page } = maker;
  await maker.hasCards(listOf(12).split(/[\t\n]/));
  assert.equal(
    await maker.paste(listOf(10_000)),
    'Added 9,988 pairs. 12 pairs had been added before.',
  );
  await page.focus('.text');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await maker.expect(async () => (await maker.values('.a .text')).at(-1), 'word 10000');
  assert.ok((await maker.values('.a .text')).length < 50);
  assert.match(await maker.focused(), /^Pair \d\d?: First card/);

  await page.type('#find', 'wort 7777');
  await maker.click('.b .text', { count: 3 });
  await page.keyboard.type('other');
  await maker.hasCards(['word 7777', 'other']);
  await maker.paste('one\tmore');
  assert.match(await maker.text('#notices'), /at most 10,000 pairs/);
  assert.deepEqual(await maker.values('#list'), ['one\tmore']);
});

test('duplicates, long texts and wrong formulas are marked while they hold', async () => {
  const long = 'a definition that runs on '.repeat(8);
  const maker = await bench.maker({
    list: `Hund\tdog\ndog\tHund\nHund\thound\nlong\t${long}\nhalf\t$\\frac{1}{2}$\nbad\t$\\frac{1}$`,
  });
  const flaws = [
    'Left out: the same as pair 1',
    'The same first card as pair 1',
    'Too long for a phone',
    'A formula has a mistake',
  ];
  await maker.says('.flaw', flaws);
  await maker.says('#count', '5 pairs');
  assert.equal(await maker.text('.drawn mfrac'), '12');
  await maker.click('#toCheck');
  assert.deepEqual(await maker.values('.a .text'), ['dog', 'Hund', 'long', 'bad']);
  await maker.click('.text', { count: 3 });
  await maker.page.keyboard.type('puppy');
  await maker.says('.flaw', flaws.slice(1));
  await maker.says('#count', '6 pairs');
});

test('the sides are swapped with their languages and headings', async () => {
  const maker = await bench.maker({ list: 'German\tEnglish\nHund\tdog\nKatze\tcat' });
  await maker.click('#swap');
  await maker.hasCards(['dog', 'Hund', 'cat', 'Katze']);
  assert.deepEqual(await maker.values('.columns select'), ['en', 'de']);
  assert.equal((await maker.record()).options['label-a'], 'English');
  await maker.paste('German\tEnglish\nMaus\tmouse\nHund\tdog');
  await maker.paste('Hund\tdog\nKatze\tcat\nIgel\thedgehog');
  assert.deepEqual(await maker.values('.a .text'), ['dog', 'cat', 'mouse', 'hedgehog']);
});

test('a description follows its picture, unless it was typed', async () => {
  const maker = await bench.maker();
  const photo = async (name, seed) => [
    bench.write(`${name}.jpg`, await makePhoto(maker.page, { seed })),
  ];
  await maker.add(await photo('Lima', 1));
  await editCard(maker, 'Pair 1: First card');
  await maker.add(await photo('Kyoto', 2), '#choosePicture');
  assert.deepEqual(await maker.values('[name=alt]'), ['Kyoto']);
  await maker.fill('[name=alt]', 'A temple');
  await maker.add(await photo('Nara', 3), '#choosePicture');
  assert.deepEqual(await maker.values('[name=alt]'), ['A temple']);
});

test('tiles take the shape of most photos', async () => {
  for (const [sizes, ratio] of [
    [['30x40', '30x45', '40x30'], '3/4'],
    [['40x30', '60x30', '30x40'], '4/3'],
    [['40x30', '30x40'], '1'],
  ]) {
    const maker = await bench.maker();
    const paths = [];
    for (const size of sizes) {
      const [width, height] = size.split('x').map(Number);
      paths.push(bench.write(`${size}.jpg`, await makePhoto(maker.page, { width, height })));
    }
    await maker.add(paths);
    await maker.show('Play');
    const game = await findGame(maker.page);
    assert.equal(
      await game.evaluate((game) => game.style.getPropertyValue('--memory-ratio')),
      ratio,
    );
  }
});

test('a crop is dragged, plays, and can be moved again from the whole picture', async () => {
  const maker = await bench.maker();
  const { page } = maker;
  await maker.add([bench.write('wide.jpg', await makePhoto(page, { width: 600, height: 200 }))]);
  await maker.choose({ ratio: '1' });
  await maker.show('Cards');
  await editCard(maker, 'Pair 1: First card');
  await page.waitForFunction(() =>
    document.querySelector('.crop span')?.style.width.startsWith('33'),
  );
  const { x, y } = await (await page.$('.crop span')).clickablePoint();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 220, y, { steps: 4 });
  await page.mouse.up();
  await page.waitForSelector('#uncrop');
  await maker.click('#done');

  const { a } = (await maker.record()).pairs[0];
  const { width, height, first } = await inspect(page, a.image);
  assert.deepEqual([width, height, first[0] > 230 && first[1] < 30], [200, 200, true]);
  assert.deepEqual([a.whole, a.crop], [undefined, undefined], 'pupils get no uncropped photo');
  await maker.choose({ ratio: '3/4' });
  await maker.says('.progress', []);
  const widthNow = async () => (await inspect(page, (await maker.record()).pairs[0].a.image)).width;
  await maker.expect(widthNow, 150);
  await editCard(maker, 'Pair 1: First card');
  await maker.click('#uncrop');
  await maker.click('#done');
  assert.equal(await widthNow(), 600);
});

test('a count goes on changing after a browser’s translation has swapped its text', async () => {
  const maker = await bench.maker({ list: listOf(3) });
  await maker.page.$eval('#count', (count) => {
    for (const text of [...count.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE))
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
  });
  await maker.click('.row .remove');
  await maker.says('#count', '2 pairs');
});

test('Back and Forward go through the screens, and close a dialog', async () => {
  const maker = await bench.maker({ list: listOf(2) });
  const back = () => maker.page.evaluate(() => history.back());
  await maker.show('Play');
  await maker.show('Share');
  await back();
  await maker.says('[aria-current=page]', 'Play');
  await back();
  await maker.click('.card .edit');
  await back();
  await maker.says('dialog', []);
  await maker.says('[aria-current=page]', 'Cards');
  await back();
  await maker.hasGames(['Untitled game']);
  await maker.page.evaluate(() => history.forward());
  await maker.says('#count', '2 pairs');
});
