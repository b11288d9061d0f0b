// Writes custom-elements.json from the source. With --check, fails if the file is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

const FILE = 'custom-elements.json';
const SOURCES = [
  'src/memory/elements/memory-game.ts',
  'src/memory/elements/memory-tile.ts',
  'src/seven/elements/under-over-seven.ts',
];

const modules = SOURCES.map((file) =>
  ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
);
const { schemaVersion, modules: found } = create({ modules, plugins: litPlugin() });

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

// The package offers the classes from one module, so the manifest does too.
const path = 'lib/elements.js';
const declarations = found
  .flatMap((module) => module.declarations)
  .filter(({ tagName }) => tagName)
  .map((element) => ({
    ...element,
    members: element.members.filter(isPublic),
    superclass: element.superclass.package ? element.superclass : { name: 'HTMLElement' },
  }));
const exports = declarations.map(({ name }) => ({
  kind: 'js',
  name,
  declaration: { name, module: path },
}));
const manifest = {
  schemaVersion,
  modules: [{ kind: 'javascript-module', path, declarations, exports }],
};
const text = `${JSON.stringify(manifest, null, 2)}\n`;

if (!process.argv.includes('--check')) writeFileSync(FILE, text);
else if (readFileSync(FILE, 'utf8') === text) console.log(`${FILE} is up to date.`);
else {
  console.error(`${FILE} is stale. Run: npm run manifest`);
  process.exitCode = 1;
}
