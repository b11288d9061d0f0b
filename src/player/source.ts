import type { Feature } from '../memory/authoring.js';
import type { Outbox, Room } from '../relay/client/index.js';
import type { Handout } from './handout.js';
import type { Media } from './media.js';

/** A game on the play page, and where it has come from: a link, a room or a file. */
export interface Source {
  handout: Handout;
  /** The `game` of a fragment that leads here. */
  fragment: string;
  /** What it adds to the bar of a game for one. */
  links?: unknown;
  media?: Media;
  room?: Room;
  outbox?: Outbox;
}

/** What the element takes of a handout, and the features that bring the rest. */
export function withFiles({ media }: Source, handout: Handout): [Handout, Feature[]] {
  const options = { ...handout.options, 'back-image': '' };
  return [{ ...handout, options }, media ? [media.feature(handout)] : []];
}
