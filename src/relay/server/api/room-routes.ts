import type { Hono } from 'hono';
import { Refusal } from '../refusal.js';
import { hash, sameHash } from '../secrets.js';
import { openRoom, stopRoom } from '../store/rooms.js';
import type { Access } from './access.js';
import type { Relay } from './relay.js';
import { bearerHash, readBody, roomHash, type Env } from './request.js';

const BODY_BYTES = 1024;

function ownerIn(body: Buffer): string {
  let owner: unknown;
  try {
    ({ owner } = JSON.parse(body.toString()));
  } catch {
    throw new Refusal('malformed', 'The body must be a JSON object.');
  }
  // It must be able to come back in a header.
  if (typeof owner === 'string' && /^[!-~]{1,256}$/.test(owner)) return owner;
  throw new Refusal('malformed', '"owner" must be 1 to 256 ASCII characters, with no space.');
}

export function addRoomRoutes(
  app: Hono<Env>,
  { db, limits, hostKey }: Relay,
  access: Access,
): void {
  const keyHash = hash(hostKey);

  app.put('/relay/:room', async (call) => {
    const id = roomHash(call);
    if (!sameHash(bearerHash(call), keyHash)) throw new Refusal('key');
    const body = await readBody(call.env.incoming, BODY_BYTES, limits.stallSeconds);
    await openRoom(db, id, hash(ownerIn(body)));
    return call.body(null, 204);
  });

  // It succeeds again for a room that has gone, since the first answer may have been lost.
  app.delete('/relay/:room', async (call) => {
    const { key } = await access.owner(call);
    await stopRoom(db, key);
    return call.body(null, 204);
  });
}
