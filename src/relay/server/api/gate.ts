// Bounds how much work is under way, and so the memory that it takes.
import type { ServerResponse } from 'node:http';
import { Refusal } from '../refusal.js';

/** Lets so many in at a time, and the rest in the order of their coming. */
class Places {
  readonly #count: number;
  readonly #waiting = new Set<() => void>();
  #taken = 0;

  constructor(count: number) {
    this.#count = count;
  }

  /** Those inside and those waiting. */
  get crowd(): number {
    return this.#taken + this.#waiting.size;
  }

  async use<T>(client: ServerResponse, waitMs: number, work: () => Promise<T>): Promise<T> {
    if (this.#taken < this.#count) this.#taken++;
    else await this.#wait(client, waitMs);
    try {
      return await work();
    } finally {
      const [next] = this.#waiting;
      if (next) next();
      else this.#taken--;
    }
  }

  #wait(client: ServerResponse, waitMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(enter);
        client.off('close', giveUp);
        clearTimeout(timer);
      };
      const enter = (): void => {
        leave();
        resolve();
      };
      const giveUp = (): void => {
        leave();
        reject(new Refusal('busy'));
      };
      const timer = setTimeout(giveUp, client.destroyed ? 0 : waitMs);
      client.on('close', giveUp);
      this.#waiting.add(enter);
    });
  }
}

export interface GateSize {
  /** At work in one lane. It is a small part of `all`, so that no lane can shut out the others. */
  each: number;
  all: number;
  /** Waiting in one lane. */
  queue: number;
  waitSeconds: number;
}

export class Gate {
  readonly #size: GateSize;
  readonly #all: Places;
  readonly #lanes = new Map<string, Places>();

  constructor(size: GateSize) {
    this.#size = size;
    this.#all = new Places(size.all);
  }

  /** Does the work when its turn comes, unless the client has left by then. */
  async pass<T>(name: string, client: ServerResponse, work: () => Promise<T>): Promise<T> {
    const { each, queue, waitSeconds } = this.#size;
    const lane = this.#lanes.get(name) ?? new Places(each);
    if (lane.crowd >= each + queue) throw new Refusal('busy');
    this.#lanes.set(name, lane);
    const waitMs = waitSeconds * 1000;
    try {
      return await lane.use(client, waitMs, () => this.#all.use(client, waitMs, work));
    } finally {
      if (!lane.crowd && this.#lanes.get(name) === lane) this.#lanes.delete(name);
    }
  }
}
