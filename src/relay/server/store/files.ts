// A file is stored in chunks, so that a download holds only one of them in memory.
import type { Limits } from '../../protocol.js';
import { Refusal } from '../refusal.js';
import { hash } from '../secrets.js';
import type { Database, Sql } from './database.js';
import { lockRooms } from './rooms.js';

const CHUNK_BYTES = 131_072;

export interface FileName {
  room: string;
  name: string;
}

export interface StoredFile {
  /** Changes with its content. */
  version: string;
  bytes: number;
  /** Throws if the file is replaced or removed halfway. */
  chunks: AsyncIterable<Uint8Array>;
}

/** Says whether there was such a file. */
async function remove(sql: Sql, file: FileName): Promise<boolean> {
  await sql
    .deleteFrom('chunks')
    .where((row) => row.and(file))
    .execute();
  const { numDeletedRows } = await sql
    .deleteFrom('files')
    .where((row) => row.and(file))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

async function checkSpace(sql: Sql, file: FileName, bytes: number, limits: Limits): Promise<void> {
  const others = await sql
    .selectFrom('files')
    .select(({ fn }) => [fn.countAll().as('files'), fn.sum('bytes').as('bytes')])
    .where('room', '=', file.room)
    .where('name', '!=', file.name)
    .executeTakeFirstOrThrow();
  if (Number(others.files) >= limits.files)
    throw new Refusal('full', `A room holds at most ${limits.files} files.`);
  if (Number(others.bytes) + bytes > limits.roomBytes)
    throw new Refusal('full', `A room's files hold at most ${limits.roomBytes} bytes together.`);
}

export async function putFile(
  db: Database,
  file: FileName,
  body: Uint8Array,
  limits: Limits,
): Promise<void> {
  const version = hash(body).slice(0, 32);
  const replaced = await db.write(async (sql) => {
    const [open] = await lockRooms(db, sql, [file.room]);
    if (!open) throw new Refusal('stopped');
    await checkSpace(sql, file, body.length, limits);
    const replaced = await remove(sql, file);
    await sql
      .insertInto('files')
      .values({ ...file, version, bytes: body.length })
      .execute();
    // Even an empty file has a first chunk.
    for (let part = 0; part === 0 || part * CHUNK_BYTES < body.length; part++) {
      const chunk = body.subarray(part * CHUNK_BYTES, (part + 1) * CHUNK_BYTES);
      await sql
        .insertInto('chunks')
        .values({ ...file, version, part, body: chunk })
        .execute();
    }
    return replaced;
  });
  if (replaced) await db.scrub();
}

export async function deleteFile(db: Database, file: FileName): Promise<void> {
  const removed = await db.write(async (sql) => {
    await lockRooms(db, sql, [file.room]);
    return remove(sql, file);
  });
  if (removed) await db.scrub();
}

export async function listFiles({ sql }: Database, room: string): Promise<string[]> {
  const files = await sql.selectFrom('files').select('name').where('room', '=', room).execute();
  return files.map(({ name }) => name).sort();
}

export async function readFile({ sql }: Database, file: FileName): Promise<StoredFile> {
  const first = await sql
    .selectFrom('files')
    .innerJoin('chunks', (join) =>
      join.onRef('chunks.room', '=', 'files.room').onRef('chunks.name', '=', 'files.name'),
    )
    .select(['files.version', 'bytes', 'body'])
    .where((row) => row.and({ 'files.room': file.room, 'files.name': file.name, part: 0 }))
    .executeTakeFirst();
  if (!first) throw new Refusal('noFile');
  const { version, bytes, body } = first;

  async function* chunks(): AsyncIterable<Uint8Array> {
    yield body;
    for (let part = 1, sent = body.length; sent < bytes; part++) {
      const chunk = await sql
        .selectFrom('chunks')
        .select('body')
        .where((row) => row.and({ ...file, version, part }))
        .executeTakeFirst();
      if (!chunk) throw new Refusal('noFile');
      sent += chunk.body.length;
      yield chunk.body;
    }
  }
  return { version, bytes, chunks: chunks() };
}
