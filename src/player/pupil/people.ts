// Those who have played an assignment on this device. Each has progress of her own.
import { isThrough, newProgress, reachedOf, type Progress } from '../formats/progress.js';
import type { OwnResult } from '../formats/result.js';
import type { Handout } from '../handout.js';
import { allKept, browserKeeper, writeStored, type Keeper } from '../keeper.js';
import { nameKey } from '../names.js';

/** So many names are offered. Whoever is not among them types hers, and finds her game. */
const OFFERED = 8;
/** After so long away, whoever picks the device up may be someone else. */
export const AWAY = 15 * 60_000;

/** A keeper that goes on in memory where the browser stores nothing. */
export class Person implements Keeper {
  readonly seat: string;
  readonly #keeper: Keeper;
  #progress: Progress;

  constructor(handout: Handout, seat: string, begun: Progress) {
    this.seat = seat;
    this.#keeper = browserKeeper(handout, seat);
    this.#progress = begun;
  }

  get name(): string {
    return this.read().name;
  }

  get startsAgain(): boolean | undefined {
    return this.#keeper.startsAgain;
  }

  get hasNewBoard(): boolean | undefined {
    return this.#keeper.hasNewBoard;
  }

  get hasPlayed(): boolean {
    return /[12]/.test(reachedOf(this.read()));
  }

  read(): Progress {
    return this.#keeper.read() ?? this.#progress;
  }

  write(progress: Progress): void {
    this.#keeper.write((this.#progress = progress));
  }

  rename(name: string): void {
    const progress = this.read();
    this.write({ ...progress, name, step: (progress.step ?? 0) + 1 });
  }
}

export function resultOf(progress: Progress, { mark }: Handout): OwnResult {
  const { edition, pupil, name, step = 0, troubles } = progress;
  // An earlier release noted no finish.
  const isFinished = progress.isFinished ?? isThrough(progress);
  return { mark, edition, pupil, name, step, reached: reachedOf(progress), troubles, isFinished };
}

export class People {
  readonly #handout: Handout;
  readonly #bySeat = new Map<string, Person>();

  constructor(handout: Handout) {
    this.#handout = handout;
  }

  /** The latest first, also from other assignments, so that a name is typed once. */
  get names(): string[] {
    const all = [
      ...this.#all().map(({ name }) => name),
      ...allKept().map(({ progress }) => progress.name),
    ];
    const keys = all.map(nameKey);
    return all.filter((name, at) => name && keys.indexOf(keys[at]!) === at).slice(0, OFFERED);
  }

  /** An earlier release asked for the name only at the end. */
  get nameless(): Person | undefined {
    return this.#all().find((person) => !person.seat && !person.name);
  }

  /** Whoever was playing in this tab just now, so that a reload asks nothing. */
  get present(): Person | undefined {
    try {
      const [seat, time] = JSON.parse(sessionStorage[this.#tabKey]);
      return Date.now() - time < AWAY ? this.#all().find((each) => each.seat === seat) : undefined;
    } catch {
      return undefined;
    }
  }

  set present(person: Person | undefined) {
    try {
      sessionStorage[this.#tabKey] = JSON.stringify([person?.seat, Date.now()]);
    } catch {
      // A reload then asks again.
    }
  }

  /** The one of that name, or else a new one. */
  called(name: string): Person {
    const known = this.#all().find((person) => nameKey(person.name) === nameKey(name));
    if (known) return known;
    const progress = newProgress(this.#handout);
    const person = new Person(this.#handout, progress.pupil, progress);
    this.#bySeat.set(person.seat, person);
    person.rename(name);
    return person;
  }

  forget({ seat }: Person): void {
    this.#bySeat.delete(seat);
    for (const kept of allKept(this.#handout.mark)) if (kept.seat === seat) writeStored(kept.key);
  }

  get #tabKey(): string {
    return `memory-game-player:present:${this.#handout.mark}`;
  }

  #all(): Person[] {
    const handout = this.#handout;
    for (const { seat, progress } of allKept(handout.mark)) {
      // If none of her cards is left, she starts again under her name, as a new result.
      const begun = { ...newProgress(handout), name: progress.name };
      if (!this.#bySeat.has(seat)) this.#bySeat.set(seat, new Person(handout, seat, begun));
    }
    return [...this.#bySeat.values()];
  }
}
