import { classroom } from './classroom.js';
import { isErased } from './results.js';
import { pupilKeys, withoutPupil } from './roll.js';
import type { Assignment } from './types.js';

/** Takes those whom another computer has erased off the class list, once no result of theirs is left. */
export async function forgetNames(before: Assignment, after: Assignment): Promise<void> {
  const gone = before.results.filter((result) => result.name && isErased(after, result));
  // Whoever is removed from a race stays in the class.
  if (after.race || !gone.length) return;
  const results = classroom.assignmentsOf(after.classId).flatMap((each) => each.results);
  await classroom.changeClass(after.classId, (group) => {
    const keyOf = pupilKeys(group);
    const staying = new Set(results.map(({ name }) => keyOf(name)));
    const keys = gone.map(({ name }) => keyOf(name)).filter((key) => !staying.has(key));
    return keys.reduce(withoutPupil, group);
  });
}
