// Starts the server: the site, and the relay beside it.
import { fileURLToPath } from 'node:url';
import { greeting } from './addresses.js';
import { Feeds } from './api/feeds.js';
import { createApp } from './app.js';
import { readConfig } from './config.js';
import { close, createHttpServer, listen } from './http.js';
import { causeOf, report, StartError } from './report.js';
import { keptHostKey } from './store/host-key.js';
import { migrate } from './store/migrations.js';
import { openPostgres } from './store/postgres.js';
import { sweepRooms } from './store/rooms.js';
import { openSqlite } from './store/sqlite.js';

const SWEEP_MS = 3_600_000;

/** The listeners stay, since under `npm start` one Ctrl+C arrives twice. */
const stopSignal = (): Promise<unknown> =>
  new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));

async function run(): Promise<void> {
  const home = fileURLToPath(new URL('.', import.meta.url));
  const config = readConfig(process.argv.slice(2), process.env, home);
  const { databaseUrl, dataDir, limits } = config;
  const feeds = new Feeds();
  const db = databaseUrl ? openPostgres(databaseUrl, feeds) : await openSqlite(dataDir, feeds);
  try {
    await migrate(db);
    const hostKey = config.key ?? (await keptHostKey(db));
    const sweep = (): Promise<void> =>
      sweepRooms(db, limits.days).catch((error) => report('Unused rooms were not removed', error));
    await sweep();
    setInterval(sweep, SWEEP_MS);

    const server = createHttpServer(createApp({ db, feeds, limits, hostKey }, config.site).fetch);
    const address = await listen(server, config.host, config.port);
    server.on('error', (error) => report('A connection was not accepted', error));
    const stopped = stopSignal();
    console.log(`The data: ${databaseUrl ? 'PostgreSQL' : dataDir}\n${greeting(address, hostKey)}`);

    await stopped;
    feeds.close();
    await close(server);
  } finally {
    await db.close();
  }
}

// A log that cannot be written, as on a full disk, is no reason to stop serving.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await run();
  process.exit(0);
} catch (error) {
  console.error(
    error instanceof StartError ? error.message : `The relay cannot run: ${causeOf(error)}.`,
  );
  process.exit(1);
}
