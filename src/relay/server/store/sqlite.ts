import { closeSync, fsyncSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql as raw, SqliteDialect } from 'kysely';
import sqlite from 'node-sqlite3-wasm';
import { report } from '../report.js';
import type { Change, Database, Tables, Watcher } from './database.js';
import { lockFolder } from './folder-lock.js';
import { adapt } from './sqlite-adapter.js';

// This build of SQLite takes its own lock for another's, and so never rolls back a journal after a
// crash. It does recover a write-ahead log, which it can keep only in exclusive mode.
const SETTINGS = `
  pragma locking_mode = exclusive;
  pragma journal_mode = wal;
  pragma synchronous = full;
  pragma secure_delete = on;
  pragma cache_size = -16000;`;

/** Puts the names of new files on disk, which this build leaves out. Windows has no such call. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

export async function openSqlite(folder: string, watcher: Watcher): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = await lockFolder(folder);
  const path = join(folder, 'relay.sqlite');
  // SQLite's own lock is a folder, which a killed relay leaves behind.
  rmSync(`${path}.lock`, { recursive: true, force: true });
  const file = new sqlite.Database(path);
  file.exec(SETTINGS);
  // The first read makes the write-ahead log, or recovers it.
  file.get('pragma schema_version');
  syncFolder(folder);
  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapt(file) }) });

  return {
    kind: 'sqlite',
    sql,
    async write(work) {
      const changes: Change[] = [];
      const result = await sql
        .transaction()
        .execute((sql) => work(sql, (change) => changes.push(change)));
      for (const change of changes) watcher.changed(change);
      return result;
    },
    async scrub() {
      // Until this, the zeros are in the write-ahead log and the old bytes in the file.
      await raw`pragma wal_checkpoint(truncate)`
        .execute(sql)
        .catch((error) => report('Deleted content could not be overwritten yet', error));
    },
    async close() {
      await sql.destroy();
      lock.close();
    },
  };
}
