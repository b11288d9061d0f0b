import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, PostgresDialect, sql as raw } from 'kysely';
import pg from 'pg';
import { report } from '../report.js';
import type { Change, Database, Tables, Watcher } from './database.js';

const CHANNEL = 'relay';
const SILENCE_MS = 20_000;
const PING_MS = 5000;
const RETRY_MS = 500;

/** A success must mean "on disk", whatever the database's default is. */
const DURABLE = `select set_config('synchronous_commit', 'on', false)
  where current_setting('synchronous_commit') = 'off'`;

function optionsFor(url: string): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: 'relay',
    connectionTimeoutMillis: 5000,
    // A relay that hangs must not keep its rooms locked for the others.
    idle_in_transaction_session_timeout: SILENCE_MS,
    // A database that has gone silent would otherwise hold requests for many minutes.
    stream() {
      const socket = new Socket();
      return socket.setTimeout(SILENCE_MS, () => socket.destroy());
    },
  };
}

/** Passes on every relay's changes, and connects again whenever it must. */
async function listen(url: string, watcher: Watcher, closed: AbortSignal): Promise<void> {
  while (!closed.aborted) {
    const client = new pg.Client(optionsFor(url));
    const lost = new AbortController();
    client.on('error', (error) => lost.abort(error));
    client.on('notification', ({ payload = '' }) => {
      const [room = '', thread] = payload.split('/');
      watcher.changed({ room, thread });
    });
    const end = (): void => lost.abort();
    closed.addEventListener('abort', end);
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      watcher.missed();
      for (;;) {
        await sleep(PING_MS, undefined, { signal: lost.signal });
        await client.query('select 1');
      }
    } catch (error) {
      if (!closed.aborted) report('Listening to the database failed', lost.signal.reason ?? error);
    }
    closed.removeEventListener('abort', end);
    await client.end();
    await sleep(RETRY_MS, undefined, { ref: false });
  }
}

export function openPostgres(url: string, watcher: Watcher): Database {
  const pool = new pg.Pool({
    ...optionsFor(url),
    max: 12,
    onConnect: (client) => client.query(DURABLE),
  });
  // With no listener, a lost connection would end the process. A query on it fails by itself.
  pool.on('error', (error) => report('A connection to the database ended', error));
  pool.on('connect', (client) => client.on('error', () => {}));
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const closing = new AbortController();
  void listen(url, watcher, closing.signal);

  return {
    kind: 'postgres',
    sql,
    write: (work) =>
      sql.transaction().execute(async (sql) => {
        const notes: string[] = [];
        const result = await work(sql, ({ room, thread }: Change) =>
          notes.push(thread === undefined ? room : `${room}/${thread}`),
        );
        // PostgreSQL sends these if and when the transaction commits.
        if (notes.length)
          await raw`select pg_notify(${CHANNEL}, unnest(${notes}::text[]))`.execute(sql);
        return result;
      }),
    // Its own vacuum reuses the space, in its own time.
    scrub: () => Promise.resolve(),
    async close() {
      closing.abort();
      await sql.destroy();
    },
  };
}
