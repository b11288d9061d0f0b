// Runs the real server as a child process, on loopback.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const READY = /(http:\S+\/)maker\/#key\/(\S+)\n/;

const FROM_SOURCE = [process.execPath, '--import', 'tsx', 'src/relay/server/main.ts'];
/** As a `command`: the last build's server, which starts several times as fast. */
export const BUILT = [process.execPath, 'server/relay.mjs'];

const children = new Set();
const folders = [];
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** A folder that goes when this process ends. */
export function tempFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'relay-')));
  return folders.at(-1);
}

/** Runs one statement on a relay's database, and gives its rows. A relay on SQLite must be stopped. */
export async function query({ dataDir, databaseUrl }, statement) {
  if (databaseUrl) {
    const { Client } = await import('pg');
    const client = new Client(databaseUrl);
    await client.connect();
    return (await client.query(statement).finally(() => client.end())).rows;
  }
  const { default: sqlite } = await import('node-sqlite3-wasm');
  const file = new sqlite.Database(join(dataDir, 'relay.sqlite'));
  try {
    file.exec('pragma locking_mode = exclusive');
    return file.all(statement);
  } finally {
    file.close();
  }
}

/**
 * Resolves once the server is ready, and rejects with its output if it ends first. `url` ends in a
 * slash, and the API is at `${url}relay/`. Limits are set as a host sets them:
 * `env: { RELAY_LIMITS: 'files=3 entries=5' }`. `site: null` leaves the server's own default.
 */
export async function startRelay({
  key,
  dataDir = tempFolder(),
  port = 0,
  site = join(root, 'site'),
  env = {},
  command = FROM_SOURCE,
  cwd = root,
} = {}) {
  let child;
  let ended;
  let output = '';

  async function start() {
    const own = { DATA_DIR: dataDir, RELAY_KEY: key ?? '', DATABASE_URL: '', RELAY_LIMITS: '' };
    const args = [...command.slice(1), '--port', port, ...(site ? ['--site', site] : [])];
    const started = spawn(command[0], args, { cwd, env: { ...process.env, ...own, ...env } });
    child = started;
    children.add(started);
    ended = once(started, 'close').finally(() => children.delete(started));
    const from = output.length;
    const [, address, printedKey] = await new Promise((resolve, reject) => {
      for (const stream of [started.stdout, started.stderr])
        stream.on('data', (text) => {
          output += text;
          const ready = READY.exec(output.slice(from));
          if (ready) resolve(ready);
        });
      ended.then(
        ([code]) => reject(new Error(`Ended with ${code}: ${output.slice(from)}`)),
        reject,
      );
    });
    port = new URL(address).port;
    relay.url = `http://127.0.0.1:${port}/`;
    relay.key = decodeURIComponent(printedKey);
    relay.pid = started.pid;
  }

  /** Resolves to the exit code. */
  async function end(signal) {
    child.kill(signal);
    return (await ended)[0];
  }

  const relay = {
    dataDir,
    databaseUrl: env.DATABASE_URL,
    output: () => output,
    stop: (signal) => end(signal === 'SIGINT' ? signal : 'SIGTERM'),
    kill: () => end('SIGKILL'),
    /** On the same port and data. It stops the server first, if that still runs. */
    async restart() {
      await relay.stop();
      await start();
    },
    /** Restarts as if so many days had passed: for one room's id, or else for every room. */
    async age(days, room) {
      await relay.stop();
      const hash = room && createHash('sha256').update(room).digest('hex');
      const which = room ? `where id_hash = '${hash}'` : '';
      await query(relay, `update rooms set day = day - ${days} ${which}`);
      await start();
    },
    /** Makes one room expire, or else every room. */
    expire: (room) => relay.age(401, room),
  };
  await start();
  return relay;
}
