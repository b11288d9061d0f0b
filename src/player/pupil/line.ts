import type { Outbox, Room } from '../../relay/client/index.js';
import type { Line } from './index.js';
import { post } from './post.js';
import { waitForStart } from './race.js';
import type { PupilWords } from './words.js';

export const lineTo =
  (room: Room, outbox: Outbox, words: PupilWords): Line =>
  (session, onRemoved) => {
    const delivery = post(session, room, outbox);
    const lobby = { room, delivery, onRemoved };
    const admitted = session.handout.options.race ? waitForStart(session, words, lobby) : true;
    return { delivery, admitted };
  };
