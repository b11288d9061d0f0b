import type { Hono } from 'hono';
import { deleteFile, listFiles, putFile, readFile } from '../store/files.js';
import { keyIfOpen, type Access } from './access.js';
import { Gate } from './gate.js';
import type { Relay } from './relay.js';
import { checkLength, plainName, readBody, type Call, type Env } from './request.js';
import { send } from './send.js';

const nameOf = (call: Call): string => plainName(call.req.param('name'), "A file's name");

export function addFileRoutes(app: Hono<Env>, { db, limits }: Relay, access: Access): void {
  const { fileBytes, stallSeconds } = limits;
  // An upload is held whole. A download holds one chunk, and a class asks for thousands at once.
  const uploads = new Gate({ each: 2, all: 8, queue: 256, waitSeconds: 120 });
  const downloads = new Gate({ each: 64, all: 512, queue: 6000, waitSeconds: 120 });

  app.get('/relay/:room/files', async (call) =>
    call.json(await listFiles(db, keyIfOpen(await access.owner(call)))),
  );

  app.put('/relay/:room/files/:name', async (call) => {
    const { incoming, outgoing } = call.env;
    const name = nameOf(call);
    const room = keyIfOpen(await access.owner(call));
    checkLength(incoming, fileBytes);
    await uploads.pass(room, outgoing, async () =>
      putFile(db, { room, name }, await readBody(incoming, fileBytes, stallSeconds), limits),
    );
    return call.body(null, 204);
  });

  app.delete('/relay/:room/files/:name', async (call) => {
    const name = nameOf(call);
    await deleteFile(db, { room: keyIfOpen(await access.owner(call)), name });
    return call.body(null, 204);
  });

  app.get('/relay/:room/files/:name', async (call) => {
    const name = nameOf(call);
    const room = await access.reader(call);
    return downloads.pass(room, call.env.outgoing, async () => {
      const { version, bytes, chunks } = await readFile(db, { room, name });
      const caching = { ETag: `"${version}"`, 'Cache-Control': 'private, no-cache' };
      if (call.req.header('If-None-Match')?.includes(caching.ETag))
        return call.body(null, 304, caching);
      const headers = {
        ...caching,
        'Content-Type': 'application/octet-stream',
        'Content-Disposition': 'attachment',
        'Content-Length': String(bytes),
      };
      return send(call, { headers, pieces: chunks, stallSeconds });
    });
  });
}
