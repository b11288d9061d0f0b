// Where what is pasted, dropped or chosen goes: into a game, or into the library as games of its own.
import { readLink, SHORT, splitFragment } from '../../player/index.js';
import { mediaType } from '../../readers/index.js';
import { projectIn } from '../deck.js';
import { news, type Action } from '../news.js';
import { loadPart } from '../parts.js';
import { playAddress } from '../reach.js';
import { toProject, type Project } from '../project.js';
import { explainRelay, loadRoom } from '../relay/loading.js';
import { addressOf, go, LIBRARY, redirect } from '../route.js';
import type { Editor } from '../store/editor.js';
import { library } from '../store/library.js';
import { explain, lang, refusal, t } from '../words/index.js';
import { Arrivals } from './arrivals.js';
import { tidy, type Source } from './files.js';
import { intake, type Work } from './intake.js';
import type { Job } from './job.js';
import { mayHoldGames, reopen } from './reopen.js';
import type { FoundGame, Reopened } from './taking.js';

/** A text box takes seconds to lay out a longer list. */
const MAX_BOX_LENGTH = 30_000;

/** What stands beside the page in an unzipped download, or the index in an unzipped backup. */
const OWN_FILES =
  /(^|\/)((\d+|[\da-f]{24})\.\w+|(deck|classes(-spare)?)\.json|imsmanifest\.xml|(LICENSES|README)\.txt|\w+\.css|[\w.-]+\.js)$/;

