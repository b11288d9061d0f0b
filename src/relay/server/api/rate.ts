import { Refusal } from '../refusal.js';

const WINDOW_MS = 10_000;

/** Counts requests in windows of ten seconds. Give it only real rooms, so that it stays small. */
export class Rate {
  readonly #most: number;
  readonly #counts = new Map<string, number>();
  #ends = 0;

  constructor(most: number) {
    this.#most = most;
  }

  count(lane: string, now = performance.now()): void {
    if (now >= this.#ends) {
      this.#counts.clear();
      this.#ends = now + WINDOW_MS;
    }
    const count = (this.#counts.get(lane) ?? 0) + 1;
    this.#counts.set(lane, count);
    if (count > this.#most)
      throw Object.assign(new Refusal('busy'), {
        retryAfter: Math.ceil((this.#ends - now) / 1000),
      });
  }
}
