// Keeps a second relay out of a data folder. Node cannot lock a file, and a process id may be
// reused. But a socket answers only while its process lives, however that ends.
import { once } from 'node:events';
import { readdirSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { StartError } from '../report.js';
import { hash, randomKey } from '../secrets.js';

async function listenOn(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(path), 'listening');
  return server;
}

async function isDead(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return false;
  } catch (error) {
    return ['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}

/** Holds the folder until the result is closed, and makes it the working directory. */
export async function lockFolder(folder: string): Promise<Server> {
  const taken = new StartError(`Another relay is using ${folder}. Stop it, or set DATA_DIR.`);
  // Windows has named pipes instead, and gives a name to one process at a time.
  if (process.platform === 'win32')
    return listenOn(`\\\\.\\pipe\\relay-${hash(realpathSync.native(folder))}`).catch(() => {
      throw taken;
    });

  // A socket's path may have only about 100 bytes.
  process.chdir(folder);
  // Each relay listens before it looks, so of two that start together, one at least sees the other.
  const own = `${randomKey()}.sock`;
  const lock = await listenOn(own);
  for (const name of readdirSync('.')) {
    if (name === own || !/^[0-9a-f]{32}\.sock$/.test(name)) continue;
    if (!(await isDead(name))) {
      lock.close();
      throw taken;
    }
    rmSync(name, { force: true });
  }
  return lock;
}
