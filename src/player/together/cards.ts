// The short link's game, which its owner may update while a table plays.
import { newSecret, type Room } from '../../relay/client/index.js';
import { seeded } from '../../shared/random.js';
import { mediaOf, type Handout } from '../handout.js';
import type { Source } from '../source.js';
import { openRoom } from '../sources/room.js';
import { nextDeal } from './dealer.js';
import type { DealMove } from './entries.js';
import type { Table } from './table.js';

export type Shared = Source & { room: Room };

export const dealFrom = ({ handout }: Source, table: Table): DealMove | undefined =>
  nextDeal(handout, table, seeded(newSecret()));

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
