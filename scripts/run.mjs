import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command in view, and ends this process if it fails. */
export function run(command, env = {}) {
  const { status } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** The same, while this process goes on with other work. */
export async function runAside(command) {
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  if (status !== 0) process.exit(status ?? 1);
}
