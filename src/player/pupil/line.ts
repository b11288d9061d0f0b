import type { Outbox, Room } from '../../relay/client/index.js';
import type { Line } from './index.js';
import { post } from './post.js';
import { waitForStart, watchForRemoval } from './race.js';
import type { PupilWords } from './words.js';

export const lineTo =
  (room: Room, outbox: Outbox, words: PupilWords): Line =>
  (session, onRemoved) => {
    const delivery = post(session, room, outbox);
    if (!session.handout.options.race) watchForRemoval(session, room, onRemoved);
    const lobby = { room, delivery, onRemoved };
    const admitted = session.handout.options.race ? waitForStart(session, words, lobby) : true;
    return { delivery, admitted };
  };
