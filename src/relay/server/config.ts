// Reads the command line and the environment. docs/hosting.md lists the settings.
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import type { Limits } from '../protocol.js';
import { StartError } from './report.js';

const LIMITS: Limits = {
  fileBytes: 10_000_000,
  roomBytes: 100_000_000,
  files: 5000,
  entryBytes: 65_536,
  entries: 100_000,
  logBytes: 60_000_000,
  threadEntries: 200_000,
  threadBytes: 40_000_000,
  listeners: 200,
  reads: 12_000,
  appends: 3000,
  stallSeconds: 10,
  days: 400,
};

/** Counts and sizes are stored as 32-bit integers, and timers take no more either. */
const mostFor = (name: string): number => (name === 'stallSeconds' ? 3600 : 2_000_000_000);

export interface Config {
  host: string;
  port?: number;
  site: string;
  dataDir: string;
  databaseUrl?: string;
  key?: string;
  limits: Limits;
}

function readLimits(text = ''): Limits {
  const limits = { ...LIMITS };
  for (const setting of text.split(/[\s,]+/).filter(Boolean)) {
    const [, name = '', digits] = /^(\w+)=(\d+)$/.exec(setting) ?? [];
    if (!Object.hasOwn(LIMITS, name)) {
      const names = Object.keys(LIMITS).join(', ');
      throw new StartError(`RELAY_LIMITS has "${setting}". Write NAME=NUMBER, for ${names}.`);
    }
    const value = Number(digits);
    if (value < 1 || value > mostFor(name))
      throw new StartError(`In RELAY_LIMITS, ${name} must be from 1 to ${mostFor(name)}.`);
    limits[name as keyof Limits] = value;
  }
  return limits;
}

function readArguments(args: string[]): { host?: string; port?: string; site?: string } {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({ args, options: { host: text, port: text, site: text } }).values;
  } catch (error) {
    throw new StartError(`${(error as Error).message}. The options are --host, --port and --site.`);
  }
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** @param home The folder of the server's script, which a build or an upgrade replaces. */
export function readConfig(args: string[], env: NodeJS.ProcessEnv, home: string): Config {
  const { host, port, site = join(home, 'site') } = readArguments(args);
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65_536))
    throw new StartError('--port must be a number from 0 to 65535.');
  if (env.RELAY_KEY && !/^[!-~]([ -~]*[!-~])?$/.test(env.RELAY_KEY))
    throw new StartError('RELAY_KEY must be printable ASCII, with no space at either end.');
  if (env.DATABASE_URL && !/^postgres(ql)?:\/\//.test(env.DATABASE_URL))
    throw new StartError('DATABASE_URL must begin with postgres://.');

  const dataDir = resolve(env.DATA_DIR || join(home, '..', 'relay-data'));
  if (!env.DATABASE_URL && (isInside(site, dataDir) || isInside(home, dataDir)))
    throw new StartError("DATA_DIR must be outside the site's folder and the server's.");

  return {
    host: host || '127.0.0.1',
    port: port === undefined ? undefined : Number(port),
    site: resolve(site),
    dataDir,
    databaseUrl: env.DATABASE_URL || undefined,
    key: env.RELAY_KEY || undefined,
    limits: readLimits(env.RELAY_LIMITS),
  };
}
