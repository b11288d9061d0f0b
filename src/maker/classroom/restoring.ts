// Joins a backup's classes to those that are here.
import { news } from '../news.js';
import { isStopped } from '../relay/stopped.js';
import { library } from '../store/library.js';
import { t, titleOf } from '../words/index.js';
import { hasOtherCards, latestOf } from './assignment.js';
import { classroom } from './classroom.js';
import { forgetNames } from './forgetting.js';
import { joined } from './results.js';
import type { Assignment, Classes } from './types.js';

/** The library may now have two versions of its game, and it belongs to the one with its cards. */
async function findGame(assignment: Assignment): Promise<void> {
  const { game } = assignment;
  for (const { id, mark, isDeleted } of library.games) {
    const found = !isDeleted && mark === game.mark && (await library.read(id));
    if (!found || hasOtherCards(assignment, found.project)) continue;
    return classroom.changeAssignment(assignment.id, (each) => ({ ...each, game: { id, mark } }));
  }
}

async function restoreAssignment(other: Assignment): Promise<void> {
  const before = classroom.assignment(other.id);
  // Of two links, or of one and none, the one that was stopped gives way.
  const differ = before && other.link && before.link?.secret !== other.link.secret;
  const [isOwnGone, isOtherGone] = await Promise.all(
    [before?.link, other.link].map(async (link) => differ && link && isStopped(link)),
  );
  const unless = (isGone: unknown, each: Assignment): Assignment =>
    isGone ? { ...each, link: undefined } : each;
  await classroom.store('assignments', other.id, (here) =>
    here ? joined(unless(isOwnGone && !isOtherGone, here), unless(isOtherGone, other)) : other,
  );
  if (differ && before.link && !isOwnGone && !isOtherGone)
    news.notice(titleOf(other.options), t('twoLinks'));
  const after = classroom.assignment(other.id)!;
  if (before) await forgetNames(before, after);
  if (!before || latestOf(before).edition !== latestOf(after).edition) await findGame(after);
}

/** Resolves once they are stored, to the number of assignments that were new. */
export async function restoreClasses({ classes, assignments }: Classes): Promise<number> {
  let count = 0;
  for (const group of classes) await classroom.store('classes', group.id, (here) => here ?? group);
  for (const other of assignments) {
    if (!classroom.classOf(other.classId)) continue;
    if (!classroom.assignment(other.id)) count++;
    await restoreAssignment(other);
  }
  return count;
}
