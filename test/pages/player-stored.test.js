// Links, codes and progress as they were first written. Never change these files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { workbench } from '../support/maker.js';
import { findGame, root } from '../support/pages.js';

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
