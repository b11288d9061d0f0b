// Appends many entries in one transaction. They are numbered while their rooms are locked, so a
// log has no gaps, whichever relays write to it.
import { sql as raw } from 'kysely';
import type { Limits } from '../../protocol.js';
import { Refusal } from '../refusal.js';
import type { Database, Sql, Tables } from './database.js';
import { MAIN, type LogName } from './pages.js';
import { lockRooms } from './rooms.js';

/** The `thread` of the row in `logs` that sums up all of a room's threads. */
const ALL_THREADS = '*';

export interface Append extends LogName {
  id: string;
  body: Uint8Array;
  /** Append only if the log has this many entries. */
  after?: number;
}

/** The entry's number, or why it has none. */
export type Outcome = number | Refusal;

type Total = Tables['logs'];

const keyOf = ({ room, thread }: LogName, id = ''): string => `${room}/${thread}/${id}`;
/** The same in SQL, as the index `entries_once` has it. */
const ENTRY_KEY = raw<string>`(room || '/' || thread || '/' || id)`;

/** The totals that an entry counts towards. The last is the one that has a limit. */
const totalsFor = ({ room, thread }: LogName): LogName[] =>
  (thread === MAIN ? [MAIN] : [thread, ALL_THREADS]).map((thread) => ({ room, thread }));

async function readTotals(sql: Sql, appends: Append[]): Promise<Map<string, Total>> {
  const logs = appends.flatMap(totalsFor);
  const stored = await sql
    .selectFrom('logs')
    .selectAll()
    .where((row) => row.or(logs.map((log) => row.and(log))))
    .execute();
  const empty = logs.map((log) => ({ ...log, entries: 0, bytes: 0 }));
  return new Map([...empty, ...stored].map((total) => [keyOf(total), total]));
}

/** The numbers of those entries that are there already. */
async function readNumbers(sql: Sql, appends: Append[]): Promise<Map<string, number>> {
  const stored = await sql
    .selectFrom('entries')
    .select(['room', 'thread', 'id', 'n'])
    .where(
      ENTRY_KEY,
      'in',
      appends.map((append) => keyOf(append, append.id)),
    )
    .execute();
  return new Map(stored.map((entry) => [keyOf(entry, entry.id), entry.n]));
}

function refusalIfFull(total: Total, bytes: number, limits: Limits): Refusal | undefined {
  const [what, mostEntries, mostBytes] =
    total.thread === MAIN
      ? ['log holds', limits.entries, limits.logBytes]
      : ['threads hold', limits.threadEntries, limits.threadBytes];
  if (total.entries < mostEntries && total.bytes + bytes <= mostBytes) return undefined;
  return new Refusal(
    'full',
    `A room's ${what} at most ${mostEntries} entries and ${mostBytes} bytes.`,
  );
}

async function store(sql: Sql, entries: Tables['entries'][], totals: Total[]): Promise<void> {
  await sql.insertInto('entries').values(entries).execute();
  await sql
    .insertInto('logs')
    .values(totals)
    .onConflict((conflict) =>
      conflict.columns(['room', 'thread']).doUpdateSet(({ ref }) => ({
        entries: ref('excluded.entries'),
        bytes: ref('excluded.bytes'),
      })),
    )
    .execute();
}

export function appendAll(db: Database, appends: Append[], limits: Limits): Promise<Outcome[]> {
  return db.write(async (sql, announce) => {
    const rooms = await lockRooms(
      db,
      sql,
      appends.map(({ room }) => room),
    );
    const open = new Set(rooms.map(({ key }) => key));
    const totals = await readTotals(sql, appends);
    const numbers = await readNumbers(sql, appends);
    const added: Tables['entries'][] = [];
    const changed = new Set<Total>();

    function place({ id, body, after, ...log }: Append): Outcome {
      if (!open.has(log.room)) return new Refusal('stopped');
      const known = numbers.get(keyOf(log, id));
      if (known) return known;
      const counted = totalsFor(log).map((each) => totals.get(keyOf(each))!);
      const { entries, bytes } = counted[0]!;
      if (after !== undefined && after !== entries) return new Refusal('behind');
      const full = refusalIfFull(counted.at(-1)!, body.length, limits);
      if (full) return full;

      const n = entries + 1;
      added.push({ ...log, n, id, start: bytes, body });
      numbers.set(keyOf(log, id), n);
      for (const total of counted) {
        total.entries++;
        total.bytes += body.length;
        changed.add(total);
      }
      announce(log);
      return n;
    }

    const outcomes = appends.map(place);
    if (added.length) await store(sql, added, [...changed]);
    return outcomes;
  });
}

/** Empties an entry. It keeps its number, its id and its share of the room's limits. */
export async function blankEntry(db: Database, log: LogName, id: string): Promise<void> {
  await db.write((sql) =>
    sql
      .updateTable('entries')
      .set({ body: Buffer.of() })
      .where(ENTRY_KEY, '=', keyOf(log, id))
      .execute(),
  );
  await db.scrub();
}
