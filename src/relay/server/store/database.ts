// The tables, and the little that differs between SQLite and PostgreSQL.
import type { Kysely } from 'kysely';

export interface Tables {
  settings: { name: string; value: string };
  rooms: {
    id_hash: string;
    owner_hash: string;
    /** What the other tables call `room`. It is new each time that the room is opened. */
    key: string;
    state: 'open' | 'stopped' | 'expired';
    /** The day of its last use, or of its removal, counted from 1970. */
    day: number;
  };
  files: { room: string; name: string; version: string; bytes: number };
  chunks: { room: string; name: string; version: string; part: number; body: Uint8Array };
  logs: { room: string; thread: string; entries: number; bytes: number };
  entries: {
    room: string;
    thread: string;
    n: number;
    id: string;
    /** The bytes of the entries before it, by which a page is cut to size. */
    start: number;
    body: Uint8Array;
  };
}

export type Sql = Kysely<Tables>;

/** A log that has grown, or with no `thread`, a room that has gone. */
export interface Change {
  room: string;
  thread?: string;
}

export interface Watcher {
  changed(change: Change): void;
  /** Some changes may not have been told. */
  missed(): void;
}

export interface Database {
  kind: 'sqlite' | 'postgres';
  sql: Sql;
  /** Resolves once the work is on disk. Every relay's watcher is told of what it announces. */
  write<T>(work: (sql: Sql, announce: (change: Change) => void) => Promise<T>): Promise<T>;
  /** Clears away the copies of deleted rows, where the database can. It never fails. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
