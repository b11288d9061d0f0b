// Gives the maker and the player a service worker, and each a list of the files that it keeps.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { filesIn, readJson, versionOf, writeJson } from './sources.mjs';

/** The bytes above which a file that comes in 47 languages is kept only for those in use. */
const HEAVY = 20_000;
const COLUMN_LANGUAGES = readJson('src/maker/input/column-languages.json');
const NOT_FOR_A_PAGE = /\/(index\.html|worker\.js|build-\w+\.json|LICENSES\.txt)$/;

const below = (site, folder) =>
  filesIn(join(site, folder), /\.\w+$/)
    .map((file) => relative(site, file).replaceAll(sep, '/'))
    .filter((path) => !NOT_FOR_A_PAGE.test(path));

/** `de` for `words/de.pupil.json` and `packs/de-4b9db519.js`. */
const languageOf = (path) => /\/([a-z]{2,3})(-\w{8}\.js|(\.\w+)?\.json)$/.exec(path)?.[1];

/** The maker's downloads hold the player's sheet and words, and any of the game's packs. */
const makerFiles = (site) => [
  ...['maker', 'dist/packs', 'play/words'].flatMap((folder) => below(site, folder)),
  'play/player.css',
];

function makerGroup(site, path) {
  if (path.endsWith('.wasm')) return basename(path);
  if (path.includes('/words/') || statSync(join(site, path)).size < HEAVY) return undefined;
  return COLUMN_LANGUAGES.find((lang) => path.endsWith(`/${lang}.json`));
}

/** A link has its own pairs, so it needs no reader and no built-in deck. */
function playerFiles(site) {
  const packs = Object.entries(readJson(join(site, 'dist/packs/index.json')))
    .filter(([source]) => /^(i18n\/\w+\/game|memory\/features\/)/.test(source))
    .flatMap(([, files]) => files.map((file) => `dist/${file}`));
  return [...below(site, 'play'), ...new Set(packs)];
}

function playerGroup(site, path) {
  if (path.includes('/notation-')) return 'math';
  const lang = languageOf(path);
  return existsSync(join(site, `play/words/${lang}.json`)) ? lang : undefined;
}

/** The list is named by its content and the page's, and the page names the list. */
function writeList(site, app, paths, groupOf) {
  const files = [...paths, 'dist/memory-game.js', 'icon.svg'].map((path) => ({
    path,
    version: versionOf(readFileSync(join(site, path))),
    group: groupOf(site, path),
  }));
  const page = join(site, app, 'index.html');
  const html = readFileSync(page, 'utf8');
  const build = `build-${versionOf(html + JSON.stringify(files))}.json`;
  writeJson(join(site, app), build, { files });
  writeFileSync(page, html.replace(/(?<=name="build" content=")[^"]*/, build));
}

export function writeOffline(site) {
  for (const app of ['maker', 'play'])
    buildSync({
      entryPoints: ['src/offline/worker/main.ts'],
      outfile: join(site, app, 'worker.js'),
      bundle: true,
      minify: true,
      target: 'safari15.4',
    });
  writeList(site, 'maker', makerFiles(site), makerGroup);
  writeList(site, 'play', playerFiles(site), playerGroup);
}
