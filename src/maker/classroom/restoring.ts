// Joins a backup's classes to those that are here.
import { classroom } from './classroom.js';
import { joined } from './results.js';
import type { Classes } from './types.js';

/** Resolves once they are stored, to the number of assignments that were new. */
export async function restoreClasses({ classes, assignments }: Classes): Promise<number> {
  let count = 0;
  for (const group of classes) await classroom.store('classes', group.id, (here) => here ?? group);
  for (const other of assignments) {
    if (!classroom.classOf(other.classId)) continue;
    if (!classroom.assignment(other.id)) count++;
    await classroom.store('assignments', other.id, (here) => (here ? joined(here, other) : other));
  }
  return count;
}
