// What lasts from one start to the next, and what does not.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { query } from '../../support/relay.js';
import { base64, head, newId, ok, raw, refused, Room } from '../client.js';

const TABLES = ['files', 'chunks', 'logs', 'entries'];

/** @param stored Gives the options that start a relay on the stored example of version 1. */
export function testLifetime(start, stored) {
  describe('over time', () => {
    it('a stop ends streams, finishes an upload, and keeps the data and the key', async () => {
      const relay = await start();
      const { key } = relay;
      const room = await Room.open(relay);
      for (const signal of ['SIGINT', 'SIGTERM']) {
        const heard = await room.listen();
        const upload = await raw(
          relay,
          head(`PUT /relay/${room.id}/log/${signal}`, 'Content-Length: 1', 'Expect: 100-continue'),
        );
        await upload.answer(/100 Continue/);
        const stopped = relay.stop(signal);
        await heard.ends();
        upload.write('x');
        await upload.answer(/^HTTP\/1.1 200/);
        assert.equal(await stopped, 0);
        await relay.restart();
      }
      assert.equal(relay.key, key);
      assert.deepEqual(
        (await room.log()).map(({ id }) => id),
        ['SIGINT', 'SIGTERM'],
      );
    });

    it('a room goes after 400 days with no use, and is forgotten years later', async () => {
      const relay = await start();
      const [used, unused] = [await Room.open(relay), await Room.open(relay)];
      await ok(unused.put('game', 'x'));
      await unused.append('a', 'x');
      await relay.age(400);
      await used.log();
      await relay.age(1);
      await refused(unused.get('game'), 404, 'expired');
      await refused(new Room(relay, unused.id).open(), 403, 'owner');
      await ok(used.stop());
      await ok(unused.open());
      assert.deepEqual(await unused.names(), []);
      await relay.age(5 * 365 + 1);
      await refused(used.get('game'), 404, 'unknown');
      await relay.stop();
      for (const table of TABLES)
        assert.deepEqual(await query(relay, `select * from ${table}`), []);
    });

    it("no room's id, token or chosen key is stored", async () => {
      const relay = await start({ key: 'a key/of mine' });
      assert.match(relay.output(), /\/maker\/#key\/a%20key%2Fof%20mine\n/);
      const room = await Room.open(relay);
      await ok(room.put('game', 'x'));
      await room.append(newId(), 'x');
      await relay.stop();
      for (const table of ['settings', 'rooms', ...TABLES]) {
        const rows = JSON.stringify(await query(relay, `select * from ${table}`));
        assert.notEqual(rows, '[]');
        for (const secret of [room.id, room.token, relay.key]) assert.ok(!rows.includes(secret));
      }
    });

    it('the data of version 1 opens whole, and that of a newer version is refused', async () => {
      const options = await stored();
      const data = { dataDir: options.dataDir, databaseUrl: options.env?.DATABASE_URL };
      await query(data, `update rooms set day = ${Math.floor(Date.now() / 86_400_000)}`);
      const relay = await start(options);
      const [open, stopped, expired] = [...'abc'].map(
        (c) => new Room(relay, c.repeat(32), 'owner-token'),
      );
      assert.equal(`${await open.bytes('game')}`, 'a game');
      assert.deepEqual(await open.names(), ['game']);
      assert.deepEqual(await open.log('?after=1'), [{ n: 2, id: 'second', body: base64('two') }]);
      assert.deepEqual(await open.log(`?thread=${'d'.repeat(32)}`), [
        { n: 1, id: 'first', body: base64('a pick') },
      ]);
      assert.deepEqual([await open.append('first', ''), await open.append('third', '')], [1, 3]);
      await refused(stopped.get('game'), 404, 'stopped');
      await refused(expired.get('game'), 404, 'expired');

      await relay.stop();
      await query(relay, `update settings set value = '99' where name = 'version'`);
      await assert.rejects(relay.restart(), /Ended with 1: The data is of version 99.*newer relay/);
    });
  });
}
