// What is done with the games that are ticked.
import { classroom } from '../../classroom/classroom.js';
import { MAX_REVISED } from '../../classroom/needs.js';
import { hardRows } from '../../classroom/revising.js';
import { combined } from '../../combine.js';
import { addGame } from '../../input/adding.js';
import { checkRoom } from '../../input/importer.js';
import { news } from '../../news.js';
import type { Project } from '../../project.js';
import { addressOf, go } from '../../route.js';
import { library } from '../../store/library.js';
import type { Summary } from '../../store/summary.js';
import { explain, refusal, t } from '../../words/index.js';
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

function titleOfAll(games: Summary[]): string {
  const titles = [...new Set(games.map(titleOf))];
  return titles.length > 3 ? `${titles[0]} … ${titles.at(-1)}` : titles.join(' + ');
}

async function begin(game: Project): Promise<void> {
  await checkRoom(game);
  go(addressOf(addGame(game).id));
}

export const combine = async (games: Summary[]): Promise<void> =>
  begin(combined(await read(games), titleOfAll(games)));

export async function reviseHard(games: Summary[]): Promise<void> {
  const all = combined(await read(games), t('revisionOf', { title: titleOfAll(games) }));
  await classroom.ready();
  const rows = hardRows(all, classroom, MAX_REVISED * games.length);
  if (rows.length) return begin({ ...all, rows });
  const run = (): unknown =>
    begin(all).catch((error) => news.notice(t('reviseHard'), explain(error)));
  news.tell(t('noHardPairs'), games.length > 1 ? { label: t('reviseAll'), run } : undefined);
}

export const give = async (games: Summary[]): Promise<void> =>
  Object.assign(new GiftDialog(), { games: await read(games) }).open();

export const putInGroup = (games: Summary[], onDone: () => void): void =>
  Object.assign(new GroupDialog(), { games, onDone }).open();
