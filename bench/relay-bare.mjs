// The floor for the relay's benchmark: it passes each entry to its listeners, and stores nothing.
import { createServer } from 'node:http';

const rooms = new Map();

const server = createServer({ keepAliveTimeout: 75_000 }, (request, response) => {
  const [, , name, , id] = request.url.split('/');
  if (!rooms.has(name)) rooms.set(name, { n: 0, listeners: [] });
  const room = rooms.get(name);
  if (request.method === 'GET') {
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n');
    room.listeners.push(response);
    return;
  }
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk));
  request.on('end', () => {
    if (!id) return response.end();
    const entry = { n: ++room.n, id, body: Buffer.concat(chunks).toString('base64') };
    const event = `id: ${entry.n}\ndata: ${JSON.stringify(entry)}\n\n`;
    for (const listener of room.listeners) listener.write(event);
    response.end(JSON.stringify({ n: entry.n }));
  });
});

// It greets as the relay does, so that one helper starts both.
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () =>
  console.log(`http://localhost:${server.address().port}/maker/#key/none`),
);