const OWN_LINK = /\/play\/(?:index\.html)?(?:\?[^#]*)?#(.+)/;

type Task = (work: Work, jobFor: (editor: Editor) => Job) => Promise<void>;

/** The notices of the last addition give way to those of this one. */
function startAdding(task: Task): Promise<void> {
  if (!intake.isBusy) news.dismiss();
  return intake.run((work) =>
    // It has the readers, which the first screen can do without.
    loadPart('job', import('./job.js')).then(
      ({ Job }) => task(work, (editor) => new Job(editor, work)),
      (error) => news.notice(t('addMore'), explain(error)),
    ),
  );
}

/** News of a change waits until that is stored, since the author may close the page on seeing it. */
export async function tellWhenSaved(text: string, action?: Action): Promise<void> {
  await library.settle();
  news.tell(text, action);
}

/** Adds a game that was made of another, and tells once that is stored. */
export function addGame(project: Project): Editor {
  const editor = library.add(project);
  library
    .save()
    .then(() =>
      news.tell(library.isStored(editor.id) ? t('gamesAdded', { count: 1 }) : t('notSaved')),
    );
  return editor;
}

export function newGame(): Editor {
  const options = { rounds: 'true', ...(lang !== 'en' && { lang }) };
  const editor = library.begin(toProject({ options }));
  go(addressOf(editor.id));
  return editor;
}

/** Runs a job, and tells what came of it. */
export function runJob(editor: Editor, task: (job: Job) => Promise<unknown>): Promise<void> {
  return startAdding(async (_, jobFor) => {
    const job = jobFor(editor);
    await task(job);
    await tellWhenSaved(job.summary || t('nothingAdded'));
  });
}

/** Another game's pairs join the one that she is working on. A backup, or that game itself, does not. */
const joins = ({ games, isBackup }: Reopened, { project }: Editor): boolean =>
  !isBackup && project.rows.length > 0 && games[0]!.project.mark !== project.mark;

type Take = (path: string, found: Reopened) => Promise<void>;

/** Gives the files that are not the maker's own. */
async function openGames(sources: Source[], work: Work, take: Take): Promise<Source[]> {
  const used = new Set<Source>();
  await work.each(sources.filter(mayHoldGames), async (source) => {
    used.add(source);
    const found = await reopen(source, sources);
    if (!found) return void used.delete(source);
    if (/(^|\/)(index\.html|library\.json)$/.test(source.path))
      for (const file of sources) if (OWN_FILES.test(file.path)) used.add(file);
    await take(source.path, found);
  });
  return sources.filter((source) => !used.has(source));
}

/** @param editor The game that is open. With none, photos and lists begin a new one. */
export function addFiles(given: Source[], editor?: Editor): Promise<void> {
  return startAdding(async (work, jobFor) => {
    const arrivals = new Arrivals();
    let job: Job | undefined;
    const rest = await openGames(tidy(given), work, (path, found) =>
      editor && joins(found, editor)
        ? (job ??= jobFor(editor)).addGame(found.games[0]!)
        : arrivals.take(path, found, work),
    );
    const target = rest.length ? (editor ?? newGame()) : undefined;
    if (target) await (job ??= jobFor(target)).addFiles(rest);
    // A new game that got nothing is not worth staying in.
    if (!editor && target && !target.state.past.length && location.hash === addressOf(target.id))
      redirect(LIBRARY);
    if (!job && arrivals.only) go(addressOf(arrivals.only));
    const parts = [arrivals.summary, job?.summary];
    await tellWhenSaved(parts.filter(Boolean).join(' ') || t('nothingAdded'));
  });
}

async function gameAt(fragment: string): Promise<FoundGame> {
  const { game } = splitFragment(fragment);
  if (game.startsWith(SHORT)) {
    const { listing, find } = await (await loadRoom()).download(game);
    return { project: projectIn(listing.handout), find: find as FoundGame['find'] };
  }
  const found = readLink(game);
  if (typeof found === 'string') throw refusal(found === 'newer' ? 'gameNewer' : 'linkDamaged');
  return { project: projectIn(found) };
}

/** Adds the game that a player's link holds or leads to, and has it shown. */
export function copyLink(fragment: string, editor?: Editor, show = go): Promise<void> {
  return startAdding(async (work, jobFor) => {
    try {
      const found = { games: [await gameAt(fragment)], isBackup: false };
      if (editor && joins(found, editor)) {
        const job = jobFor(editor);
        await job.addGame(found.games[0]!);
        return await tellWhenSaved(job.summary || t('nothingAdded'));
      }
      const arrivals = new Arrivals();
      await arrivals.take(t('link'), found, work);
      if (arrivals.only) show(addressOf(arrivals.only));
      await tellWhenSaved(arrivals.summary);
    } catch (error) {
      news.notice(t('link'), explainRelay(error));
    }
  });
}

export const isWebAddress = (text: string): boolean =>
  /^(https?:\/\/|www\.)\S+$/i.test(text.trim());

/** Says what to do instead. One of our own links is opened. */
export function takeAddress(address: string, editor?: Editor): void {
  const fragment = OWN_LINK.exec(address)?.[1];
  // Only its own site's relay has the game of a short link.
  if (fragment?.startsWith(SHORT) && !address.includes(playAddress().host))
    return news.notice(t('link'), t('linkElsewhere'));
  if (fragment) return void copyLink(fragment, editor);
  const isSheet = /docs\.google\.com\/spreadsheets/i.test(address);
  news.notice(address.trim().slice(0, 60), t(isSheet ? 'addressSheet' : 'addressOther'));
}

/** Whether a line of a list is the address of a page, and not of a picture or a sound. */
const namesPage = (line: string): boolean =>
  isWebAddress(line) &&
  !/[,;]/.test(line.split(/[?#]/)[0]!) &&
  !mediaType(line.trim().split(/[?#]/)[0]!);

/** Adds a list that was typed or pasted. It stays in the box until it is in the game. */
export async function addText(text: string, open?: Editor, again = false): Promise<void> {
  // A mail program breaks a long link into lines, and may quote each.
  const wrapped = /^[ >]*https?:\S+\/play\/\S*?#(1\.\S+( *\r?\n[ >]*[\w%-]+(?= *$))+)/m.exec(
    text,
  )?.[1];
  if (wrapped && typeof readLink(wrapped) !== 'string') return copyLink(wrapped, open);
  return startAdding(async (work, jobFor) => {
    const lines = text.split('\n');
    for (const line of lines.filter(namesPage)) takeAddress(line, open);
    const rest = lines.map((line) => (namesPage(line) ? '' : line)).join('\n');
    if (!rest.trim()) {
      // A link of our own is no list to keep in the box.
      if (open?.project.list === text && OWN_LINK.test(text)) open.change({ list: '' });
      return;
    }
    const editor = open ?? newGame();
    const job = jobFor(editor);
    // It is kept while the review is open, and if that is turned down.
    if (!editor.project.list.trim() && text.length < MAX_BOX_LENGTH) editor.change({ list: text });
    await work.each([{ path: t('yourList'), blob: new Blob([rest]) }], async (source) => {
      const list = await job.addList(source, { again });
      if (list && editor.project.list === text) editor.change({ list: '' }, job);
    });
    const anyway = { label: t('addAnyway'), run: () => addText(rest, editor, true) };
    await tellWhenSaved(job.summary || t('nothingAdded'), job.withheld ? anyway : undefined);
  });
}
