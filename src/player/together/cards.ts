// The short link's game, which its owner may update while a table plays.
import { makePair, toFace, type Face } from '../../memory/authoring.js';
import { newSecret, type Room } from '../../relay/client/index.js';
import { seeded } from '../../shared/random.js';
import { facesOf, mediaOf, type Handout } from '../handout.js';
import type { Source } from '../source.js';
import { openRoom } from '../open-room.js';
import { nextDeal } from './dealer.js';
import type { DealMove } from './entries.js';
import type { Table } from './table.js';

export type Shared = Source & { room: Room };

/** Gives each picture the description that it has in `alts`, or none. */
function described(handout: Handout, alts: Map<string | undefined, string | undefined>): Handout {
  const describe = (face: Face): Face =>
    face.image ? toFace({ ...face, alt: alts.get(face.image) })! : face;
  const pairs = handout.pairs.map((pair) => makePair(facesOf(pair).map(describe), pair.note));
  return { ...handout, pairs };
}

/** A description may name someone, and must go when its owner takes it out. So no deal holds one. */
export const withDescriptions = (dealt: Handout, { handout }: Source): Handout =>
  described(dealt, new Map(handout.pairs.flatMap(facesOf).map(({ image, alt }) => [image, alt])));

export const dealFrom = ({ handout }: Source, table: Table): DealMove | undefined =>
  nextDeal(described(handout, new Map()), table, seeded(newSecret()));

/** The cards as they are now, or as they were if they can no longer be read. */
export async function refresh(source: Source, onDelay: () => void): Promise<Source> {
  const latest = await openRoom(source.fragment, onDelay);
  if (typeof latest === 'string') return source;
  const isSame = JSON.stringify(latest.handout) === JSON.stringify(source.handout);
  // The same source keeps the pictures that it has fetched.
  return isSame ? source : latest;
}

const filesOf = ({ pairs, options }: Handout): unknown[] => [
  ...mediaOf(pairs),
  options['back-image'],
];

/** Does the source know all of a deal's pictures and sounds? */
export function covers({ handout }: Source, dealt: Handout): boolean {
  const known = new Set(filesOf(handout));
  return filesOf(dealt).every((address) => !address || known.has(address));
}
