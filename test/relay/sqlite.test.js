import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { query, tempFolder } from '../support/relay.js';
import { eventually, newId, ok, refused, Room, times } from './client.js';
import { testRelay } from './suite/index.js';
import { startLoad } from './suite/load.js';

function stored() {
  const dataDir = tempFolder();
  cpSync(
    new URL('../fixtures/relay/data-1.sqlite', import.meta.url),
    join(dataDir, 'relay.sqlite'),
  );
  return { dataDir };
}

const holds = ({ dataDir }, text) =>
  readdirSync(dataDir, { withFileTypes: true })
    .filter((file) => file.isFile())
    .some(({ name }) => readFileSync(join(dataDir, name)).includes(text));

async function assertSound(relay) {
  await relay.stop();
  assert.deepEqual(await query(relay, 'pragma integrity_check'), [{ integrity_check: 'ok' }]);
}

describe('on SQLite', () => {
  const start = testRelay({ empty: () => ({}), stored });

  it('after kill -9 under load, every acknowledged entry is there exactly once', async (test) => {
    const relay = await start();
    const load = await startLoad(test, [relay]);
    for (let kills = 0; kills < 3; kills++) {
      await load.more(200);
      await relay.kill();
      await relay.restart();
    }
    await load.more(100);
    await load.check(relay);
    await assertSound(relay);
  });

  it('after kill -9 in the middle of a write, a file is the old one or the new', async () => {
    const relay = await start({ env: { RELAY_LIMITS: 'fileBytes=40000000' } });
    const room = await Room.open(relay);
    // Too large for the cache, so that pages are on disk before they are committed.
    const [old, fresh] = times(2, () => randomBytes(40_000_000));
    for (const body of ['', old]) await ok(room.put('game', body));
    const written = () => statSync(join(relay.dataDir, 'relay.sqlite-wal')).size;
    assert.equal(written(), 0);
    const upload = room.put('game', fresh).catch(() => {});
    await eventually(() => assert.ok(written() > 0));
    await relay.kill();
    await upload;
    await relay.restart();
    const found = await room.bytes('game');
    assert.ok(found.equals(old) || found.equals(fresh));
    await assertSound(relay);
  });

  it('two relays cannot share a folder, however long its path', async () => {
    const dataDir = join(tempFolder(), 'long'.repeat(40));
    const first = await start({ dataDir });
    await assert.rejects(start({ dataDir }), /Another relay is using/);
    await Room.open(first);
    await first.kill();
    const rivals = await Promise.allSettled(times(3, () => start({ dataDir })));
    assert.ok(rivals.filter(({ status }) => status === 'fulfilled').length <= 1);
  });

  it('what is replaced, removed or stopped leaves the disk at once', async () => {
    const relay = await start();
    const room = await Room.open(relay);
    const [replaced, removed, file, entry] = times(4, newId);
    for (const [name, text] of Object.entries({ replaced, removed, file }))
      await ok(room.put(name, text.repeat(5000)));
    for (let at = 0; at < 50; at++) await room.append(at, entry.repeat(at + 1));
    for (const [text, act] of [
      [replaced, () => room.put('replaced', 'x')],
      [removed, () => room.remove('removed')],
      [file, () => room.stop()],
    ]) {
      assert.ok(holds(relay, text) && holds(relay, entry));
      await ok(act());
      assert.ok(!holds(relay, text));
    }
    assert.ok(!holds(relay, entry));
  });

  it('a full disk gives an error, and loses nothing', async () => {
    const relay = await start();
    const room = await Room.open(relay);
    await ok(room.put('game', 'kept'));
    const allowFilesOf = (bytes) =>
      execFileSync('prlimit', [`--pid=${relay.pid}`, `--fsize=${bytes}:`]);
    allowFilesOf(600_000);
    await refused(room.put('game', randomBytes(1_000_000)), 503, 'unavailable');
    let count = 0;
    let answer;
    while ((answer = await room.send(count, randomBytes(60_000))).ok) assert.ok(++count < 20);
    await refused(answer, 503, 'unavailable');
    assert.equal((await room.log()).length, count);
    assert.match(relay.output(), /A request failed: the disk is full/);

    allowFilesOf('unlimited');
    assert.equal(await room.append(count, 'x'), count + 1);
    await relay.kill();
    await relay.restart();
    assert.equal((await room.log()).length, count + 1);
    assert.equal(`${await room.bytes('game')}`, 'kept');
    await assertSound(relay);
  });

  it('nothing succeeds until the disk has confirmed it', async () => {
    const FAILING_SYNC = join(tempFolder(), 'marker');
    const NODE_OPTIONS = `--import ${new URL('failing-sync.js', import.meta.url)}`;
    const relay = await start({ env: { FAILING_SYNC, NODE_OPTIONS } });
    const room = await Room.open(relay);
    writeFileSync(FAILING_SYNC, '');
    for (const answer of [
      new Room(relay).open(),
      room.put('a', 'x'),
      room.send('a', 'x'),
      room.stop(),
    ])
      await refused(answer, 503, 'unavailable');
    assert.deepEqual(await room.log(), []);
  });
});
