// Writes custom-elements.json from the source, and the docs' tables from that.
// With --check, fails if a file is stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { create, ts as parser } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript';
import { pagesWithTables } from './manual/tables.mjs';

const FILE = 'custom-elements.json';
const SOURCES = [
  'src/memory/elements/memory-game.ts',
  'src/memory/elements/memory-tile.ts',
  'src/seven/elements/under-over-seven.ts',
];

const modules = SOURCES.map((file) =>
  parser.createSourceFile(file, readFileSync(file, 'utf8'), parser.ScriptTarget.Latest, true),
);
const { schemaVersion, modules: found } = create({ modules, plugins: litPlugin() });

/** The analyzer reads only what a class spells out, and the options come from the schema. */
async function readOptions() {
  const file = 'src/memory/options.ts';
  const { OPTIONS } = await tsImport(`../${file}`, import.meta.url);
  const { attributeOf } = await tsImport('../src/memory/option.ts', import.meta.url);
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  const type = checker.tryGetMemberInModuleExports('OptionProperties', module);
  return Object.entries(OPTIONS).map(([name, { kind }]) => {
    const property = checker.getDeclaredTypeOfSymbol(type).getProperty(name);
    const usual = property.getJsDocTags().find((tag) => tag.name === 'default');
    return {
      name,
      type: { text: checker.typeToString(checker.getTypeOfSymbol(property)) },
      default: kind === 'switch' ? 'false' : usual && ts.displayPartsToString(usual.text),
      description: ts.displayPartsToString(property.getDocumentationComment(checker)),
      attribute: attributeOf(name),
    };
  });
}

const options = await readOptions();
const game = found[0].declarations.find(({ tagName }) => tagName === 'memory-game');
game.members.unshift(...options.map((option) => ({ kind: 'field', ...option })));
game.attributes = options.map(({ attribute, ...option }) => ({
  ...option,
  name: attribute,
  fieldName: option.name,
}));

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The analyzer gives a CSS property a `type`, where the schema has a `syntax`. */
const withSyntax = ({ type, ...property }) => ({ ...property, syntax: type && `<${type.text}>` });

// The package offers the classes from one module, so the manifest does too.
const path = 'lib/elements.js';
const declarations = found
  .flatMap((module) => module.declarations)
  .filter(({ tagName }) => tagName)
  .map((element) => ({
    ...element,
    members: element.members.filter(isPublic),
    cssProperties: element.cssProperties?.map(withSyntax),
    // The classes between are private.
    superclass:
      element.tagName === 'memory-tile'
        ? { name: 'HTMLElement' }
        : { name: 'LitElement', package: 'lit' },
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
const files = [
  [FILE, `${JSON.stringify(manifest, null, 2)}\n`],
  ...(await pagesWithTables(declarations)),
];

for (const [file, text] of files) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') === text) console.log(`${file} is up to date.`);
  else {
    console.error(`${file} is stale. Run: npm run manifest`);
    process.exitCode = 1;
  }
}
