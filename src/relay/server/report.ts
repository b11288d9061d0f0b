// The server's log. An error's own message may quote an id or an address, so it is never printed.

const QUIET_MS = 60_000;

/** By the codes of Node and PostgreSQL, and by SQLite's fixed messages. */
const CAUSES = new Map([
  ['ECONNREFUSED', 'the database refuses connections'],
  ['ECONNRESET', 'the connection was lost'],
  ['ENOTFOUND', "the database's host is unknown"],
  ['ENOSPC', 'the disk is full'],
  ['EACCES', 'permission is denied'],
  ['28P01', 'the database refuses the password'],
  ['28000', 'the database refuses the user'],
  ['3D000', 'the database does not exist'],
  ['42501', "the database's user lacks a right"],
  ['53100', "the database's disk is full"],
  ['57P01', 'the database was shut down'],
  ['57P03', 'the database is starting or stopping'],
  ['Connection terminated unexpectedly', 'the connection was lost'],
  ['Connection terminated due to connection timeout', 'the database does not answer'],
  ['database or disk is full', 'the disk is full'],
  ['disk I/O error', 'the disk is full or failing'],
  ['file is not a database', 'the database is damaged'],
  ['database disk image is malformed', 'the database is damaged'],
]);

/** A reason not to start, in words that are meant for the host. */
export class StartError extends Error {}

export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'the cause is unknown';
  const code = 'code' in error ? String(error.code) : undefined;
  return CAUSES.get(code ?? error.message) ?? `the error is ${code ?? error.name}`;
}

const printedAt = new Map<string, number>();

/** Prints a fault, at most once a minute: a failing database must not fill the disk too. */
export function report(what: string, error: unknown): void {
  const line = `${what}: ${causeOf(error)}.`;
  if (Date.now() - (printedAt.get(line) ?? 0) < QUIET_MS) return;
  printedAt.set(line, Date.now());
  console.error(new Date().toISOString(), line);
}
