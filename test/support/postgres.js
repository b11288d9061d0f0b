// A PostgreSQL of its own, in a temporary folder and on a free loopback port.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { query, tempFolder } from './relay.js';
import { unusedPort } from './webkit.mjs';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the path. */
export const postgresProgram = (name) =>
  existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).sort().at(-1), 'bin', name) : name;

/** PostgreSQL refuses to run as root. */
function user() {
  if (process.getuid() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(spawnSync('id', [flag, 'postgres']).stdout));
  return { uid, gid };
}

/** @param settings More of the server's settings, such as `synchronous_commit=off`. */
export async function startPostgres(...settings) {
  const folder = tempFolder();
  const options = { ...user(), cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const init = ['-D', folder, '-U', 'relay', '--auth=trust', '--no-sync', '-E', 'UTF8'];
  await promisify(execFile)(postgresProgram('initdb'), init, options).catch((cause) => {
    throw new Error('This needs PostgreSQL. On Debian: apt-get install postgresql', { cause });
  });
  const port = await unusedPort();
  const urlOf = (name) => `postgres://relay@127.0.0.1:${port}/${name}`;
  const all = [
    'listen_addresses=127.0.0.1',
    `port=${port}`,
    'unix_socket_directories=',
    ...settings,
  ];
  let server;
  let ended;
  let databases = 0;
  process.prependListener('exit', () => server.kill('SIGQUIT'));

  const postgres = {
    async start() {
      const args = ['-D', folder, ...all.flatMap((setting) => ['-c', setting])];
      server = spawn(postgresProgram('postgres'), args, options);
      ended = once(server, 'close');
      let output = '';
      await new Promise((resolve, reject) => {
        server.stderr.on('data', (text) => {
          output += text;
          if (output.includes('ready to accept connections')) resolve();
        });
        ended.then(() => reject(new Error(output)), reject);
      });
    },
    /** Ends it with nothing written out, so that the next start must recover as after a crash. */
    async crash() {
      server.kill('SIGQUIT');
      await ended;
    },
    /** The address of a new, empty database. */
    async newDatabase() {
      const name = `relay${++databases}`;
      await query({ databaseUrl: urlOf('postgres') }, `create database ${name}`);
      return urlOf(name);
    },
  };
  await postgres.start();
  return postgres;
}
