// Sends a pupil's result to her teacher as she plays.
import { sealTo } from '../../relay/client/box.js';
import type { Delivery, Outbox, Room } from '../../relay/client/index.js';
import { writeLetter } from '../formats/result.js';
import type { Session } from '../session.js';
import { resultOf } from './people.js';

/** The milliseconds for which news waits for more. A race is followed on a projector. */
const PATIENCE = { homework: 10_000, race: 1000 };

export function post(session: Session, room: Room, outbox: Outbox): () => Delivery {
  const { handout, game, signal } = session;
  const { teacher, race } = handout.options;
  const sender = (): string => `${room.keys.id}:${session.progress.pupil}`;
  // A turned tile is a step, but no news.
  const news = (): string => JSON.stringify({ ...resultOf(session.progress, handout), step: 0 });
  const redraw = (): boolean => session.dispatchEvent(new Event('change'));
  let [posted, timer] = ['', 0];

  function send(): void {
    clearTimeout(timer);
    timer = 0;
    if (news() === posted) return;
    posted = news();
    const letter = writeLetter(resultOf(session.progress, handout));
    outbox.put(sender(), room.keys.id, sealTo(teacher!, letter));
  }

  session.addEventListener('change', () => {
    if (news() !== posted) timer ||= setTimeout(send, PATIENCE[race ? 'race' : 'homework']);
  });
  game.addEventListener('game-over', send);
  document.addEventListener('visibilitychange', send, { signal });
  addEventListener('pagehide', send, { signal });
  signal.addEventListener('abort', send);
  outbox.addEventListener('change', redraw, { signal });
  send();

  return () => {
    const state = outbox.stateOf(sender());
    return state === 'sent' && news() !== posted ? 'sending' : state;
  };
}
