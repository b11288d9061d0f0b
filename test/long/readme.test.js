// The README's links, and its example, saved as a file beside dist/.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { blocksIn } from '../support/blocks.js';
import { workbench } from '../support/maker.js';
import { clearBoard, findGame, root } from '../support/pages.js';

const bench = await workbench();

it('deals 6×6 with no warning, and logs its three events', async () => {
  cpSync(join(root, 'dist'), join(bench.folder, 'dist'), { recursive: true });
  const page = await bench.fromDisk(bench.write('index.html', blocksIn('README.md', 'html')[0]));
  const game = await findGame(page);
  const { columns, tiles } = await game.evaluate((game) => game.state);
  assert.deepEqual([columns, tiles.length], [6, 36]);

  const log = await page.evaluateHandle(() => {
    const lines = [];
    console.log = (...words) => lines.push(words.join(' '));
    return lines;
  });
  await clearBoard(game);
  const lines = await log.jsonValue();
  assert.deepEqual(lines.slice(0, 3), ['Turned 🦊', 'Turned 🦊', 'Found 🦊']);
  assert.deepEqual([lines.length, lines.at(-1)], [55, 'Tries: 18']);
  assert.deepEqual(page.problems, []);
});

it('links to every page of the docs, and to nothing that is missing', () => {
  const links = readFileSync(join(root, 'README.md'), 'utf8').match(/(?<=\]\()[^)#]+/g);
  assert.deepEqual(
    links.filter((link) => !existsSync(join(root, link))),
    [],
  );
  // The front page and the playground are made for the site.
  const pages = readdirSync(join(root, 'docs')).filter((name) =>
    /^(?!README|playground).+\.md$/.test(name),
  );
  assert.deepEqual(
    pages.filter((name) => !links.includes(`docs/${name}`)),
    [],
  );
});
