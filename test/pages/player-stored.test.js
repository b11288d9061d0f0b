// Links, codes and progress as they were first written. Never change these files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { learningSystem } from '../support/learning-system.js';
import { workbench } from '../support/maker.js';
import { findGame, root, waitForText } from '../support/pages.js';

const bench = workbench();

const stored = (name) => readFileSync(join(root, 'test/fixtures/player', name), 'utf8').trim();
const linkOn = ({ url }) => `${url}/site/play/#${stored('link-1.txt')}`;

test('a link of version 1 plays', async () => {
  const phone = await bench.phone(linkOn(await bench.serve()));
  const game = await findGame(phone);
  const [pairs, ...rest] = await game.evaluate((game) => [
    game.currentPairs,
    game.heading,
    game.faceUp,
    game.state.tiles.length,
    game.style.getPropertyValue('--memory-back'),
    game.textContent,
  ]);
  assert.deepEqual(pairs[0], {
    a: { text: 'Hund', lang: 'de' },
    b: { text: 'dog', lang: 'en' },
    note: 'Barks',
  });
  assert.deepEqual(
    pairs.map(({ b }) => b.text),
    ['dog', 'cat', 'mouse', 'owl'],
  );
  assert.deepEqual(rest.slice(0, 4), ['Tiere', 'true', 4, '#a82a5e']);
  assert.match(rest[4], /Gut!example\.org$/);
});

async function makerWithLink() {
  const maker = await bench.maker();
  await maker.paste(linkOn(maker.server));
  return maker;
}

test('a code of version 1 is counted', async () => {
  const maker = await makerWithLink();
  await maker.show('Results');
  await maker.fill('#thread', stored('code-1.txt'));
  await maker.click('#findCodes');
  await maker.says('#pupils li', 'Zoë 1 mistake');
  await maker.says('#hard > li > b, .mixed', ['Katze – cat', 'Eule – owl × 1']);
});

test('progress of version 1 goes on, in a browser and in a learning system', async () => {
  const { key, value, suspended } = JSON.parse(stored('progress-1.json'));
  const maker = await makerWithLink();
  const folder = bench.unzip(await maker.download('Scorm'));
  const starts = [
    () =>
      bench.phone(linkOn(maker.server), (page) =>
        page.evaluateOnNewDocument(
          (key, text) => localStorage.setItem(key, text),
          key,
          JSON.stringify(value),
        ),
      ),
    async () => (await learningSystem(bench, folder, { cmi: { suspend_data: suspended } })).frame,
  ];
  for (const start of starts) {
    const frame = await start();
    await frame.waitForSelector('memory-game:not(.resuming)');
    await waitForText(frame, '.bar', '2 of 4');
    const { deal, picks } = await (await findGame(frame)).evaluate((game) => game.save().game);
    assert.deepEqual([deal, picks], [1, [0]]);
  }
});
