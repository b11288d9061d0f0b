import { strToU8, zipSync, type Zippable } from 'fflate';
import { endingOf, toBytes } from '../data-url.js';
import { isMissing, mapMedia, playablePairs, type Project } from '../project.js';
import type { Options } from '../options.js';
import { toRecord, type GameRecord } from '../store/record.js';
import { manifest } from './manifest.js';
import { inlined, linked, page, snippet, styleSheet, titleOf } from './markup.js';

type Texts = Record<string, string>;
type Files = Record<string, string | Uint8Array>;

/** A name that is safe for a file, a folder, an address and an XML id. */
export const nameOf = ({ heading = '' }: Options): string =>
  heading
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ß', 'ss')
    .match(/[a-z\d]+/g)
    ?.join('-')
    .slice(0, 40) ?? 'memory-game';

async function fetchText(path: string): Promise<[string, string]> {
  const name = path.split('/').pop()!;
  const response = await fetch(path).catch(() => undefined);
  // Some hosts answer with their front page for a file that they lack.
  if (response?.ok && !response.headers.get('content-type')?.includes('html')) {
    return [name, await response.text()];
  }
  throw new Error(
    location.protocol === 'file:'
      ? 'Downloads need the maker to be on a web server. Put the site on one, or run “npm start”.'
      : `The maker could not load ${name}, a part of the game. Check your connection and try again.`,
  );
}

/** What a page needs. Its own scripts come first, so the game has its deck before it starts. */
async function partsOf(options: Options, scripts: string[]): Promise<Texts> {
  const paths = [...scripts, '../dist/LICENSES.txt'];
  const texts = await Promise.all(paths.map(fetchText));
  return { 'style.css': styleSheet(options), ...Object.fromEntries(texts) };
}

function pageWith(record: GameRecord, options: Options, parts: Texts, tag: typeof inlined): string {
  const tags = (inHead: boolean): string[] =>
    Object.entries(parts)
      .filter(([name]) => name.endsWith('.js') !== inHead)
      .map(([name, text]) => tag(name, text));
  return page(record, options, tags(true), tags(false));
}

/** A page with its scripts, pictures and sounds as files beside it. */
async function folder(
  game: Project,
  options: Options,
  scripts: string[],
): Promise<[Files, GameRecord]> {
  const media: Files = {};
  const paths = new Map<string, string>();
  const rows = mapMedia(game.rows, (address) => {
    if (isMissing(address)) return address;
    if (!paths.has(address)) {
      const path = `media/${paths.size + 1}.${endingOf(address)}`;
      paths.set(address, path);
      media[path] = toBytes(address);
    }
    return paths.get(address)!;
  });
  const record = toRecord({ ...game, rows });
  const parts = await partsOf(options, [...scripts, '../dist/memory-game.all.js']);
  return [{ 'index.html': pageWith(record, options, parts, linked), ...parts, ...media }, record];
}

function zip(name: string, files: Files, prefix = ''): File {
  const entries: Zippable = {};
  for (const [path, data] of Object.entries(files)) {
    // Pictures and sounds are packed already.
    entries[prefix + path] = typeof data === 'string' ? strToU8(data) : [data, { level: 0 }];
  }
  return new File([zipSync(entries) as BlobPart], name, { type: 'application/zip' });
}

export async function oneFile(game: Project): Promise<File> {
  const parts = await partsOf(game.options, ['player.js', 'game.js']);
  const html = pageWith(toRecord(game), game.options, parts, inlined);
  return new File([html], `${nameOf(game.options)}.html`, { type: 'text/html' });
}

export async function siteZip(game: Project): Promise<File> {
  const name = nameOf(game.options);
  const [files, { pairs }] = await folder(game, game.options, ['player.js']);
  files['deck.json'] = JSON.stringify(playablePairs(pairs));
  files['README.txt'] = `To play, open index.html.

To put the game on your site, upload this folder (${name}) beside one of your pages,
and paste these lines into that page:

${snippet(game.options, name)}

To change the game, open the zip in the maker.
`;
  return zip(`${name}-site.zip`, files, `${name}/`);
}

export async function scormZip(game: Project): Promise<File> {
  const name = nameOf(game.options);
  // The score is one learner's, so nobody else may make slips.
  const alone = { ...game.options, players: '', opponent: '' };
  const [files] = await folder(game, alone, ['player.js', 'scorm.js']);
  const xml = manifest(name, titleOf(game.options), Object.keys(files));
  return zip(`${name}-scorm.zip`, { 'imsmanifest.xml': xml, ...files });
}
