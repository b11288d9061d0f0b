// Takes results that were pasted or read by the camera, each into its own assignment.
import { findCodes, type Result } from '../../player/index.js';
import { t, type Key } from '../words/index.js';
import { classroom } from './classroom.js';
import { findEarlier } from './earlier.js';
import { withResult, type Fate } from './results.js';

export interface Taken {
  fate: Fate | 'other' | 'damaged' | 'newer';
  result?: Result;
}

/** Resolves once they are stored. Throws why they are not. */
export async function takeCodes(text: string): Promise<Taken[]> {
  const found = findCodes(text);
  const taken: Taken[] = found.flatMap((each) => (typeof each === 'string' ? { fate: each } : []));
  const whole = found.filter((each) => typeof each !== 'string');
  // A reply quotes the message before it.
  const results = [...new Map(whole.map(({ code, result }) => [code, result])).values()];
  await classroom.ready();
  await findEarlier(results);
  for (const mark of new Set(results.map((result) => result.mark))) {
    const own = results.filter((result) => result.mark === mark);
    let fates: Taken[] = own.map((result) => ({ fate: 'other', result }));
    await classroom.changeAssignment(mark, (assignment) => {
      fates = own.map((result) => {
        const [next, fate] = withResult(assignment, result);
        assignment = next;
        return { fate, result };
      });
      return assignment;
    });
    taken.push(...fates);
  }
  return taken;
}

const FATES: Record<Taken['fate'], Key> = {
  new: 'codesNew',
  known: 'codesKnown',
  older: 'codesOlder',
  erased: 'codesErased',
  other: 'codesOther',
  damaged: 'codesDamaged',
  newer: 'codesNewer',
};

/** @param here The assignment that is on screen. */
export function describeTaken(taken: Taken[], here?: string): string {
  const counts = Object.entries(FATES).map(([fate, key]): [Key, number] => [
    key,
    taken.filter((each) => each.fate === fate).length,
  ]);
  const elsewhere = taken.filter(
    ({ fate, result }) => fate === 'new' && here && result!.mark !== here,
  );
  counts.splice(1, 0, ['codesElsewhere', elsewhere.length]);
  return (
    counts.flatMap(([key, count]) => (count ? t(key, { count }) : [])).join(' ') || t('noCodes')
  );
}
