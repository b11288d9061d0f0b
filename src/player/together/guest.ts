// One person at a table: her seat, and how much of the game she has seen.
import { endingOf, lastTry, tilesPerPair, type Game } from '../../memory/authoring.js';
import { newToken } from '../../relay/client/index.js';
import type { PickMove } from './entries.js';
import type { Line } from './line.js';
import type { Keeper, Moment } from './stored.js';
import type { Match, Table } from './table.js';

/** Just after her own last pick in the latest deal, which she must have seen. */
function lastOwnMoment({ matches }: Table, seat?: number): Moment {
  const { steps } = matches.at(-1)!;
  const turns = steps.slice(0, -1).map(({ turn }) => turn);
  return [matches.length - 1, seat === undefined ? turns.length : turns.lastIndexOf(seat) + 1];
}

export class Guest {
  readonly line: Line;

  readonly #keeper: Pick<Keeper, 'stored' | 'update'>;
  #seen: Moment = [0, 0];

  constructor(line: Line, keeper: Pick<Keeper, 'stored' | 'update'>) {
    this.line = line;
    this.#keeper = keeper;
  }

  /** Nothing for someone who only watches. */
  get seat(): number | undefined {
    const seat = this.line.table.seats.findIndex(({ id }) => id === this.#keeper.stored.seat);
    return seat < 0 ? undefined : seat;
  }

  get deal(): number {
    return this.#seen[0];
  }

  /** The deal on her screen, which the others may have left for a rematch. */
  get match(): Match {
    return this.line.table.matches[this.deal]!;
  }

  get game(): Game {
    return this.match.steps[this.#seen[1]]!;
  }

  /** The steps that she has yet to see. */
  get unseen(): Game[] {
    return this.match.steps.slice(this.#seen[1] + 1);
  }

  get hasRematch(): boolean {
    return this.deal < this.line.table.matches.length - 1;
  }

  /** Her picks that are on their way. */
  get sending(): PickMove[] {
    return this.line.unsent.flatMap(({ move }) => (move.type === 'pick' ? move : []));
  }

  get isToMove(): boolean {
    const { game } = this;
    return game.turn === this.seat && !this.unseen.length && !endingOf(game) && !this.line.refusal;
  }

  sitDown(name: string): void {
    const seat = newToken();
    this.#keeper.update({ seat, seen: undefined });
    this.line.send({ type: 'sit', name }, seat);
  }

  /** Takes a seat that is hers already. */
  sitAgain(seat: number): void {
    if (seat !== this.seat)
      this.#keeper.update({ seat: this.line.table.seats[seat]!.id, seen: undefined });
  }

  standUp(): void {
    this.#keeper.update({ seat: undefined, seen: undefined });
  }

  /** Finds the place where she left off. */
  arrive(): void {
    const { table } = this.line;
    const own = lastOwnMoment(table, this.seat);
    const [latest, played] = own;
    const [deal, picks] = this.#keeper.stored.seen ?? own;
    const game = table.matches[deal]?.steps[picks];
    // She may have played on since, on another device.
    if (!game || (deal < latest && played)) return this.#see(own);
    // Her last try may have reached the relay without her seeing it turn.
    const lastTryAt = deal === latest ? played - tilesPerPair(game.deal) : 0;
    this.#see([deal, Math.max(picks, lastTryAt)]);
  }

  seeNext(count = 1): void {
    this.#see([this.deal, this.#seen[1] + count]);
  }

  goToRematch(): void {
    this.#see([this.line.table.matches.length - 1, 0]);
  }

  /**
   * Takes the picks of one try before the first has been confirmed. Whether a pick is taken must
   * not depend on a face that has not been turned, or it would give that face away.
   */
  pick(tile: number): boolean {
    const { game, sending, seat, deal } = this;
    const { outcome, tiles: last } = lastTry(game);
    const { tiles } = game.deal;
    if (!this.isToMove || game.finds[tile] !== null) return false;
    const held = [...(outcome === 'open' ? last : []), ...sending.map((move) => move.tile)];
    const clashes = (other: number): boolean =>
      other === tile || (!!game.rules.sides && tiles[other]!.side === tiles[tile]!.side);
    const isRefused = held.length >= tilesPerPair(game.deal) || held.some(clashes);
    // Face up, a tile may be let go or changed for another.
    if (isRefused && !game.rules.faceUp) return false;
    const at = game.picks.length + sending.length;
    this.line.send({ type: 'pick', deal, at, seat: seat!, tile });
    return true;
  }

  #see(seen: Moment): void {
    this.#seen = seen;
    if (this.seat !== undefined) this.#keeper.update({ seat: this.#keeper.stored.seat, seen });
  }
}
