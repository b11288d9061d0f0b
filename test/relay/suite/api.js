// What docs/relay.md promises of each request.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { after, before, describe, it } from 'node:test';
import { base64, eventually, head, newId, ok, raw, refused, Room, times } from '../client.js';

export function testApi(start) {
  describe('the API', () => {
    let relay;
    before(async () => (relay = await start()));
    after(() => relay.stop());

    it('gives its version and its limits', async () => {
      const { version, limits } = await (await fetch(`${relay.url}relay/`)).json();
      assert.deepEqual([version, limits.days, limits.fileBytes], [1, 400, 10_000_000]);
    });

    it("opens a room only with the host's key, and only for one owner", async () => {
      const room = new Room(relay);
      for (const key of ['', 'wrong', `${relay.key}0`]) await refused(room.open(key), 401, 'key');
      await refused(room.get('game'), 404, 'unknown');
      await ok(room.open());
      await ok(room.put('game', 'kept'));
      await ok(room.open());
      await refused(new Room(relay, room.id).open(), 403, 'owner');
      assert.equal(`${await room.bytes('game')}`, 'kept');
    });

    it('gives a room to one of many who open it at once', async () => {
      const id = newId();
      const answers = await Promise.all(times(10, () => new Room(relay, id).open()));
      assert.deepEqual(answers.map(({ status }) => status).sort(), [204, ...times(9, () => 403)]);
    });

    it("lets nobody else do the owner's work, not even the host", async () => {
      const room = await Room.open(relay);
      await ok(room.put('game', 'kept'));
      for (const token of ['', 'wrong', relay.key]) {
        await refused(room.put('game', 'lost', token), 403, 'owner');
        await refused(room.remove('game', token), 403, 'owner');
        await refused(room.ask('GET', '/files', { token }), 403, 'owner');
        await refused(room.stop(token), 403, 'owner');
      }
      assert.equal(`${await room.bytes('game')}`, 'kept');
    });

    it('stores, replaces, lists and removes files of any length', async () => {
      const [room, other] = [await Room.open(relay), await Room.open(relay)];
      for (const length of [10_000_000, 0, 1, 131_072, 131_073]) {
        const body = randomBytes(length);
        await ok(room.put('game', body));
        assert.ok(body.equals(await room.bytes('game')), `${length} bytes`);
      }
      await ok(room.put('A.b_c-1', 'x'));
      assert.deepEqual([await room.names(), await other.names()], [['A.b_c-1', 'game'], []]);
      await refused(other.get('game'), 404, 'noFile');
      await ok(room.remove('game'));
      await ok(room.remove('game'));
      await refused(room.get('game'), 404, 'noFile');
      assert.deepEqual(await room.names(), ['A.b_c-1']);
    });

    it('takes a body of no stated length', async () => {
      const room = await Room.open(relay);
      await ok(room.put('game', new Blob(['in ', 'parts']).stream()));
      assert.equal(`${await room.bytes('game')}`, 'in parts');
    });

    it('serves a file as bytes that cannot run, and that are checked for a change', async () => {
      const room = await Room.open(relay);
      await ok(room.put('page.html', '<script>1</script>'));
      const { headers } = await room.get('page.html');
      assert.equal(headers.get('content-type'), 'application/octet-stream');
      assert.equal(headers.get('x-content-type-options'), 'nosniff');
      assert.match(headers.get('content-security-policy'), /sandbox/);
      assert.match(headers.get('cache-control'), /no-cache/);
      assert.equal(
        (await room.ask('HEAD', '/files/page.html')).headers.get('content-length'),
        '18',
      );
      const again = () => room.get('page.html', { 'if-none-match': headers.get('etag') });
      assert.equal((await again()).status, 304);
      await ok(room.put('page.html', '<script>2</script>'));
      assert.equal(await (await again()).text(), '<script>2</script>');
    });

    it('cuts the download of a file that is replaced halfway', async () => {
      const room = await Room.open(relay);
      await ok(room.put('game', randomBytes(10_000_000)));
      const unread = await room.get('game');
      await ok(room.put('game', randomBytes(10_000_000)));
      await assert.rejects(unread.arrayBuffer());
    });

    it('appends once for each id, and only at the place that "after" names', async () => {
      const room = await Room.open(relay);
      assert.deepEqual(await room.log(), []);
      assert.equal(await room.append('a', 'one', '?after=0'), 1);
      assert.equal(await room.append('b', ''), 2);
      assert.equal(await room.append('a', 'other', '?after=7'), 1);
      for (const after of [1, 3])
        await refused(room.send('c', 'x', `?after=${after}`), 409, 'behind');
      const second = { n: 2, id: 'b', body: '' };
      assert.deepEqual(await room.log(), [{ n: 1, id: 'a', body: base64('one') }, second]);
      assert.deepEqual([await room.log('?after=1'), await room.log('?after=9')], [[second], []]);
    });

    it('settles a race for one place, and one for one id', async () => {
      const room = await Room.open(relay);
      const answers = await Promise.all(times(20, (at) => room.send(at, 'x', '?after=0')));
      assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...times(19, () => 409)]);
      assert.deepEqual(
        await Promise.all(times(20, () => room.append('same', 'x'))),
        times(20, () => 2),
      );
      assert.equal((await room.log()).length, 2);
    });

    it('lets its owner alone empty an entry, which keeps its number', async () => {
      const room = await Room.open(relay);
      for (const id of ['a', 'b']) await room.append(id, id);
      await refused(room.ask('DELETE', '/log/a', { token: newId() }), 403, 'owner');
      for (const id of ['a', 'a', 'c'])
        await ok(room.ask('DELETE', `/log/${id}`, { token: room.token }));
      assert.equal(await room.append('a', 'again'), 1);
      assert.deepEqual(await room.log(), [
        { n: 1, id: 'a', body: '' },
        { n: 2, id: 'b', body: base64('b') },
      ]);
    });

    it('keeps each thread apart', async () => {
      const room = await Room.open(relay);
      const queries = ['?', `?thread=${newId()}`, `?thread=${newId()}`];
      const heard = await Promise.all(queries.map((query) => room.listen(query)));
      for (const query of queries)
        assert.equal(await room.append('a', query, `${query}&after=0`), 1);
      for (const [at, query] of queries.entries()) {
        const entries = [{ n: 1, id: 'a', body: base64(query) }];
        assert.deepEqual(await room.log(query), entries);
        await heard[at].has(entries);
      }
    });

    it('gives a log of many pages whole, as JSON and as events, also while it grows', async () => {
      const room = await Room.open(relay);
      const entries = [];
      const listeners = [];
      await Promise.all(
        times(20, async (writer) => {
          for (let turn = 0; turn < 35; turn++) {
            const [id, body] = [newId(), randomBytes(turn ? 9 : 65_536)];
            const n = await room.append(id, body);
            entries[n - 1] = { n, id, body: base64(body) };
            if (turn === writer && writer % 4 === 0) listeners.push(await room.listen());
          }
        }),
      );
      assert.equal(entries.length, 700);
      assert.deepEqual(await room.log(), entries);
      for (const heard of listeners) {
        await eventually(() => assert.equal(heard.entries.length, 700));
        await heard.has(entries);
      }
    });

    it('opens a stream at once, resumes it, and keeps proxies from holding it', async () => {
      const room = await Room.open(relay);
      const fresh = await room.listen();
      await eventually(() => assert.equal(fresh.comments, 1));
      assert.equal(fresh.headers.get('x-accel-buffering'), 'no');
      assert.equal(fresh.headers.get('content-encoding'), null);
      for (const id of 'abc') await room.append(id, id);
      const entries = await room.log();
      await (await room.listen('?after=1')).has(entries.slice(1));
      await (await room.listen('?after=1', { 'last-event-id': '2' })).has(entries.slice(2));
      await fresh.has(entries);
      assert.deepEqual(fresh.ids, ['1', '2', '3']);
    });

    it('stops a room, ends its streams, and opens it again, empty, for its owner alone', async () => {
      const room = await Room.open(relay);
      const thread = `?thread=${newId()}`;
      await ok(room.put('game', 'x'));
      for (const query of ['', thread]) await room.append('a', 'x', query);
      const listeners = [await room.listen(), await room.listen(thread)];
      await ok(room.stop());
      await ok(room.stop());
      for (const heard of listeners) await heard.ends();
      for (const answer of [
        room.get('game'),
        room.put('b', 'x'),
        room.send('b', 'x'),
        room.stream(),
      ])
        await refused(answer, 404, 'stopped');
      await refused(new Room(relay, room.id).open(), 403, 'owner');
      await refused(room.open('wrong'), 401, 'key');
      await ok(room.open());
      assert.deepEqual(
        [await room.names(), await room.log(), await room.log(thread)],
        [[], [], []],
      );
      assert.equal(await room.append('b', 'x'), 1);
    });

    it('stores nothing that was still arriving when its room was stopped', async () => {
      const room = await Room.open(relay);
      const headers = [`Authorization: Bearer ${room.token}`, 'Content-Length: 2'];
      const sockets = [];
      for (const path of ['files/a', 'log/a'])
        sockets.push(await raw(relay, `${head(`PUT /relay/${room.id}/${path}`, ...headers)}x`));
      await room.names();
      await ok(room.stop());
      for (const socket of sockets) (await socket.write('x'), await socket.answer(/"stopped"/));
    });

    it('refuses what is malformed', async () => {
      const room = await Room.open(relay);
      const open = (body) => new Room(relay).ask('PUT', '', { token: relay.key, body });
      const answers = [
        ...['abc', 'A'.repeat(32), `${room.id}0`].map((id) => new Room(relay, id).get('game')),
        ...['a'.repeat(65), 'a%2Fb', 'a%00', '%C3%A9', '%E0', 'a/b', ''].flatMap((name) => [
          room.put(name, 'x'),
          room.send(name, 'x'),
        ]),
        ...['after=-1', 'after=', 'after=1.5', 'after=9999999999', 'thread=', 'thread=*'].flatMap(
          (query) => [room.send('a', 'x', `?${query}`), room.stream(`?${query}`)],
        ),
        ...['', '{', 'null', '{}', '{"owner":1}', '{"owner":""}', '{"owner":"a b"}'].map(open),
        room.stream('', { 'last-event-id': 'x' }),
        room.ask('POST', '/log'),
      ];
      for (const answer of answers) await refused(answer, 400, 'malformed');
      await (await raw(relay, 'nonsense\r\n\r\n')).answer(/^HTTP\/1.1 400 .*"malformed"/s);
      assert.deepEqual([await room.names(), await room.log()], [[], []]);
    });

    it('answers requests that are sent without waiting, in their order', async () => {
      const { id } = await Room.open(relay);
      const put = (name) => `${head(`PUT /relay/${id}/log/${name}`, 'Content-Length: 1')}x`;
      const socket = await raw(relay, put('a') + head(`GET /relay/${id}/log`) + put('b'));
      await socket.answer(/{"n":1}.*"id":"a".*{"n":2}/s);
    });

    it('has printed nothing for any of that', () => {
      assert.equal(relay.output().trim().split('\n').length, 3, relay.output());
    });
  });
}
