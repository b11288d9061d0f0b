// What a pupil hears from her teacher: that a race is on, or that her name was removed.
import { html, nothing } from 'lit/html.js';
import { insist, RelayError, type Delivery, type Room } from '../../relay/client/index.js';
import { button } from '../button.js';
import { RACE_BELL, RACE_FILE, readRace, type Race } from '../formats/race.js';
import { isolated } from '../names.js';
import { showNotice } from '../notice.js';
import type { Session } from '../session.js';
import type { PupilWords } from './words.js';

const SECOND = 1000;

/** Tells how the race stands, now and after each change, until the signal aborts. */
function watch(room: Room, signal: AbortSignal, hear: (race: Race) => void): void {
  /** Once the room has gone there is no race to wait for. */
  function onRefusal(error: unknown): void {
    const isYetToCome = error instanceof RelayError && error.code === 'noFile';
    if (!signal.aborted) hear({ isOn: !isYetToCome, removed: [] });
  }
  const read = (): Promise<void> =>
    insist(() => room.read(RACE_FILE, signal), { signal }).then(
      (bytes) => hear(readRace(bytes)),
      onRefusal,
    );
  room
    .log(RACE_BELL)
    .follow(0, { onEntries: read, onContact: (isUp) => isUp && read(), signal })
    .catch(onRefusal);
}

/** Outside a race it holds no connection open, and asks when she comes and after each board. */
export function watchForRemoval(session: Session, room: Room, onRemoved: () => void): void {
  const { signal, game } = session;
  async function ask(): Promise<void> {
    if (!(await room.log(RACE_BELL).read(0, signal)).length) return;
    const { removed } = readRace(await room.read(RACE_FILE, signal));
    if (removed.includes(session.progress.pupil)) onRemoved();
  }
  // If the relay does not answer, her page says that nothing was sent.
  const check = (): unknown => ask().catch(() => {});
  game.addEventListener('game-over', check);
  check();
}

async function countDown(signal: AbortSignal): Promise<void> {
  for (const count of [3, 2, 1]) {
    if (signal.aborted) return;
    showNotice(count.toLocaleString(document.documentElement.lang), nothing, 'countdown');
    await new Promise((resume) => setTimeout(resume, SECOND));
  }
}

export interface Lobby {
  room: Room;
  delivery(): Delivery;
  onRemoved(): void;
}

export async function waitForStart(
  session: Session,
  words: PupilWords,
  { room, delivery, onRemoved }: Lobby,
): Promise<boolean> {
  const { signal, progress } = session;
  const name = isolated(progress.name);
  let [hasWaited, shown] = [false, ''];
  let decide: (isIn: boolean) => void = () => {};
  const decided = new Promise<boolean>((resolve) => (decide = resolve));

  function draw(): void {
    const isIn = hasWaited && delivery() === 'sent';
    const text = isIn ? words('raceWaiting', { name }) : words('raceJoining');
    const notMe = button(words('notMe', { name }), () => decide(false), {
      id: 'notMe',
      look: 'quiet',
    });
    if (text !== shown) showNotice((shown = text), html`${notMe}`, 'waiting');
  }

  watch(room, signal, ({ isOn, removed }) => {
    if (removed.includes(progress.pupil)) {
      onRemoved();
      decide(false);
    } else if (isOn) decide(true);
    else {
      hasWaited = true;
      session.dispatchEvent(new Event('change'));
    }
  });
  session.addEventListener('change', draw);
  draw();
  const isIn = await decided;
  session.removeEventListener('change', draw);
  // Whoever comes late has no time to lose.
  if (isIn && hasWaited) await countDown(signal);
  showNotice();
  return isIn;
}
