import { Refusal } from '../refusal.js';
import { report } from '../report.js';
import { randomKey, sameHash } from '../secrets.js';
import type { Database, Sql, Tables } from './database.js';

export type Room = Tables['rooms'];

const DAY_MS = 86_400_000;
/** How long a removed room is remembered, to say why it went and to keep it for its owner. */
const TOMBSTONE_DAYS = 5 * 365;

const today = (): number => Math.floor(Date.now() / DAY_MS);

/**
 * Keeps other relays from changing these rooms until the transaction ends, and gives those that
 * are still open. Locks are taken in one order, so that no two relays wait for each other.
 */
export function lockRooms({ kind }: Database, sql: Sql, keys: string[]): Promise<Room[]> {
  const rooms = sql
    .selectFrom('rooms')
    .selectAll()
    .where('key', 'in', keys)
    .where('state', '=', 'open')
    .orderBy('key');
  // SQLite runs one transaction at a time.
  return (kind === 'postgres' ? rooms.forUpdate() : rooms).execute();
}

export async function findRoom({ sql }: Database, idHash: string): Promise<Room> {
  const room = await sql
    .selectFrom('rooms')
    .selectAll()
    .where('id_hash', '=', idHash)
    .executeTakeFirst();
  if (!room) throw new Refusal('unknown');
  if (room.state === 'open' && room.day < today())
    await sql
      .updateTable('rooms')
      .set({ day: today() })
      .where('key', '=', room.key)
      .execute()
      // A room can still be read when the disk is full.
      .catch((error) => report("A room's use could not be noted", error));
  return room;
}

export async function openRoom(db: Database, idHash: string, ownerHash: string): Promise<void> {
  const fresh = { key: randomKey(), state: 'open', day: today() } as const;
  await db.sql
    .insertInto('rooms')
    .values({ id_hash: idHash, owner_hash: ownerHash, ...fresh })
    .onConflict((conflict) =>
      conflict
        .column('id_hash')
        .doUpdateSet(fresh)
        .where('rooms.state', '!=', 'open')
        .where('rooms.owner_hash', '=', ownerHash),
    )
    .execute();
  const room = await findRoom(db, idHash);
  if (!sameHash(room.owner_hash, ownerHash))
    throw new Refusal('owner', 'This room has, or had, another owner.');
}

/** Leaves only the room's own row. With `unusedSince`, it spares a room that was used since. */
function empty(
  db: Database,
  key: string,
  state: Room['state'],
  unusedSince = Infinity,
): Promise<void> {
  return db.write(async (sql, announce) => {
    const [room] = await lockRooms(db, sql, [key]);
    if (!room || room.day >= unusedSince) return;
    await sql.updateTable('rooms').set({ state, day: today() }).where('key', '=', key).execute();
    for (const table of ['files', 'chunks', 'logs', 'entries'] as const)
      await sql.deleteFrom(table).where('room', '=', key).execute();
    announce({ room: key });
  });
}

export async function stopRoom(db: Database, key: string): Promise<void> {
  await empty(db, key, 'stopped');
  await db.scrub();
}

/** Removes the rooms that nobody has used for so many days, and forgets very old ones. */
export async function sweepRooms(db: Database, days: number): Promise<void> {
  const unusedSince = today() - days;
  const unused = await db.sql
    .selectFrom('rooms')
    .select('key')
    .where('state', '=', 'open')
    .where('day', '<', unusedSince)
    .execute();
  for (const { key } of unused) await empty(db, key, 'expired', unusedSince);
  await db.sql
    .deleteFrom('rooms')
    .where('state', '!=', 'open')
    .where('day', '<', today() - TOMBSTONE_DAYS)
    .execute();
  await db.scrub();
}
