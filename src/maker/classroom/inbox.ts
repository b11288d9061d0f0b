// Fetches an assignment's results from its room. It is loaded when that is first needed.
import { readLetter, type Result } from '../../player/index.js';
import { openBox } from '../../relay/client/box.js';
import { insist, isRoomGone, type LogEntry } from '../../relay/client/index.js';
import { announce, roomOf, takeAnnounced } from './announcing.js';
import { classroom } from './classroom.js';
import { withResults } from './results.js';
import type { Assignment } from './types.js';

export { announce };
export { newKeyPair } from '../../relay/client/box.js';

/** Each takes milliseconds to open, and the page must answer in between. */
const AT_ONCE = 40;

async function takeIn(assignment: Assignment, entries: LogEntry[]): Promise<void> {
  const { id, keys, link, erased } = assignment;
  const [results, unwanted] = [[] as Result[], [] as string[]];
  /** What a newer page has sent is read again next time, when this one may be newer too. */
  let isPassedOver = false;
  for (const entry of entries) {
    const letter = openBox(keys!, entry.body);
    const result = letter && readLetter(letter);
    isPassedOver ||= result === 'newer';
    if (!result || result === 'newer' || result.mark !== id) continue;
    if (erased.some(([pupil]) => pupil === result.pupil)) unwanted.push(entry.id);
    else results.push(result);
  }
  // Her device is told first, so that she starts anew and is not lost from sight.
  if (unwanted.length) await announce(id);
  for (const entry of unwanted) await roomOf(assignment).log().blank(link!.owner, entry);
  const [first, last] = [entries[0]!, entries.at(-1)!];
  await classroom.changeAssignment(id, (stored) => {
    // Another tab may be further on, or have begun again for an erasure.
    const goesOn =
      !isPassedOver &&
      stored.link?.secret === link!.secret &&
      stored.erased.length === assignment.erased.length &&
      (stored.heard?.n ?? 0) === first.n - 1;
    const heard = goesOn ? { n: last.n, id: last.id } : stored.heard;
    return { ...withResults(stored, results), heard };
  });
}

async function takeAll(id: string, entries: LogEntry[]): Promise<void> {
  for (let at = 0; at < entries.length; at += AT_ONCE) {
    const assignment = classroom.assignment(id);
    if (assignment?.link) await takeIn(assignment, entries.slice(at, at + AT_ONCE));
  }
}

function unlessGone(error: unknown): void {
  if (!isRoomGone(error)) throw error;
}

/** Stores what has come since the last time, if the room is still there. Throws if it cannot. */
export async function collect(id: string, signal?: AbortSignal): Promise<void> {
  await catchUp(id, signal).catch(unlessGone);
}

/** Tells devices and her other computers of an erasure, also if its results came another way. */
export const tellErased = (id: string): Promise<void> => announce(id).catch(unlessGone);

/** Gives the length of the log. */
async function catchUp(id: string, signal?: AbortSignal): Promise<number> {
  await takeAnnounced(id, signal);
  const assignment = classroom.assignment(id);
  if (!assignment?.link?.shows) return 0;
  const { heard } = assignment;
  const log = roomOf(assignment).log();
  let entries = await log.read(heard ? heard.n - 1 : 0, signal);
  // A room that was put back, or restored by its host, has another log.
  if (heard && entries.shift()?.id !== heard.id) {
    await classroom.changeAssignment(id, (stored) => ({ ...stored, heard: undefined }));
    entries = await log.read(0, signal);
    await takeAll(id, entries);
    return entries.length;
  }
  await takeAll(id, entries);
  return (heard?.n ?? 0) + entries.length;
}

/** Stores each result as it comes, until the signal aborts. Throws if the room or the storage fails. */
export async function follow(
  id: string,
  signal: AbortSignal,
  onContact: (isUpToDate: boolean) => void,
): Promise<void> {
  const after = await insist(() => catchUp(id, signal), {
    signal,
    onDelay: () => onContact(false),
  });
  const assignment = classroom.assignment(id);
  if (!assignment?.link) return;
  const waiting: LogEntry[] = [];
  let taking = Promise.resolve();
  await new Promise<void>((resolve, reject) => {
    function onEntries(entries: LogEntry[]): void {
      waiting.push(...entries);
      taking = taking.then(() => insistOn(id, waiting.splice(0), signal)).catch(reject);
    }
    roomOf(assignment).log().follow(after, { onEntries, onContact, signal }).then(resolve, reject);
  });
}

const insistOn = (id: string, entries: LogEntry[], signal: AbortSignal): Promise<void> =>
  insist(() => takeAll(id, entries), { signal });
