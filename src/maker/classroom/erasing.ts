// Removes a pupil, an assignment or a class for good: here, and on the relay.
import { loadRoom } from '../relay/loading.js';
import { classroom } from './classroom.js';
import { loadInbox } from './loading.js';
import { without } from './results.js';
import { pupilKeys, withoutPupil } from './roll.js';
import type { Assignment, Class } from './types.js';

/** Gives whether the relay has done its part. If not, it is asked again when the class is next opened. */
export async function eraseResults(
  group: Class,
  key: string,
  from: Assignment[],
): Promise<boolean> {
  const keyOf = pupilKeys(group);
  let isWhole = true;
  async function onRelay({ id, link }: Assignment, step: 'collect' | 'tellErased'): Promise<void> {
    try {
      if (link) await (await loadInbox())[step](id);
    } catch {
      isWhole = false;
    }
  }
  for (const assignment of from) {
    const { id, erased } = assignment;
    // First, or a result that is still on its way would bring her back.
    await onRelay(assignment, 'collect');
    await classroom.changeAssignment(id, (each) =>
      without(each, ({ name }) => keyOf(name) === key),
    );
    if (classroom.assignment(id)?.erased.length === erased.length) continue;
    await onRelay(assignment, 'tellErased');
    await onRelay(assignment, 'collect');
  }
  return isWhole;
}

export async function erasePupil(group: Class, key: string): Promise<boolean> {
  const isWhole = await eraseResults(group, key, classroom.assignmentsOf(group.id));
  await classroom.changeClass(group.id, (stored) => withoutPupil(stored, key));
  return isWhole;
}

/** @param goesAnyway Asked once, if a link cannot be stopped. Gives whether all are gone. */
export async function eraseAssignments(
  assignments: Assignment[],
  goesAnyway: () => boolean,
): Promise<boolean> {
  let isAgreed = false;
  for (const { id, link } of assignments) {
    try {
      if (link) await (await loadRoom()).remove(link);
    } catch {
      if (!(isAgreed ||= goesAnyway())) return false;
    }
    // With it goes the only key to the results on the relay.
    await classroom.store('assignments', id, () => undefined);
  }
  return true;
}
