import { Hono } from 'hono';
import { addRelay } from './api/index.js';
import type { Relay } from './api/relay.js';
import type { Env } from './api/request.js';
import { Refusal } from './refusal.js';
import { report } from './report.js';
import { serveSite } from './site/index.js';

export function createApp(relay: Relay, site: string): Hono<Env> {
  const app = new Hono<Env>();
  app.use(({ env: { outgoing } }, next) => {
    outgoing.setHeader('X-Content-Type-Options', 'nosniff');
    outgoing.setHeader('Referrer-Policy', 'no-referrer');
    return next();
  });
  addRelay(app, relay);
  app.get('*', serveSite(site));

  app.notFound((call) => call.text('There is no such page.', 404, { 'Cache-Control': 'no-store' }));
  app.onError((error) => {
    if (error instanceof Refusal) return error.toResponse();
    report('A request failed', error);
    return new Refusal('unavailable').toResponse();
  });
  return app;
}
