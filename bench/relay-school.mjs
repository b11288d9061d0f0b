// The load: classes whose pupils each have a connection, and send on a fixed timetable.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';

export const PUPILS = 30;
const BODY = randomBytes(300).toString('hex');
/** An entry that has not come this long after the last was due counts as lost. */
const LATEST_MS = 5000;

const newId = () => randomBytes(16).toString('hex');

/** A bare socket, since an HTTP client would take more of the machine than the server does. */
async function seatPupil(port, room, answered) {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true }).setEncoding('latin1');
  await once(socket, 'connect');
  const waiting = [];
  const sendFirst = () =>
    socket.write(
      `PUT /relay/${room}/log/${waiting[0]} HTTP/1.1\r\nHost: relay\r\n` +
        `Content-Length: ${BODY.length}\r\n\r\n${BODY}`,
    );
  let answer = '';
  // What a broken connection did not send is counted as lost.
  socket.on('error', () => {});
  socket.on('data', (text) => {
    answer += text;
    if (!answer.endsWith('}')) return;
    answered(answer.startsWith('HTTP/1.1 200'));
    answer = '';
    waiting.shift();
    if (waiting.length) sendFirst();
  });
  return { socket, send: (id) => waiting.push(id) === 1 && sendFirst() };
}

async function listen(address, heard) {
  const [stream] = await once(
    get(address, { agent: false, headers: { accept: 'text/event-stream' } }),
    'response',
  );
  if (stream.statusCode !== 200) throw new Error(`A listener got ${stream.statusCode}.`);
  const parser = createParser({ onEvent: ({ data }) => heard(JSON.parse(data).id) });
  return stream
    .setEncoding('utf8')
    .on('error', () => {})
    .on('data', (text) => parser.feed(text));
}

export async function openSchool({ url, key }, { classes, listeners }) {
  const pupils = [];
  const streams = [];
  let round;
  const answered = (ok) => (round.acknowledged += ok ? 1 : 0);
  // An entry's id is the moment at which it was due, so a late sender cannot flatter the server.
  const heard = (id) => round.delays.push(performance.now() - Number(id));

  for (let at = 0; at < classes; at++) {
    const room = newId();
    const body = JSON.stringify({ owner: newId() });
    const headers = { authorization: `Bearer ${key}` };
    const { ok } = await fetch(`${url}relay/${room}`, { method: 'PUT', headers, body });
    if (!ok) throw new Error('A room was not opened.');
    for (let each = 0; each < listeners; each++)
      streams.push(await listen(`${url}relay/${room}/log`, heard));
    for (let seat = 0; seat < PUPILS; seat++)
      pupils[seat * classes + at] = await seatPupil(new URL(url).port, room, answered);
  }

  let turn = 0;
  return {
    /** Sends so many entries a second, evenly, and gives how late they reached their listeners. */
    async run(rate, seconds) {
      round = { delays: [], acknowledged: 0 };
      const total = Math.round(rate * seconds);
      const start = performance.now();
      for (let sent = 0; sent < total; sent++) {
        const due = start + (sent * 1000) / rate;
        while (due > performance.now()) await sleep(1);
        pupils[turn++ % pupils.length].send(due.toFixed(4));
      }
      const expected = total * listeners;
      const isOver = () => round.delays.length >= expected && round.acknowledged >= total;
      for (const end = performance.now() + LATEST_MS; !isOver() && performance.now() < end;)
        await sleep(20);

      const delays = round.delays.toSorted((a, b) => a - b);
      const within = (share) => delays[Math.ceil(share * expected) - 1] ?? Infinity;
      const lost = Math.max(total - round.acknowledged, Math.abs(expected - delays.length));
      return { total, lost, median: within(0.5), p99: within(0.99) };
    },
    close() {
      for (const each of [...streams, ...pupils.map(({ socket }) => socket)]) each.destroy();
    },
  };
}
