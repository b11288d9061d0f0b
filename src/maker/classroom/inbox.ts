// Fetches an assignment's results from its room. It is loaded when that is first needed.
import { RACE_BELL, RACE_FILE, readLetter, readRace, writeRace } from '../../player/index.js';
import type { Race, Result } from '../../player/index.js';
import { openBox } from '../../relay/client/box.js';
import {
  insist,
  isRoomGone,
  newToken,
  relayAddress,
  RelayError,
  Room,
  type LogEntry,
} from '../../relay/client/index.js';
import { classroom } from './classroom.js';
import { forgetNames } from './forgetting.js';
import { without, withResults } from './results.js';
import type { Assignment } from './types.js';

export { newKeyPair } from '../../relay/client/box.js';

/** Each takes milliseconds to open, and the page must answer in between. */
const AT_ONCE = 40;

const roomOf = ({ link }: Assignment): Room => new Room(relayAddress(), link!.secret);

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

/** Stores what has come since the last time, if the room is still there. Throws if it cannot. */
export async function collect(id: string, signal?: AbortSignal): Promise<void> {
  await catchUp(id, signal).catch((error: unknown) => {
    if (!isRoomGone(error)) throw error;
  });
}

/** What the pupils have been told, perhaps by another computer of hers. */
async function announced(room: Room, signal?: AbortSignal): Promise<Race> {
  if (!(await room.log(RACE_BELL).read(0, signal)).length) return readRace();
  // A pupil can ring the bell with no file behind it.
  return room.read(RACE_FILE, signal).then(readRace, (error: unknown) => {
    if (error instanceof RelayError && error.code === 'noFile') return readRace();
    throw error;
  });
}

/** Erases here whomever she has erased on another computer. */
async function takeErasures(id: string, signal?: AbortSignal): Promise<void> {
  const before = classroom.assignment(id);
  if (!before?.link?.shows || !before.results.length) return;
  const { removed } = await announced(roomOf(before), signal);
  const isGoing = ({ pupil }: Result): boolean =>
    removed.includes(pupil) && !before.erased.some(([known]) => known === pupil);
  if (!before.results.some(isGoing)) return;
  await classroom.changeAssignment(id, (stored) => without(stored, isGoing));
  await forgetNames(before, classroom.assignment(id) ?? before);
}

/** Gives the length of the log. */
async function catchUp(id: string, signal?: AbortSignal): Promise<number> {
  await takeErasures(id, signal);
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

/** One after another, so that a removal cannot call off a start. */
let announcing: Promise<unknown> = Promise.resolve();

/** Tells the pupils' devices whether a race is on, and whose names were removed. */
export function announce(id: string, { starts = false } = {}): Promise<void> {
  const told = announcing.then(async () => {
    const assignment = classroom.assignment(id)!;
    const room = roomOf(assignment);
    const before = await announced(room);
    const isOn = starts || before.isOn || assignment.race !== 'waiting';
    const removed = [...new Set([...before.removed, ...assignment.erased.map(([pupil]) => pupil)])];
    await room.write(assignment.link!.owner, RACE_FILE, writeRace({ isOn, removed }));
    await room.log(RACE_BELL).append(newToken(), Uint8Array.of(1));
    if (starts) await classroom.changeAssignment(id, (stored) => ({ ...stored, race: 'on' }));
  });
  announcing = told.catch(() => {});
  return told;
}
