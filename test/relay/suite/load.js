// Pupils who go on sending through a fault, and a check of what is left afterwards.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { base64, eventually, newId, Room, times } from '../client.js';

/** Each writer tries the relays in turn, and sends an entry again until it is acknowledged. */
export async function startLoad(test, relays) {
  const rooms = await Promise.all(times(3, () => Room.open(relays[0])));
  const acknowledged = new Map(rooms.map((room) => [room, []]));
  let [count, failures, running] = [0, 0, true];
  test.after(() => (running = false));

  async function write(room, turn) {
    while (running) {
      const [id, body] = [newId(), randomBytes(600)];
      let n;
      while (!n && !test.signal.aborted) {
        const by = room.at(relays[turn++ % relays.length]);
        n = await by.append(id, body).catch(() => (failures++, sleep(50)));
      }
      acknowledged.get(room).push({ n, id, body: base64(body) });
      count++;
    }
  }
  const writers = times(24, (at) => write(rooms[at % rooms.length], at));

  return {
    rooms,
    /** Waits until so many more entries are acknowledged. */
    async more(entries) {
      const goal = count + entries;
      await eventually(() => assert.ok(count >= goal), 30_000);
    },
    /** Each log is exactly what was acknowledged: once each, under its number, with no gap. */
    async check(relay, listeners = []) {
      running = false;
      await Promise.all(writers);
      assert.ok(failures > 0, 'The fault met no request.');
      for (const [at, room] of rooms.entries()) {
        const entries = acknowledged.get(room).sort((a, b) => a.n - b.n);
        assert.deepEqual(
          entries.map(({ n }) => n),
          times(entries.length, (at) => at + 1),
        );
        assert.deepEqual(await room.at(relay).log(), entries);
        await listeners[at]?.has(entries);
      }
    },
  };
}
