// What a teacher says through an assignment's room: that a race is on, and whom she has erased.
import { RACE_BELL, RACE_FILE, readRace, writeRace } from '../../player/index.js';
import type { Race, Result } from '../../player/index.js';
import { newToken, relayAddress, RelayError, Room } from '../../relay/client/index.js';
import { classroom } from './classroom.js';
import { forgetNames } from './forgetting.js';
import { without } from './results.js';
import type { Assignment } from './types.js';

export const roomOf = ({ link }: Assignment): Room => new Room(relayAddress(), link!.secret);

/** What the pupils have been told, perhaps by another computer of hers. */
async function announced(room: Room, signal?: AbortSignal): Promise<Race> {
  if (!(await room.log(RACE_BELL).read(0, signal)).length) return readRace();
  // A pupil can ring the bell with no file behind it.
  return room.read(RACE_FILE, signal).then(readRace, (error: unknown) => {
    if (error instanceof RelayError && error.code === 'noFile') return readRace();
    throw error;
  });
}

/** Follows what she has done on another computer. */
export async function takeAnnounced(id: string, signal?: AbortSignal): Promise<void> {
  const before = classroom.assignment(id);
  if (!before?.link?.shows || !(before.results.length || before.race === 'waiting')) return;
  const { isOn, removed } = await announced(roomOf(before), signal);
  if (isOn && before.race === 'waiting')
    await classroom.changeAssignment(id, (stored) =>
      stored.race === 'waiting' ? { ...stored, race: 'on' } : stored,
    );
  const isGoing = ({ pupil }: Result): boolean =>
    removed.includes(pupil) && !before.erased.some(([known]) => known === pupil);
  if (!before.results.some(isGoing)) return;
  await classroom.changeAssignment(id, (stored) => without(stored, isGoing));
  await forgetNames(before, classroom.assignment(id) ?? before);
}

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
