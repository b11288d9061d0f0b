// Fails unless a release's tag, the package and the changelog agree: node scripts/check-tag.mjs v1.2.3
import { readFileSync } from 'node:fs';
import { readJson } from './sources.mjs';

const tag = process.argv[2];
const { version } = readJson('package.json');
const newest = /^## (\S+)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))?.[1];

if (tag !== `v${version}` || newest !== version) {
  console.error(`The tag is ${tag}, the package ${version}, and the changelog's top ${newest}.`);
  process.exitCode = 1;
}
