import { oncePer } from '../cache.js';
import { hashOf } from '../hash.js';
import { keeping } from '../store/keeping.js';
import { obstacleOf } from '../store/library.js';
import { update } from '../updates.js';
import { refusal } from '../words/index.js';
import { change, readAll, readOne, type Change, type Records, type Store } from './database.js';
import type { Assignment, Class } from './types.js';

const printOf = oncePer((record: Class | Assignment): string =>
  'results' in record
    ? [record.link?.secret, record.editions.length, record.results.map(({ step }) => step)].join()
    : JSON.stringify(record),
);

/** All classes and assignments. What it shows has been stored, and it follows other tabs. */
export class Classroom {
  /** Whether the stored ones have been read. */
  isReady = false;

  readonly #held = {
    classes: new Map<string, Class>(),
    assignments: new Map<string, Assignment>(),
  };
  readonly #otherTabs = new BroadcastChannel('memory-game-classes');
  #reading?: Promise<void>;
  #revision?: string;

  constructor() {
    this.#otherTabs.onmessage = async ({ data: [store, id] }: MessageEvent<[Store, string]>) =>
      this.#hold(store, id, await readOne(store, id));
  }

  /** By name. */
  get classes(): Class[] {
    return [...this.#held.classes.values()].sort((one, other) =>
      one.name.localeCompare(other.name),
    );
  }

  /** The newest first. */
  get assignments(): Assignment[] {
    return [...this.#held.assignments.values()].sort((one, other) => other.date - one.date);
  }

  /** Changes with whatever a backup should hold. Nothing while there is nothing. */
  get revision(): string | undefined {
    if (!this.#held.classes.size) return undefined;
    return (this.#revision ??= hashOf(
      [...this.classes, ...this.assignments].map(printOf).join(),
      12,
    ));
  }

  classOf(id: string): Class | undefined {
    return this.#held.classes.get(id);
  }

  assignment(id: string): Assignment | undefined {
    return this.#held.assignments.get(id);
  }

  assignmentsOf(classId: string): Assignment[] {
    return this.assignments.filter((each) => each.classId === classId);
  }

  /** Reads what is stored, unless it has. Throws why it cannot. */
  ready(): Promise<void> {
    return (this.#reading ??= this.#read().catch((error) => {
      this.#reading = undefined;
      throw this.#refusalOf(error);
    }));
  }

  /** Resolves once the change is on the disk. Throws why it is not. */
  async store<Name extends Store>(
    store: Name,
    id: string,
    work: Change<Records[Name]>,
  ): Promise<void> {
    await this.ready();
    const record = await change(store, id, work).catch((error) => {
      throw this.#refusalOf(error);
    });
    this.#hold(store, id, record);
    this.#otherTabs.postMessage([store, id]);
    void keeping.ask();
  }

  /** Another tab may have deleted it, and then it stays so. */
  changeAssignment(id: string, work: (assignment: Assignment) => Assignment): Promise<void> {
    return this.store('assignments', id, (stored) => stored && work(stored));
  }

  changeClass(id: string, work: (group: Class) => Class): Promise<void> {
    return this.store('classes', id, (stored) => stored && work(stored));
  }

  async #read(): Promise<void> {
    const [classes, assignments] = await Promise.all([readAll('classes'), readAll('assignments')]);
    for (const each of classes) this.#held.classes.set(each.id, each);
    for (const each of assignments) this.#held.assignments.set(each.id, each);
    [this.isReady, this.#revision] = [true, undefined];
    update();
  }

  #hold<Name extends Store>(store: Name, id: string, record?: Records[Name]): void {
    const held = this.#held[store] as Map<string, Records[Name]>;
    if (record) held.set(id, record);
    else held.delete(id);
    this.#revision = undefined;
    update();
  }

  #refusalOf(error: unknown): Error {
    return refusal(obstacleOf(error) === 'full' ? 'classesFull' : 'classesBlocked');
  }
}

export const classroom = new Classroom();
