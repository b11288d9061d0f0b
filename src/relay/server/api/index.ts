// Everything below relay/. docs/relay.md describes it.
import type { Hono } from 'hono';
import type { RelayInfo } from '../../protocol.js';
import { Refusal } from '../refusal.js';
import { Access } from './access.js';
import { addFileRoutes } from './file-routes.js';
import { addLogRoutes } from './log-routes.js';
import type { Relay } from './relay.js';
import type { Env } from './request.js';
import { addRoomRoutes } from './room-routes.js';

export function addRelay(app: Hono<Env>, relay: Relay): void {
  app.use('/relay/*', ({ env: { outgoing } }, next) => {
    outgoing.setHeader('Cache-Control', 'no-store');
    // What a room holds is from a stranger. No browser may run it, or let another site embed it.
    outgoing.setHeader('Content-Security-Policy', "default-src 'none'; sandbox");
    outgoing.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    return next();
  });

  app.get('/relay', (call) => call.redirect('relay/'));
  app.get('/relay/', (call) => call.json({ version: 1, limits: relay.limits } satisfies RelayInfo));

  const access = new Access(relay.db, relay.limits);
  addRoomRoutes(app, relay, access);
  addFileRoutes(app, relay, access);
  addLogRoutes(app, relay, access);

  app.all('/relay/*', () => new Refusal('malformed').toResponse());
}
