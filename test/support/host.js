// A static host with a copy of the built site, which a test may replace, spoil or cut off.
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeOffline } from '../../scripts/offline.mjs';
import { filesIn, versionOf } from '../../scripts/sources.mjs';
import { root, serve } from './pages.js';
import { tempFolder } from './relay.js';

const PARTS = ['maker', 'play', 'dist/packs', 'dist/memory-game.js', 'relay', 'icon.svg'];

export function copySite(to, from = join(root, 'site')) {
  rmSync(to, { recursive: true, force: true });
  for (const part of PARTS) cpSync(join(from, part), join(to, part), { recursive: true });
}

/** What the later build's scripts, sheets and German words hold. */
export const LATER = 'of a later build';

let later;

/** The folder of a build in which every lazy script has another name, and much else has changed. */
export function laterSite() {
  if (later) return later;
  copySite((later = tempFolder()));
  const renamed = (text) =>
    text.replace(/(?<=-[\w-]{7})[\w-](?=\.js\b)/g, (c) => (c === '0' ? 1 : 0));
  const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));
  for (const file of filesIn(later, /build-\w+\.json$/)) rmSync(file);
  for (const file of filesIn(later, /(\.js|\.css|index\.json|notices\.json|\.html)$/)) {
    rewrite(file, (text) => renamed(text) + (/\.(js|css)$/.test(file) ? `\n/* ${LATER} */` : ''));
    renameSync(file, renamed(file));
  }
  rewrite(join(later, 'maker/words/de.json'), (text) => text.replace('Meine Spiele', LATER));
  rewrite(join(later, 'maker/emoji/sv.json'), (text) => `${text} `);
  for (const app of ['maker', 'play'])
    rewrite(join(later, app, 'index.html'), (html) =>
      html.replace(
        /([^"]+)\?v=\w+/g,
        (_, path) => `${path}?v=${versionOf(readFileSync(join(later, app, path)))}`,
      ),
    );
  writeOffline(later);
  return later;
}

/** `site` is the address of the copy in `folder`, which is below the host's root. */
export async function startHost() {
  const top = tempFolder();
  const host = { top, folder: join(top, 'class/3b'), isDown: false, routes: {} };
  const cut = (request) => request.socket.destroy();
  const routes = new Proxy({}, { get: (_, path) => (host.isDown ? cut : host.routes[path]) });
  const { url, requests, close } = await serve(routes, top);
  copySite(host.folder);
  return Object.assign(host, { url, requests, close, site: `${url}/class/3b/` });
}

/** In a page: the name of its build. */
export const buildOfPage = () => document.querySelector('[name=build]').content;

/** In a page: whether the worker has stored its build, and answers its requests. */
export async function isKept() {
  const current = await caches.match(new URL('./?current', location.href));
  const build = document.querySelector('[name=build]').content;
  return !!navigator.serviceWorker.controller && (await current?.text()) === build;
}
