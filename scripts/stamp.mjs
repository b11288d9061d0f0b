// A finished build leaves a stamp, which tells whether another would change anything.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { namesIn, versionOf } from './sources.mjs';

export const SITE_ZIP = 'memory-game-site.zip';
export const OUTPUTS = ['lib', 'dist', 'site', 'server', SITE_ZIP];

/** All that the build reads, besides node_modules, for which the lock file stands. */
const SOURCES = /^(demo|docs|scripts|src|LICENSE|.+\.(json|md|mjs))$/;
const STAMP = 'server/stamp.txt';

const filesAt = (path) =>
  statSync(path).isFile() ? [path] : namesIn(path).map((name) => `${path}/${name}`);

function versionOfAll(paths) {
  const files = paths.flatMap(filesAt).filter((file) => file !== STAMP);
  return versionOf(files.map((file) => `${file} ${versionOf(readFileSync(file))}`).join('\n'));
}

export const versionOfSources = () =>
  versionOfAll(readdirSync('.').filter((name) => SOURCES.test(name)));

const stampOf = (sources) => `${sources} ${versionOfAll(OUTPUTS)}\n`;

/** @param sources Their version as the build began, so that an edit meanwhile counts as new. */
export const writeStamp = (sources) => writeFileSync(STAMP, stampOf(sources));

export const isBuilt = () =>
  [STAMP, ...OUTPUTS].every(existsSync) &&
  readFileSync(STAMP, 'utf8') === stampOf(versionOfSources());
