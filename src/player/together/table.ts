// A table is a fold over its log, so every device comes to the same one. It has no clock and no DOM.
import { endingOf, pick, turnBack, type Game } from '../../memory/authoring.js';
import type { Handout } from '../handout.js';
import type { DealMove, Entry, PickMove } from './entries.js';
import { gameOf } from './layout.js';

export const MAX_SEATS = 4;

export interface Seat {
  /** That of the entry that took it. */
  id: string;
  name: string;
}

/** One deal, and how it has gone so far. */
export interface Match {
  handout: Handout;
  /** The game as it was dealt, and after each pick. */
  steps: Game[];
}

export interface Table {
  seats: Seat[];
  matches: Match[];
}

export const EMPTY_TABLE: Table = { seats: [], matches: [] };

export const gameAt = ({ matches }: Table): Game | undefined => matches.at(-1)?.steps.at(-1);

/** The second seat has its turn while it is still empty, so the first player can move and leave. */
export const playersAt = ({ seats }: Table): number => Math.max(2, seats.length);

function withSeat(table: Table, id: string, name: string): Table {
  const { seats, matches } = table;
  const isCopy = seats.some((seat) => seat.id === id);
  if (isCopy || !matches.length || seats.length === MAX_SEATS) return table;
  return { matches, seats: [...seats, { id, name }] };
}

function withDeal(table: Table, move: DealMove): Table {
  const { matches } = table;
  const before = matches.at(-1)?.steps;
  if (move.number !== matches.length || (before && !endingOf(before.at(-1)!))) return table;
  const game = gameOf(move);
  if (!game) return table;
  const turn = before ? (before[0]!.turn + 1) % playersAt(table) : 0;
  const match = { handout: move.handout, steps: [{ ...game, turn }] };
  return { ...table, matches: [...matches, match] };
}

function withPick(table: Table, { deal, at, seat, tile }: PickMove): Table {
  const { seats, matches } = table;
  const game = gameAt(table);
  if (!game || deal !== matches.length - 1 || at !== game.picks.length) return table;
  if (seat !== game.turn || !seats[seat]) return table;
  // Whoever has sat down since the last pick is in the round from now on.
  const before = { ...turnBack(game), rules: { ...game.rules, players: playersAt(table) } };
  const after = pick(before, tile);
  if (after === before) return table;
  const { handout, steps } = matches[deal]!;
  return { seats, matches: [...matches.slice(0, -1), { handout, steps: [...steps, after] }] };
}

/** Gives back the same table for a move that is out of turn, a copy, or against the rules. */
export function withEntry(table: Table, { id, move }: Entry): Table {
  if (move.type === 'sit') return withSeat(table, id, move.name);
  return move.type === 'deal' ? withDeal(table, move) : withPick(table, move);
}

/** The names as they are shown. A second Anna is "Anna 2". */
export function namesAt({ seats }: Table): string[] {
  const names: string[] = [];
  const isTaken = (name: string): boolean =>
    names.some((other) => other.toLowerCase() === name.toLowerCase());
  for (const { name } of seats) {
    let shown = name;
    for (let count = 2; isTaken(shown); count++) shown = `${name} ${count}`;
    names.push(shown);
  }
  return names;
}
