import type { Face } from '../../deck/types.js';
import type { GameState } from '../../state.js';
import type { Random } from '../../../shared/random.js';

/** All that the computer is told: what any player at the table knows. */
export interface Knowledge {
  state: GameState;
  /** The tiles turned so far, in order. */
  turned: readonly { index: number; face: Face }[];
  /** Do these two faces make a pair? */
  fit: (a: Face, b: Face) => boolean;
}

export interface Skill {
  /** How many unmatched tiles it holds in mind: the ones seen last. */
  memory: number;
  /** Whether it withholds news from the next player where that pays. */
  cunning: boolean;
}

/**
 * Zwick and Paterson (1993): with so many pairs left and tiles known, is it better to follow a new
 * tile with a known one? Their third move, passing with two known tiles, is left out: it can stall.
 */
const shouldHoldBack = (pairs: number, known: number): boolean =>
  known > 0 && ((pairs + known) % 2 === 0 || (pairs === 6 && known === 1));

/** The computer's next pick. */
export function nextPick({ state, turned, fit }: Knowledge, skill: Skill, random: Random): number {
  const down = [...state.tiles.keys()].filter((index) => state.tiles[index]!.status === 'down');
  const known = new Map<number, Face>();
  for (const { index, face } of [...turned].reverse()) {
    if (known.size < skill.memory && down.includes(index)) known.set(index, face);
  }
  const anyOf = (indices: number[]): number => indices[random(indices.length)]!;
  const fresh = down.filter((index) => !known.has(index));
  const partnerOf = (face: Face, own?: number): number | undefined =>
    [...known].find(([index, other]) => index !== own && fit(face, other))?.[0];

  const first = state.tiles.find(({ status }) => status === 'up')?.face;
  if (!first) {
    return (
      [...known].find(([index, face]) => partnerOf(face, index) !== undefined)?.[0] ?? anyOf(fresh)
    );
  }
  const holdBack = skill.cunning && shouldHoldBack((down.length + 1) / 2, known.size);
  return partnerOf(first) ?? anyOf(holdBack ? [...known.keys()] : fresh);
}
