import type { Hono } from 'hono';
import { Refusal } from '../refusal.js';
import { blankEntry } from '../store/append.js';
import { Appender } from '../store/appender.js';
import type { Database } from '../store/database.js';
import { MAIN, readPage, type LogName, type Page } from '../store/pages.js';
import { keyIfOpen, type Access } from './access.js';
import { EVENT_HEADERS, events } from './events.js';
import { Gate } from './gate.js';
import { Rate } from './rate.js';
import type { Relay } from './relay.js';
import {
  checkLength,
  hexId,
  plainName,
  readBody,
  wholeNumber,
  type Call,
  type Env,
} from './request.js';
import { send } from './send.js';

const ALL_LISTENERS = 10_000;

function threadOf(call: Call): string {
  const thread = call.req.query('thread');
  return thread === undefined ? MAIN : hexId(thread, 'A thread');
}

/** A room's threads share a lane, apart from its main log, so that they cannot crowd that out. */
const laneOf = ({ room, thread }: LogName): string => (thread === MAIN ? room : `${room} threads`);

async function pageOf(db: Database, log: LogName, after: number): Promise<Page> {
  const page = await readPage(db, log, after);
  if (!page) throw new Refusal('stopped');
  return page;
}

/** A JSON list, from its first page to where the log ended then, at least. */
async function* jsonList(db: Database, log: LogName, first: Page): AsyncIterable<string> {
  const itemsOf = ({ entries }: Page): string => entries.map((each) => JSON.stringify(each)).join();
  yield `[${itemsOf(first)}`;
  let last = first.entries.at(-1);
  while (last && last.n < first.length) {
    const page = await pageOf(db, log, last.n);
    yield `,${itemsOf(page)}`;
    last = page.entries.at(-1);
  }
  yield ']';
}

export function addLogRoutes(app: Hono<Env>, { db, feeds, limits }: Relay, access: Access): void {
  const { entryBytes, stallSeconds } = limits;
  const appender = new Appender(db, limits);
  const rate = new Rate(limits.appends);
  const appends = new Gate({ each: 64, all: 1024, queue: 512, waitSeconds: 30 });
  const lists = new Gate({ each: 16, all: 256, queue: 1000, waitSeconds: 60 });
  const listeners = new Gate({
    each: limits.listeners,
    all: ALL_LISTENERS,
    queue: 0,
    waitSeconds: 0,
  });

  app.put('/relay/:room/log/:id', async (call) => {
    const { incoming, outgoing } = call.env;
    const id = plainName(call.req.param('id'), "An entry's id");
    const after = wholeNumber(call.req.query('after'), '"after"');
    const log = { thread: threadOf(call), room: await access.guest(call) };
    rate.count(laneOf(log));
    checkLength(incoming, entryBytes);
    const n = await appends.pass(laneOf(log), outgoing, async () => {
      const body = await readBody(incoming, entryBytes, stallSeconds);
      return appender.append({ ...log, id, body, after });
    });
    return call.json({ n });
  });

  app.delete('/relay/:room/log/:id', async (call) => {
    const id = plainName(call.req.param('id'), "An entry's id");
    const log = { thread: threadOf(call), room: keyIfOpen(await access.owner(call)) };
    await blankEntry(db, log, id);
    return call.body(null, 204);
  });

  app.get('/relay/:room/log', async (call) => {
    const client = call.env.outgoing;
    const after = wholeNumber(call.req.query('after'), '"after"') ?? 0;
    const resumed = wholeNumber(call.req.header('Last-Event-ID') || undefined, 'Last-Event-ID');
    const log = { thread: threadOf(call), room: await access.reader(call) };

    if (call.req.header('Accept')?.includes('text/event-stream'))
      return listeners.pass(laneOf(log), client, () => {
        const pieces = events(db, feeds, { client, log, after: resumed ?? after });
        return send(call, { headers: EVENT_HEADERS, pieces, stallSeconds });
      });

    return lists.pass(laneOf(log), client, async () => {
      const pieces = jsonList(db, log, await pageOf(db, log, after));
      return send(call, { headers: { 'Content-Type': 'application/json' }, pieces, stallSeconds });
    });
  });
}
