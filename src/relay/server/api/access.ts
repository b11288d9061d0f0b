// Finds the room that a request names, and checks that the caller may use it.
import type { Limits } from '../../protocol.js';
import { Refusal } from '../refusal.js';
import { sameHash } from '../secrets.js';
import type { Database } from '../store/database.js';
import { findRoom, type Room } from '../store/rooms.js';
import { Gate } from './gate.js';
import { Rate } from './rate.js';
import { bearerHash, roomHash, type Call } from './request.js';

/** The key by which the store knows an open room. */
export function keyIfOpen({ state, key }: Room): string {
  if (state !== 'open') throw new Refusal(state);
  return key;
}

export class Access {
  readonly #db: Database;
  readonly #reads: Rate;
  readonly #lookups = new Gate({ each: 2, all: 8, queue: 6000, waitSeconds: 20 });

  constructor(db: Database, limits: Limits) {
    this.#db = db;
    this.#reads = new Rate(limits.reads);
  }

  /** An open room's key, for whoever knows its id. */
  async guest(call: Call): Promise<string> {
    return keyIfOpen(await this.#find(call, ''));
  }

  /** The same, counted as one of the room's reads. */
  async reader(call: Call): Promise<string> {
    const room = await this.guest(call);
    this.#reads.count(room);
    return room;
  }

  /** An owner has a lane of her own and no rate, so a flood cannot keep her from stopping it. */
  async owner(call: Call): Promise<Room> {
    const token = bearerHash(call);
    const room = await this.#find(call, token);
    if (sameHash(room.owner_hash, token)) return room;
    throw new Refusal(room.state === 'open' ? 'owner' : room.state);
  }

  #find(call: Call, lane: string): Promise<Room> {
    const id = roomHash(call);
    return this.#lookups.pass(id + lane, call.env.outgoing, () => findRoom(this.#db, id));
  }
}
