// Each limit refuses, and leaves the rest of the relay working.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, get } from 'node:http';
import { after, before, describe, it } from 'node:test';
import { eventually, head, newId, ok, raw, refused, Room, times } from '../client.js';

const SMALL = `fileBytes=100 roomBytes=150 files=3 entryBytes=50 entries=3 logBytes=80
  threadEntries=4 threadBytes=90 listeners=2 reads=40 appends=40`;

const x = (length) => 'x'.repeat(length);

const peakMegabytes = ({ pid }) =>
  /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1000;

/** Asks for many addresses over so many connections, and counts each status and length. */
async function tally(addresses, maxSockets) {
  const agent = new Agent({ keepAlive: true, maxSockets });
  const counts = {};
  const ask = (address) =>
    new Promise((resolve, reject) => {
      get(address, { agent }, (response) => {
        let bytes = 0;
        response.on('data', ({ length }) => (bytes += length)).on('error', reject);
        response.on('end', () => resolve(`${response.statusCode} ${bytes}`));
      }).on('error', reject);
    });
  for (const kind of await Promise.all(addresses.map(ask))) counts[kind] = (counts[kind] ?? 0) + 1;
  agent.destroy();
  return counts;
}

export function testLimits(start) {
  describe('small limits', () => {
    let relay;
    before(async () => (relay = await start({ env: { RELAY_LIMITS: SMALL } })));
    after(() => relay.stop());

    it('refuse a large body, by its stated length or as it comes', async () => {
      const room = await Room.open(relay);
      for (const body of [x, (length) => new Blob([x(length)]).stream()]) {
        await refused(room.put('a', body(101)), 413, 'tooLarge');
        await refused(room.send('a', body(51)), 413, 'tooLarge');
        await refused(room.ask('PUT', '', { token: relay.key, body: body(2000) }), 413, 'tooLarge');
      }
      const unsent = await raw(
        relay,
        head(`PUT /relay/${room.id}/log/a`, 'Content-Length: 9999999999'),
      );
      await unsent.answer(/"tooLarge"/);
      assert.deepEqual([await room.names(), await room.log()], [[], []]);
    });

    it("count a room's files and bytes, and keep the old file when a new one is refused", async () => {
      const room = await Room.open(relay);
      for (const [name, length] of [
        ['a', 100],
        ['a', 100],
        ['b', 50],
        ['c', 0],
      ])
        await ok(room.put(name, x(length)));
      await refused(room.put('b', x(51)), 413, 'full');
      await refused(room.put('d', ''), 413, 'full');
      assert.equal((await room.bytes('b')).length, 50);
      await ok(room.remove('a'));
      await ok(room.put('d', x(100)));
    });

    it('fill a log, which still knows its ids', async () => {
      const room = await Room.open(relay);
      await room.append('a', x(50));
      await refused(room.send('b', x(31)), 413, 'full');
      await room.append('b', x(30));
      await room.append('c', '');
      await refused(room.send('d', ''), 413, 'full');
      assert.equal(await room.append('b', x(30)), 2);
    });

    it('give all threads one budget, which is not that of the log or the files', async () => {
      const room = await Room.open(relay);
      const inNewThread = (length) => room.send('a', x(length), `?thread=${newId()}`);
      await ok(inNewThread(50));
      await refused(inNewThread(41), 413, 'full');
      for (const length of [40, 0, 0]) await ok(inNewThread(length));
      await refused(inNewThread(0), 413, 'full');
      await ok(room.send('a', x(50)));
      await ok(room.put('a', x(100)));
    });

    it("count a log's listeners apart from its threads', and free a place that is left", async () => {
      const room = await Room.open(relay);
      for (const query of [() => `?thread=${newId()}`, () => '']) {
        const [first] = [await room.listen(query()), await room.listen(query())];
        await refused(room.stream(query()), 429, 'busy');
        await first.close();
        await eventually(() => room.listen(query()));
      }
    });

    it('slow a flood, and spare its main log, its owner and other rooms', async () => {
      const [room, other] = [await Room.open(relay), await Room.open(relay)];
      const thread = `?thread=${newId()}`;
      for (const ask of [() => room.get('a'), () => room.send('a', 'x', thread)]) {
        const answers = await Promise.all(times(100, ask));
        const { headers } = await refused(
          answers.find(({ status }) => status === 429),
          429,
          'busy',
        );
        assert.match(headers.get('retry-after'), /^([1-9]|10)$/);
      }
      await room.append('a', 'x');
      await other.log();
      await ok(room.put('a', 'x'));
      await ok(room.stop());
    });
  });

  describe('stalls', { concurrency: true }, () => {
    let relay;
    before(
      async () => (relay = await start({ env: { RELAY_LIMITS: 'stallSeconds=1 listeners=1' } })),
    );
    after(() => relay.kill());

    it('a body that stops, or only drips, is refused and not stored', async (test) => {
      const room = await Room.open(relay);
      const headers = [`Authorization: Bearer ${room.token}`, 'Content-Length: 60000'];
      const begin = (path) => raw(relay, head(`PUT /relay/${room.id}/${path}`, ...headers));
      const sockets = await Promise.all(['files/a', 'log/a', 'log/b'].map(begin));
      const drip = setInterval(() => sockets[2].write('x'), 100);
      test.after(() => clearInterval(drip));
      await Promise.all(sockets.map((socket) => socket.answer(/^HTTP\/1.1 408 .*"slow"/s)));
      assert.deepEqual([await room.names(), await room.log()], [[], []]);
    });

    it('a listener that does not read is dropped', async () => {
      const room = await Room.open(relay);
      const deaf = await raw(relay, head(`GET /relay/${room.id}/log`, 'Accept: text/event-stream'));
      await once(deaf, 'readable');
      await refused(room.stream(), 429, 'busy');
      for (let at = 0; at < 150; at++) await room.append(at, x(65_536));
      await eventually(() => room.listen('?after=150'));
      deaf.destroy();
    });
  });

  describe('the usual limits', () => {
    let relay;
    before(async () => (relay = await start()));
    after(() => relay.kill());

    it('let 30 pupils fetch 100 photos each at once', async () => {
      const room = await Room.open(relay);
      await Promise.all(times(100, (at) => ok(room.put(at, randomBytes(30_000)))));
      const addresses = times(3000, (at) => `${relay.url}relay/${room.id}/files/${at % 100}`);
      assert.deepEqual(await tally(addresses, 900), { '200 30000': 3000 });
    });

    it("bound what one room's stalled sockets and a flood of unknown rooms cost", async () => {
      const [room, other] = [await Room.open(relay), await Room.open(relay)];
      await ok(room.put('large', randomBytes(10_000_000)));
      const before = peakMegabytes(relay);
      const path = `/relay/${room.id}`;
      const owner = `Authorization: Bearer ${room.token}`;
      const most = Buffer.alloc(9_000_000);
      // Held whole, these would take 1,000 MB and 450 MB.
      const sockets = await Promise.all([
        ...times(100, () => raw(relay, head(`GET ${path}/files/large`))),
        ...times(50, async (at) => {
          const socket = await raw(
            relay,
            head(`PUT ${path}/files/${at}`, owner, 'Content-Length: 9000001'),
          );
          socket.write(most);
          return socket;
        }),
        ...times(100, (at) => raw(relay, head(`PUT ${path}/log/${at}`, 'Content-Length: 9'))),
      ]);
      const unknown = times(1000, () => `${relay.url}relay/${newId()}/log`);
      assert.deepEqual(Object.keys(await tally(unknown, 100)), ['404 54']);

      await ok(other.put('a', 'x'));
      await other.bytes('a');
      await other.append('a', 'x');
      await ok(room.stop());
      assert.ok(
        peakMegabytes(relay) - before < 150,
        `From ${before} to ${peakMegabytes(relay)} MB`,
      );
      for (const socket of sockets) socket.destroy();
    });
  });
}
