// The scripts and words that go into a download, from the maker's own site.
import { chooseLanguage } from '../../i18n/languages.js';
import type { Handout } from '../../player/index.js';
import { fetchBlob } from '../request.js';
import { refusal } from '../words/index.js';

/** By the name that each has in the download. */
export type Texts = Record<string, string>;

/** From the build: the packs that each of the game's `import()`s needs, by its path in `src/`. */
type PackList = Record<string, string[]>;

/** From the build: a licence, and the files of the site that it covers. */
interface Notice {
  text: string;
  files: string[];
}

/** @param path From the root of the site. */
async function fetchText(path: string, stop: AbortSignal): Promise<string> {
  const blob = await fetchBlob(`../${path}`, stop);
  // Some hosts answer with their front page for a file that they lack.
  if (blob && !blob.type.includes('html')) return blob.text();
  throw refusal('partFailed', { name: path.split('/').pop()! });
}

const fetchJson = async <Value>(path: string, stop: AbortSignal): Promise<Value> =>
  JSON.parse(await fetchText(path, stop));

/** A handout has its own pairs, so it needs no reader and no built-in deck. */
export const neededBy =
  ({ options }: Handout) =>
  (source: string): boolean =>
    source.startsWith(`i18n/${chooseLanguage([options.lang])}/`) ||
    (source.startsWith('memory/features/') && (!!options.math || !source.includes('/math/')));

/**
 * The style sheet, the scripts in the order in which they must run, and their licences.
 * @param isWanted Chooses packs, by the path of their source.
 */
export async function fetchParts(
  player: 'page' | 'assignment' | 'scorm',
  isWanted: (source: string) => boolean,
  stop: AbortSignal,
): Promise<Texts> {
  const [list, notices] = await Promise.all([
    fetchJson<PackList>('dist/packs/index.json', stop),
    fetchJson<Notice[]>('maker/parts/notices.json', stop),
  ]);
  const packs = Object.entries(list).flatMap(([source, files]) => (isWanted(source) ? files : []));
  const paths: Texts = {
    'player.css': 'play/player.css',
    ...Object.fromEntries(packs.map((pack) => [pack, `dist/${pack}`])),
    'memory-game.js': 'dist/memory-game.js',
    'player.js': `maker/parts/${player}.js`,
  };
  const texts = await Promise.all(
    Object.entries(paths).map(async ([name, path]) => [name, await fetchText(path, stop)]),
  );
  const licences = notices
    .filter(({ files }) => Object.values(paths).some((path) => files.includes(path)))
    .map(({ text }) => text);
  return { ...Object.fromEntries(texts), 'LICENSES.txt': licences.join('') };
}

export async function fetchPlayerWords(
  { options }: Pick<Handout, 'options'>,
  stop: AbortSignal,
): Promise<object> {
  const lang = chooseLanguage([options.lang]);
  const parts = lang === 'en' ? [] : ['', '.download', ...(options.results ? ['.pupil'] : [])];
  const files = parts.map((part) => fetchJson<object>(`play/words/${lang}${part}.json`, stop));
  return Object.assign({}, ...(await Promise.all(files)));
}
