// Reads a log a page at a time, so that a long one costs no more memory than a short one.
import { sql as raw } from 'kysely';
import type { Entry } from '../../protocol.js';
import type { Database, Tables } from './database.js';

const PAGE_ENTRIES = 500;
/** A page ends with the entry that passes this size. */
const PAGE_BYTES = 65_536;

/** The `thread` of a room's main log. */
export const MAIN = '';

export interface LogName {
  room: string;
  thread: string;
}

export interface Page {
  entries: Entry[];
  /** How many entries the whole log has. */
  length: number;
}

type Row = { length: number | null } & (Tables['entries'] | { n: null });

/** The entries that follow the first `after`, or nothing if the room has gone. */
export async function readPage(
  db: Database,
  { room, thread }: LogName,
  after: number,
): Promise<Page | undefined> {
  // One statement, so that all of it is from one moment. An open room gives one row at least.
  const { rows } = await raw<Row>`select n, id, body,
      (select entries from logs where room = ${room} and thread = ${thread}) as length
    from rooms left join entries
      on room = ${room} and thread = ${thread} and n > ${after} and n <= ${after + PAGE_ENTRIES}
      and start < ${PAGE_BYTES} +
        (select start from entries where room = ${room} and thread = ${thread} and n = ${after + 1})
    where key = ${room} and state = 'open'
    order by n`.execute(db.sql);
  if (!rows[0]) return undefined;
  const entries = rows.flatMap((row) =>
    row.n === null ? [] : { n: row.n, id: row.id, body: Buffer.from(row.body).toString('base64') },
  );
  return { entries, length: rows[0].length ?? 0 };
}
