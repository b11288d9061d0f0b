// Classes and assignments in IndexedDB. docs/formats.md has the layout, which must stay readable for good.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { inTime } from '../request.js';
import type { Assignment, Class } from './types.js';

const PATIENCE = 8000;

export interface Records {
  classes: Class;
  assignments: Assignment;
}

export type Store = keyof Records;

interface Schema extends DBSchema {
  classes: { key: string; value: Class };
  assignments: { key: string; value: Assignment };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => void (connection = undefined);
  connection ??= inTime(
    openDB<Schema>('memory-game-classes', 1, {
      upgrade(database) {
        for (const store of ['classes', 'assignments'] as const)
          database.createObjectStore(store, { keyPath: 'id' });
      },
      blocking: (_, __, { target }) => ((target as IDBDatabase).close(), forget()),
      terminated: forget,
    }),
    PATIENCE,
  );
  connection.catch(forget);
  return connection;
}

export const readAll = async <Name extends Store>(store: Name): Promise<Records[Name][]> =>
  (await connect()).getAll(store) as Promise<Records[Name][]>;

export const readOne = async <Name extends Store>(
  store: Name,
  id: string,
): Promise<Records[Name] | undefined> =>
  (await connect()).get(store as Store, id) as Promise<Records[Name] | undefined>;

/** Gives the record to store, or nothing to remove it. It gets what is stored, which another tab may have changed. */
export type Change<Value> = (stored?: Value) => Value | undefined;

export async function change<Name extends Store>(
  name: Name,
  id: string,
  work: Change<Records[Name]>,
): Promise<Records[Name] | undefined> {
  const { store, done } = (await connect()).transaction(name as Store, 'readwrite', {
    durability: 'strict',
  });
  async function write(): Promise<Records[Name] | undefined> {
    const before = (await store.get(id)) as Records[Name] | undefined;
    const after = work(before);
    if (after !== before) await (after ? store.put(after) : store.delete(id));
    return after;
  }
  return (await Promise.all([write(), done]))[0];
}
