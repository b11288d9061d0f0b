// Node's HTTP server, with bounds on what a connection may cost.
import { once } from 'node:events';
import { createServer, STATUS_CODES, type RequestListener, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Refusal } from './refusal.js';
import { causeOf, StartError } from './report.js';

const FIRST_PORT = 8000;
const CONNECTIONS = 20_000;
const PIPELINED = 16;
const GRACE_MS = 5000;

const TIMES = {
  headersTimeout: 10_000,
  requestTimeout: 30 * 60_000,
  connectionsCheckingInterval: 2000,
  // Longer than a proxy's usual minute, so that the proxy is the one to close.
  keepAliveTimeout: 75_000,
};

/** Node would start on any number of requests that a client sends without awaiting an answer. */
function oneAtATime(handle: RequestListener): RequestListener {
  const waiting = new WeakMap<Socket, number>();
  const count = (socket: Socket, step: number): number =>
    waiting.set(socket, (waiting.get(socket) ?? 0) + step).get(socket)!;
  return (request, response) => {
    if (response.socket) return handle(request, response);
    if (count(request.socket, 1) > PIPELINED) request.socket.destroy();
    response.once('socket', () => {
      count(request.socket, -1);
      process.nextTick(handle, request, response);
    });
  };
}

/** Answers what never became a request. */
function refuseConnection({ code }: NodeJS.ErrnoException, socket: Socket): void {
  const { status, body } = new Refusal(code === 'ERR_HTTP_REQUEST_TIMEOUT' ? 'slow' : 'malformed');
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${body.length}`,
  ];
  // Not on a browser's spare connection, nor into the middle of an answer.
  if (socket.writable && socket.bytesRead && !socket.bytesWritten)
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

export function createHttpServer(fetch: Parameters<typeof getRequestListener>[0]): Server {
  const errorHandler = (): Response => new Refusal('malformed').toResponse();
  const server = createServer(TIMES, oneAtATime(getRequestListener(fetch, { errorHandler })));
  server.maxConnections = CONNECTIONS;
  // Drops a connection on which nothing moves, such as a page that is never read.
  server.timeout = 180_000;
  return server.on('clientError', (error, socket) => refuseConnection(error, socket as Socket));
}

/** With no port named, it takes the first that is free from 8000 on. */
export async function listen(server: Server, host: string, named?: number): Promise<AddressInfo> {
  for (let port = named ?? FIRST_PORT; ; port++) {
    try {
      // A class opens its connections in the same second.
      await once(server.listen({ host, port, backlog: 4096 }), 'listening');
      return server.address() as AddressInfo;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
        throw new StartError(`The relay cannot listen on ${host}:${port}: ${causeOf(error)}.`);
      if (named !== undefined)
        throw new StartError(`Port ${port} is in use. Choose another with --port.`);
    }
  }
}

/** Takes no more connections, and gives the requests under way a few seconds to finish. */
export async function close(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 20);
  const rest = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await once(server.close(), 'close');
  clearInterval(idle);
  clearTimeout(rest);
}
