// The stored schema. A released step never changes: add another, and a stored example of it.
import { sql as raw } from 'kysely';
import { StartError } from '../report.js';
import type { Database } from './database.js';

/** Any number, the same for every relay. */
const MIGRATION_LOCK = 7_310_868;

/** Step N holds the statements that make version N + 1. */
const STEPS: ((blob: string) => string[])[] = [
  (blob) => [
    `create table rooms (
      id_hash text not null primary key, owner_hash text not null, key text not null unique,
      state text not null, day integer not null)`,
    `create table files (
      room text not null, name text not null, version text not null, bytes integer not null,
      primary key (room, name))`,
    `create table chunks (
      room text not null, name text not null, version text not null, part integer not null,
      body ${blob} not null,
      primary key (room, name, part))`,
    `create table logs (
      room text not null, thread text not null, entries integer not null, bytes integer not null,
      primary key (room, thread))`,
    `create table entries (
      room text not null, thread text not null, n integer not null, id text not null,
      start integer not null, body ${blob} not null,
      primary key (room, thread, n))`,
    // On three columns, PostgreSQL would often prefer the primary key, and read a whole log.
    `create unique index entries_once on entries ((room || '/' || thread || '/' || id))`,
  ],
];

/** Brings the database to this relay's version, wholly or not at all. */
export function migrate({ kind, write }: Database): Promise<void> {
  return write(async (sql) => {
    const run = (statement: string): Promise<unknown> => raw.raw(statement).execute(sql);
    // Relays that start together take turns.
    if (kind === 'postgres') await run(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    await run(
      'create table if not exists settings (name text not null primary key, value text not null)',
    );

    const stored = await sql
      .selectFrom('settings')
      .select('value')
      .where('name', '=', 'version')
      .executeTakeFirst();
    const version = Number(stored?.value ?? 0);
    if (version === STEPS.length) return;
    if (!(version < STEPS.length))
      throw new StartError(
        `The data is of version ${version}, and this relay knows only up to ${STEPS.length}. Run a newer relay.`,
      );

    const blob = kind === 'postgres' ? 'bytea' : 'blob';
    for (const statement of STEPS.slice(version).flatMap((step) => step(blob)))
      await run(statement);
    const value = String(STEPS.length);
    await sql
      .insertInto('settings')
      .values({ name: 'version', value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  });
}
