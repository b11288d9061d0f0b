// The built manual against the Markdown that it is made from. It needs no browser.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parse } from 'parse5';
import { FRONT_PAGE, NAVIGATION } from '../../scripts/manual/navigation.mjs';
import { nameOf } from '../../scripts/manual/links.mjs';
import { pagesIn } from '../support/manual.js';
import { root } from '../support/pages.js';

const SITE = join(root, 'site/');
const read = (file) => readFileSync(join(root, file), 'utf8');
const inDocs = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

function elementsIn({ tagName, attrs = [], childNodes = [] }) {
  const attributes = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
  return [{ tagName, ...attributes }, ...childNodes.flatMap(elementsIn)];
}

const parsed = new Map();
function elementsOf(file) {
  if (!parsed.has(file)) parsed.set(file, elementsIn(parse(readFileSync(file, 'utf8'))));
  return parsed.get(file);
}

function faultOf(link, tagName, page) {
  if (/^https?:/.test(link)) return tagName === 'a' ? undefined : 'is fetched from elsewhere';
  if (link.startsWith('data:')) return undefined;
  const address = new URL(link, pathToFileURL(page));
  const file = fileURLToPath(address).replace(/\/$/, '/index.html');
  if (!file.startsWith(SITE)) return 'leaves the site';
  if (!existsSync(file)) return 'leads to no file';
  const id = decodeURIComponent(address.hash.slice(1));
  if (id && !elementsOf(file).some((element) => element.id === id)) return 'leads to no heading';
}

it('the navigation has every page of docs/', () => {
  const listed = [FRONT_PAGE, ...NAVIGATION.flatMap(({ files }) => files)];
  const missing = inDocs.filter((file) => !listed.includes(file));
  assert.deepEqual(missing, [], 'Add these to scripts/manual/navigation.mjs');
});

it('no link of the manual or the demo is dead, and none depends on the path of the site', () => {
  const faults = [];
  for (const folder of ['', 'dice', 'docs', 'docs/examples'])
    for (const name of pagesIn(folder)) {
      const page = join(SITE, folder, name);
      for (const { tagName, href, src } of elementsOf(page)) {
        const fault = (href ?? src) && faultOf(href ?? src, tagName, page);
        if (fault) faults.push(`${folder}/${name}: ${href ?? src} ${fault}`);
      }
    }
  assert.deepEqual(faults, []);
});

it('each block of HTML with a game in it is live, and each block can be copied', () => {
  for (const file of inDocs) {
    const blocks = [...read(file).matchAll(/^ *(`{3,})(\w*)\n([^]*?)^ *\1$/gm)];
    const games = blocks.filter(
      ([, , language, code]) => language === 'html' && /memory-game|under-over-seven/.test(code),
    );
    const elements = elementsOf(join(SITE, 'docs', `${nameOf(file)}.html`));
    const count = (tag) => elements.filter(({ tagName }) => tagName === tag).length;
    assert.deepEqual([count('iframe'), count('copy-button')], [games.length, blocks.length], file);
  }
});

it('no two examples keep their games under one key', () => {
  const keys = pagesIn('docs/examples')
    .flatMap((name) => elementsOf(join(SITE, 'docs/examples', name)))
    .flatMap(({ persist }) => persist || []);
  assert.ok(keys.length);
  assert.deepEqual(keys, [...new Set(keys)]);
});

it("the examples' deck file is as the manual shows it", () => {
  assert.ok(read('docs/deck-files.md').includes(`\n${read('docs/examples/week-3.csv')}\`\`\``));
});
