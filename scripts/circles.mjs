// Fails if any files of a folder import each other in a circle, types and import() included.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { filesIn } from './sources.mjs';

const files = filesIn(process.argv[2] ?? 'src', /\.tsx?$/);

const importsOf = (file) =>
  ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .flatMap(({ fileName }) =>
      ['.ts', '.tsx'].map((ending) => join(dirname(file), fileName.replace(/(\.js)?$/, ending))),
    )
    .filter(existsSync);

const visited = new Set();

function visit(file, path) {
  if (path.includes(file)) {
    console.error(`An import circle: ${[...path.slice(path.indexOf(file)), file].join(' → ')}`);
    process.exitCode = 1;
  }
  if (visited.has(file)) return;
  visited.add(file);
  for (const next of importsOf(file)) visit(next, [...path, file]);
}

for (const file of files) visit(file, []);
if (!process.exitCode) console.log(`No import circle in ${files.length} files.`);
