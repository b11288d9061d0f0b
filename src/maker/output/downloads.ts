import { MAX_JSON_BYTES } from '../../readers/index.js';
import { type Handout } from '../../player/index.js';
import { heldMedia, type Project } from '../project.js';
import { heldBlob } from '../store/media.js';
import { toRecord } from '../store/record.js';
import { refusal, t } from '../words/index.js';
import { manifest } from './manifest.js';
import { inlined, linked } from './markup.js';
import { nameOf } from './names.js';
import { writePage, type Page } from './page.js';
import { fetchParts, fetchPlayerWords, neededBy, type Texts } from './parts.js';
import { publish, type Published } from './published.js';
import { fileOpener } from '../reach.js';
import { tagSnippet } from './snippet.js';
import { mediaFiles, zip, type Files } from './zip.js';

const toDataUrl = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

function tagsFor(
  parts: [name: string, text: string][],
  tag: (name: string, text: string) => string,
): Pick<Page, 'head' | 'scripts'> {
  const tags = (ofScripts: boolean): string[] =>
    parts.filter(([name]) => name.endsWith('.js') === ofScripts).map((part) => tag(...part));
  return { head: tags(false), scripts: tags(true) };
}

const playerFor = ({ options }: Handout): 'assignment' | 'page' =>
  options.results ? 'assignment' : 'page';

export async function oneFile(project: Project, stop: AbortSignal): Promise<File> {
  const { game, handout } = await publish(project, stop);
  const parts = await fetchParts(playerFor(handout), neededBy(handout), stop);
  const sources = new Map<string, string>();
  for (const address of heldMedia(game))
    sources.set(address, await toDataUrl(await heldBlob(address)));
  const html = writePage({
    handout,
    record: toRecord(game),
    words: await fetchPlayerWords(handout, stop),
    sources,
    opener: fileOpener(),
    ...tagsFor(Object.entries(parts), inlined),
  });
  return new File([html], `${nameOf(project.options)}.html`, { type: 'text/html' });
}

/** A page with its scripts, pictures and sounds as files beside it. */
async function folder(
  { game, handout }: Published,
  parts: Texts,
  stop: AbortSignal,
): Promise<Files> {
  // The script finds its packs itself.
  const pageParts = Object.entries(parts).filter(([name]) => !name.startsWith('packs/'));
  const media = heldMedia(game);
  const html = writePage({
    handout,
    record: toRecord(game),
    words: await fetchPlayerWords(handout, stop),
    sources: new Map(media.map((address) => [address, address])),
    ...tagsFor(pageParts, linked),
  });
  return { 'index.html': html, ...parts, ...(await mediaFiles(media)) };
}

/** The address of a site zip's folder, from a page beside it. */
export const folderOf = ({ options }: Handout): string => `${nameOf(options)}/`;

export async function siteZip(project: Project, stop: AbortSignal): Promise<File> {
  const published = await publish(project, stop);
  const { handout } = published;
  const deck = JSON.stringify({ pairs: handout.pairs, back: handout.options['back-image'] });
  if (new Blob([deck]).size > MAX_JSON_BYTES) throw refusal('tooMuchText');
  const name = nameOf(project.options);
  // With every pack, since the page's author may go on to change the game's attributes.
  const files = await folder(
    published,
    await fetchParts(playerFor(handout), () => true, stop),
    stop,
  );
  const readme = [
    t('readmePlay'),
    t('siteSteps', { name }),
    tagSnippet(handout, folderOf(handout)),
  ];
  const more = {
    'deck.json': deck,
    'README.txt': `${readme.join('\n\n')}\n`,
    // Pages that were made from an earlier zip of this game ask for the script by this name.
    'memory-game.all.js': files['memory-game.js']!,
  };
  return zip(
    `${nameOf(project.options, t('siteFile'))}.zip`,
    { ...files, ...more },
    folderOf(handout),
  );
}

export async function scormZip(project: Project, stop: AbortSignal): Promise<File> {
  // The score is one learner's, and is earned on the same terms as everyone else's.
  const terms = { players: '', opponent: '', preview: '', switch: '' };
  const published = await publish(project, stop, terms);
  const { handout } = published;
  const parts = await fetchParts('scorm', neededBy(handout), stop);
  const files = await folder(published, parts, stop);
  const xml = manifest(
    project.mark,
    project.options.heading?.trim() || 'Memory',
    Object.keys(files),
  );
  return zip(`${nameOf(project.options)}-scorm.zip`, { 'imsmanifest.xml': xml, ...files });
}
