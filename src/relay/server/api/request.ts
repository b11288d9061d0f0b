// Reads and checks the parts of a request.
import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { Refusal } from '../refusal.js';
import { hash } from '../secrets.js';

export type Env = { Bindings: HttpBindings };
export type Call = Context<Env>;

/** A body that comes more slowly than this, in bytes a second, counts as stalled. */
const SLOWEST = 2000;

export function hexId(text: string | undefined, what: string): string {
  if (text && /^[0-9a-f]{32}$/.test(text)) return text;
  throw new Refusal('malformed', `${what} must be 32 hex digits, in lower case.`);
}

export function plainName(text: string | undefined, what: string): string {
  if (text && /^[\w.-]{1,64}$/.test(text)) return text;
  throw new Refusal(
    'malformed',
    `${what} must be 1 to 64 letters, digits, dots, hyphens or underscores.`,
  );
}

export function wholeNumber(text: string | undefined, what: string): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Refusal('malformed', `${what} must be a whole number of at most nine digits.`);
}

/** Only the hash of a room's id goes further than this. */
export const roomHash = (call: Call): string => hash(hexId(call.req.param('room'), "A room's id"));

/** The hash of the key or token that came with the request, or else of nothing. */
export const bearerHash = ({ env }: Call): string =>
  hash(/^Bearer +(.+)$/i.exec(env.incoming.headers.authorization ?? '')?.[1] ?? '');

const tooLarge = (most: number): Refusal =>
  new Refusal('tooLarge', `The body may have at most ${most} bytes.`);

/** Refuses a body that says that it is too large, before it waits for its turn. */
export function checkLength({ headers }: IncomingMessage, most: number): void {
  if (Number(headers['content-length']) > most) throw tooLarge(most);
}

/** Hono's `bodyLimit` would wait for a stalled body for ever. */
export function readBody(
  request: IncomingMessage,
  most: number,
  stallSeconds: number,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const started = performance.now();
    // One buffer, since a list of tiny chunks would take many times the body's size.
    const body = Buffer.alloc(Math.min(most, Number(request.headers['content-length'] ?? most)));
    let bytes = 0;

    function stop(): void {
      clearTimeout(timer);
      request.off('data', take).off('end', finish).off('close', giveUp);
    }
    function refuse(refusal: Refusal): void {
      stop();
      reject(refusal);
    }
    function giveUp(): void {
      refuse(new Refusal('slow'));
    }
    function finish(): void {
      stop();
      resolve(body.subarray(0, bytes));
    }
    function take(chunk: Buffer): void {
      chunk.copy(body, bytes);
      bytes += chunk.length;
      if (bytes > most) return refuse(tooLarge(most));
      if ((performance.now() - started) / 1000 > stallSeconds + bytes / SLOWEST) return giveUp();
      timer.refresh();
    }

    const timer = setTimeout(giveUp, stallSeconds * 1000);
    request.on('data', take).on('end', finish).on('close', giveUp);
    if (request.destroyed) giveUp();
  });
}
