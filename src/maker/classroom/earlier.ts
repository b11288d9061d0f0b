// Results of a link that an earlier release handed out. Their mark is that of the game itself.
import { findCodes, type Result } from '../../player/index.js';
import type { Project } from '../project.js';
import { dropCodes, readGame } from '../store/database.js';
import { library } from '../store/library.js';
import { applyStep, type Step } from '../store/steps.js';
import { t } from '../words/index.js';
import { editionOf, toAssignment } from './assignment.js';
import { classroom } from './classroom.js';
import { withResults } from './results.js';
import type { Assignment, Edition } from './types.js';

/** The class of such results. */
export const EARLIER = 'earlier';

/** The cards that these results were for, as far as Undo still knows them. The latest are last. */
function editionsFor(results: Result[], project: Project, past: Step[]): Edition[] {
  const wanted = new Set(results.map(({ edition }) => edition));
  const editions = [editionOf(project)];
  wanted.delete(editions[0]!.edition);
  for (let [at, then] = [past.length - 1, project]; at >= 0 && wanted.size; at--) {
    const edition = editionOf((then = applyStep(then, past[at]!)));
    if (wanted.delete(edition.edition)) editions.unshift(edition);
  }
  return editions;
}

/** Makes or widens the assignment that stands for a game's earlier links. */
export async function assignEarlier(
  { id = '', project, past = [] }: { id?: string; project: Project; past?: Step[] },
  results: Result[],
  add = (assignment: Assignment): Assignment => assignment,
): Promise<void> {
  const { mark } = project;
  const editions = editionsFor(results, project, past);
  await classroom.ready();
  if (!classroom.assignment(mark)) {
    const fresh = { id: EARLIER, name: t('earlierClass'), list: [], merged: [] };
    await classroom.store('classes', EARLIER, (stored) => stored ?? fresh);
  }
  const date = library.games.find((game) => game.id === id)?.changed ?? Date.now();
  const part = { id: mark, classId: EARLIER, game: { id, mark }, date, editions };
  await classroom.store('assignments', mark, (stored = toAssignment(project, part)) => {
    const known = new Set(stored.editions.map(({ edition }) => edition));
    const others = editions.filter(({ edition }) => !known.has(edition));
    return add({ ...stored, editions: [...others, ...stored.editions] });
  });
}

/** Stores the codes that a game holds as an assignment's results. */
export async function adoptCodes(game: Parameters<typeof assignEarlier>[0]): Promise<void> {
  const results = findCodes(game.project.codes.join(' ')).flatMap((found) =>
    typeof found === 'string' ? [] : found.result,
  );
  if (results.length) await assignEarlier(game, results, (each) => withResults(each, results));
}

/** Moves the codes out of the library's games, so that a name which is erased is gone. */
export async function moveCodes(): Promise<void> {
  const games = library.games.filter(({ hasCodes }) => hasCodes !== false);
  for (const { id } of games) {
    // Unsaved work on that game would be taken for another tab's, and become a copy.
    if (!library.isSaved) await library.settle();
    const stored = await readGame(id);
    if (!stored) continue;
    await adoptCodes({ id, ...stored.state });
    await dropCodes(id, stored.revision);
    if (library.find(id)) await library.reread();
  }
  if (games.length) await library.reread();
}

/** Finds the games that results with no assignment, or with unknown cards, were for. */
export async function findEarlier(results: Result[]): Promise<void> {
  const isStray = ({ mark, edition }: Result): boolean =>
    !classroom.assignment(mark)?.editions.some((each) => each.edition === edition);
  const strays = results.filter(isStray);
  if (!strays.length) return;
  await moveCodes();
  await library.settle();
  for (const { id, mark } of library.games) {
    const own = strays.filter((result) => result.mark === mark);
    const stored = own.length && (await readGame(id));
    if (stored) await assignEarlier({ id, ...stored.state }, own);
  }
}
