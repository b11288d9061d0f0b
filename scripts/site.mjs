// What the demo, the maker and the player need in site/ besides their scripts.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { writeEmojiNames } from './emoji.mjs';
import { writePictures } from './fluent-emoji.mjs';
import { noticesIn, writeLicences } from './licences.mjs';
import { filesIn, readJson, versionOf, writeJson } from './sources.mjs';

const PACKAGES = 'node_modules';

function writeApp(folder, { page, sheet, words }) {
  cpSync(page, folder, { recursive: true });
  // With an old target, fallbacks are kept.
  buildSync({
    entryPoints: [sheet],
    outdir: folder,
    bundle: true,
    minify: true,
    target: 'safari15.4',
  });
  for (const [source, part] of Object.entries(words))
    for (const file of filesIn('src/i18n', new RegExp(`${source}\\.json$`)))
      writeJson(`${folder}/words`, `${basename(dirname(file))}${part}.json`, readJson(file));
}

/** The maker gives each download the notices of the files that it holds. */
function writeDownloadNotices() {
  const notices = noticesIn('dist', 'site/maker/parts').map(({ text, files }) => ({
    text,
    files: files.map((file) => file.replace('site/', '')),
  }));
  writeJson('site/maker/parts', 'notices.json', notices);
}

/** Gives a page's scripts and sheets addresses that change with their content. */
function addVersions(page) {
  const folder = dirname(page);
  const html = readFileSync(page, 'utf8').replace(
    /(?<=<(?:script|link) [^>]*(?:src|href)=")[^"]+\.(?:js|css)(?=")/g,
    (path) =>
      path === 'maker.js'
        ? basename(filesIn(folder, /^maker-.+\.js$/)[0])
        : `${path}?v=${versionOf(readFileSync(join(folder, path)))}`,
  );
  writeFileSync(page, html);
}

export function writeSite() {
  cpSync('demo', 'site', { recursive: true });
  buildSync({ entryPoints: ['demo/demo.js'], outdir: 'site', bundle: true, target: 'es2022' });
  writePictures(readFileSync('demo/index.html', 'utf8'), 'site');
  cpSync('dist', 'site/dist', { recursive: true });
  writeApp('site/maker', {
    page: 'src/maker/page',
    sheet: 'src/maker/styles/maker.css',
    words: { maker: '' },
  });
  writeApp('site/play', {
    page: 'src/player/page',
    sheet: 'src/player/player.css',
    words: { player: '', download: '.download', link: '.link', pupil: '.pupil' },
  });
  // With no relay, a static host answers the question for one with this, and not with an error.
  cpSync('src/relay/absent.html', 'site/relay/index.html');
  writeEmojiNames();
  cpSync(`${PACKAGES}/sql.js/dist/sql-wasm-browser.wasm`, 'site/maker/sqlite.wasm');
  writeLicences('site/play');
  writeLicences('site/maker');
  writeDownloadNotices();
  filesIn('site', /\.html$/).forEach(addVersions);
}
