// What is done with the games that are ticked.
import { classroom } from '../../classroom/classroom.js';
import { MAX_REVISED } from '../../classroom/needs.js';
import { hardRows } from '../../classroom/revising.js';
import { combined, sameWayRound, titleOfAll, withoutPlainTwins } from '../../combine.js';
import { addGame } from '../../input/adding.js';
import { checkRoom } from '../../input/importer.js';
import { columnTag } from '../../input/offers.js';
import { news } from '../../news.js';
import type { Project } from '../../project.js';
import { addressOf, go } from '../../route.js';
import { library } from '../../store/library.js';
import type { Summary } from '../../store/summary.js';
import { explain, numeral, refusal, t } from '../../words/index.js';
import { titleOf } from './bin.js';
import { GiftDialog } from './gift.js';
import { GroupDialog } from './group.js';

async function read(games: Summary[]): Promise<Project[]> {
  const projects: Project[] = [];
  for (const game of games) {
    const found = await library.read(game.id);
    if (!found) throw refusal('gameUnread', { title: titleOf(game) });
    projects.push(found.project);
  }
  return projects;
}

/** A second revision of the same games must not look like the first. */
function untaken(title: string): string {
  const taken = new Set(library.games.flatMap((game) => (game.isDeleted ? [] : game.title)));
  let free = title;
  for (let number = 2; taken.has(free); number++) free = `${title} (${numeral(number)})`;
  return free;
}

async function begin(game: Project, sources: Project[]): Promise<void> {
  // Only now, since a class may have found the plain one hard.
  const each = { ...game, rows: withoutPlainTwins(game.rows) };
  await checkRoom(each);
  go(addressOf(addGame(each).id));
  if (!game.options.triples && sources.some(({ options }) => options.triples))
    news.notice(game.options.heading!, t('thirdsLeftOut'));
}

export async function combine(games: Summary[]): Promise<void> {
  const sources = await sameWayRound(await read(games), columnTag);
  await begin(combined(sources, untaken(titleOfAll(games.map(titleOf)))), sources);
}

export async function reviseHard(games: Summary[]): Promise<void> {
  const sources = await sameWayRound(await read(games), columnTag);
  const all = combined(
    sources,
    untaken(t('revisionOf', { title: titleOfAll(games.map(titleOf)) })),
  );
  await classroom.ready();
  const rows = hardRows(all, classroom, MAX_REVISED * games.length);
  if (rows.length) return begin({ ...all, rows }, sources);
  const run = (): unknown =>
    begin(all, sources).catch((error) => news.notice(t('reviseHard'), explain(error)));
  news.tell(t('noHardPairs'), games.length > 1 ? { label: t('reviseAll'), run } : undefined);
}

export const give = async (games: Summary[]): Promise<void> =>
  Object.assign(new GiftDialog(), { games: await read(games) }).open();

export const putInGroup = (games: Summary[], onDone: () => void): void =>
  Object.assign(new GroupDialog(), { games, onDone }).open();
