// The server's parts that need no database. test/relay/ runs the whole of it.
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { describe, it } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { greeting } from '../../src/relay/server/addresses.ts';
import { Feed } from '../../src/relay/server/api/feeds.ts';
import { Gate } from '../../src/relay/server/api/gate.ts';
import { Rate } from '../../src/relay/server/api/rate.ts';
import { readConfig } from '../../src/relay/server/config.ts';
import { listen } from '../../src/relay/server/http.ts';

describe("the server's settings", () => {
  const read = (args, env = {}) => readConfig(args, env, '/opt/server');

  it('keep it to this machine, and its data out of its own folder', () => {
    const { host, port, dataDir, site } = read([]);
    assert.deepEqual(
      [host, port, dataDir, site],
      ['127.0.0.1', undefined, '/opt/relay-data', '/opt/server/site'],
    );
  });

  it('are refused by name', () => {
    for (const [args, env, message] of [
      [['--prot', '1'], {}, /--prot.*--port/],
      [['--port', 'x'], {}, /--port must/],
      [['--port', '65536'], {}, /--port must/],
      [[], { DATA_DIR: '/opt/server/data' }, /DATA_DIR/],
      [['--site', '/www'], { DATA_DIR: '/www/..data' }, /DATA_DIR/],
      [[], { RELAY_KEY: 'clé' }, /RELAY_KEY/],
      [[], { DATABASE_URL: 'mysql://db' }, /DATABASE_URL/],
      [[], { RELAY_LIMITS: 'file=3' }, /"file=3"/],
      [[], { RELAY_LIMITS: 'files=3MB' }, /"files=3MB"/],
      [[], { RELAY_LIMITS: 'days=0' }, /days must/],
    ])
      assert.throws(() => read(args, env), message);
  });

  it('with no port, give the first that is free from 8000 on', async () => {
    const server = new EventEmitter();
    server.listen = ({ port }) => {
      server.address = () => port;
      const event = port < 8002 ? ['error', { code: 'EADDRINUSE' }] : ['listening'];
      process.nextTick(() => server.emit(...event));
      return server;
    };
    assert.equal(await listen(server, '127.0.0.1'), 8002);
  });

  it('are printed as addresses that a browser can open', () => {
    assert.match(
      greeting({ address: '::1', port: 80 }, 'a&b'),
      /http:\/\/\[::1]:80\/maker\/#key\/a%26b$/,
    );
    assert.doesNotMatch(greeting({ address: '0.0.0.0', port: 80 }, 'k'), /0\.0\.0\.0/);
  });
});

describe('a gate', () => {
  function visitors(size) {
    const gate = new Gate({ each: 1, all: 2, queue: 1, waitSeconds: 5, ...size });
    return (lane) => {
      const visitor = Object.assign(new EventEmitter(), { state: 'waiting' });
      const work = () => new Promise((_, fail) => Object.assign(visitor, { state: 'in', fail }));
      gate.pass(lane, visitor, work).catch(({ code }) => (visitor.state = code));
      return visitor;
    };
  }
  const states = async (all) => (await settled(), all.map(({ state }) => state).join(' '));

  it('bounds a lane, its queue and the whole, and passes on a place after a failure', async () => {
    const all = [...'aaabc'].map(visitors());
    assert.equal(await states(all), 'in waiting busy in waiting');
    all[0].fail({ code: 'failed' });
    assert.equal(await states(all), 'failed waiting busy in in');
  });

  it('forgets those who leave, or have waited too long', async (test) => {
    test.mock.timers.enable({ apis: ['setTimeout'] });
    const all = [...'aaa'].map(visitors({ queue: 2 }));
    all[1].emit('close');
    assert.equal(await states(all), 'in busy waiting');
    test.mock.timers.tick(5000);
    assert.equal(await states(all), 'in busy busy');
  });
});

it('a rate says when to come back, and then lets in again', () => {
  const rate = new Rate(1);
  rate.count('a', 0);
  assert.throws(() => rate.count('a', 7500), { code: 'busy', retryAfter: 3 });
  rate.count('b', 7500);
  rate.count('a', 10_000);
});

it('listeners share a read, but not one that began before a change', () => {
  const feed = new Feed();
  const read = () => feed.share(0, () => new Promise(() => {}));
  const first = read();
  assert.equal(read(), first);
  feed.wake();
  assert.notEqual(read(), first);
});
