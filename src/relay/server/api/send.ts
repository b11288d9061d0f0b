import type { ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Refusal } from '../refusal.js';
import { report } from '../report.js';
import type { Call } from './request.js';

export interface Stream {
  headers: Record<string, string>;
  pieces: AsyncIterable<string | Uint8Array>;
  stallSeconds: number;
}

/** Waits until the client has taken what was written, and drops one that does not. */
function drained(client: ServerResponse, seconds: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => client.destroy(), seconds * 1000);
    const done = (): void => {
      clearTimeout(timer);
      client.off('drain', done).off('close', done);
      resolve();
    };
    client.on('drain', done).on('close', done);
  });
}

/** Sends a piece at a time, as fast as the client reads, and resolves when it is over. */
export async function send(
  call: Call,
  { headers, pieces, stallSeconds }: Stream,
): Promise<Response> {
  const { incoming, outgoing: client } = call.env;
  if (incoming.method === 'HEAD') return call.body(null, 200, headers);
  client.writeHead(200, headers);
  try {
    for await (const piece of pieces) {
      if (client.destroyed) break;
      if (!client.write(piece)) await drained(client, 3 * stallSeconds);
    }
    client.end();
  } catch (error) {
    // It is too late to refuse. A cut connection keeps a part from passing for the whole.
    client.destroy();
    if (!(error instanceof Refusal)) report('An answer was cut short', error);
  }
  return RESPONSE_ALREADY_SENT;
}
