import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { startPostgres } from '../support/postgres.js';
import { query } from '../support/relay.js';
import { base64, eventually, ok, refused, Room, times } from './client.js';
import { testRelay } from './suite/index.js';
import { startLoad } from './suite/load.js';

// With this default, a crash would lose what was acknowledged, had the relay not overruled it.
const postgres = await startPostgres('synchronous_commit=off', 'max_connections=200');
after(() => postgres.crash());

const empty = async () => ({ env: { DATABASE_URL: await postgres.newDatabase() } });

async function stored() {
  const options = await empty();
  const dump = readFileSync(new URL('../fixtures/relay/data-1.sql', import.meta.url), 'utf8');
  await query({ databaseUrl: options.env.DATABASE_URL }, dump);
  return options;
}

describe('on PostgreSQL', () => {
  const start = testRelay({ empty, stored });

  /** Relays that start at the same moment, on one new database. */
  async function startMany(count) {
    const options = await empty();
    return Promise.all(times(count, () => start(options)));
  }

  it('relays that start together share one key, their rooms and their listeners', async () => {
    const relays = await startMany(3);
    assert.equal(new Set(relays.map(({ key }) => key)).size, 1);
    const room = await Room.open(relays[0]);
    const heard = await room.at(relays[1]).listen();
    const race = times(30, (at) => room.at(relays[at % 3]).send(at, 'x', '?after=0'));
    assert.equal((await Promise.all(race)).filter(({ ok }) => ok).length, 1);
    await heard.has(await room.log());
    await ok(room.at(relays[2]).stop());
    await heard.ends();
    await refused(room.get('game'), 404, 'stopped');
  });

  it('with one of two relays killed, every acknowledged entry is there exactly once', async (test) => {
    const [doomed, other] = await startMany(2);
    const load = await startLoad(test, [doomed, other]);
    const listeners = await Promise.all(load.rooms.map((room) => room.at(other).listen()));
    await load.more(300);
    await doomed.kill();
    await load.more(200);
    await load.check(other, listeners);
  });

  it('with the database restarted, likewise, and no listener misses one', async (test) => {
    const relays = await startMany(2);
    const load = await startLoad(test, relays);
    const listeners = await Promise.all(load.rooms.map((room) => room.listen()));
    await load.more(300);
    await postgres.crash();
    await postgres.start();
    await load.more(200);
    await load.check(relays[1], listeners);
  });

  it('a listener gets what was appended while its relay could not listen', async () => {
    const [writer, reader] = await startMany(2);
    const room = await Room.open(writer);
    const heard = await room.at(reader).listen();
    const cut = `select pg_terminate_backend(pid, 5000) from pg_stat_activity
      where datname = current_database() and query in ('listen relay', 'select 1')`;
    assert.equal((await query(reader, cut)).length, 2);
    await room.append('a', 'x');
    await heard.has([{ n: 1, id: 'a', body: base64('x') }]);
  });

  it('a full disk at the commit gives an error, which the log does not quote', async () => {
    const relay = await start();
    const room = await Room.open(relay);
    await query(
      relay,
      `create function fail() returns trigger language plpgsql as
        $$ begin raise disk_full using message = new::text; end $$;
      create constraint trigger fail after insert on entries initially deferred
        for each row execute function fail()`,
    );
    await refused(room.send('telltale', 'x'), 503, 'unavailable');
    assert.deepEqual(await room.log(), []);
    await eventually(() => assert.match(relay.output(), /the database's disk is full/));
    assert.doesNotMatch(relay.output(), /telltale/);
  });

  it('a database that is down gives errors, until it is back', async () => {
    const relay = await start();
    const room = await Room.open(relay);
    await postgres.crash();
    try {
      const answers = [
        room.open(),
        room.put('a', 'x'),
        room.get('a'),
        room.send('a', 'x'),
        room.stream(),
        room.stop(),
      ];
      for (const answer of answers) await refused(answer, 503, 'unavailable');
      await ok(fetch(`${relay.url}relay/`));
      const another = start({ env: { DATABASE_URL: relay.databaseUrl } });
      await assert.rejects(another, /Ended with 1: .*the database refuses connections/s);
    } finally {
      await postgres.start();
    }
    assert.equal(await room.append('a', 'x'), 1);
    for (const secret of [room.id, room.token, '127.0.0.1'])
      assert.ok(!relay.output().includes(secret), relay.output());
  });
});
