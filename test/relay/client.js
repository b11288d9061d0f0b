// Speaks to a relay as any HTTP client would.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';

/** Less than a heartbeat, at which a listener would find what it had not been told of. */
const PATIENCE = 12_000;

export const newId = () => randomBytes(16).toString('hex');
export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
export const base64 = (body) => Buffer.from(body).toString('base64');

/** Gives what `check` gives, once that no longer throws. */
export async function eventually(check, patience = PATIENCE) {
  for (const deadline = Date.now() + patience; ; await sleep(20)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function refused(answer, status, code) {
  const response = await answer;
  assert.equal(response.status, status);
  assert.match(response.headers.get('content-type'), /^application\/json/);
  const { error, message } = await response.json();
  assert.equal(error, code);
  assert.match(message, /^\S.*\.$/);
  return response;
}

export async function ok(answer) {
  const response = await answer;
  if (!response.ok) assert.fail(`${response.status} ${await response.text()}`);
  return response;
}

const jsonOf = async (answer) => (await ok(answer)).json();

export class Room {
  constructor(relay, id = newId(), token = newId()) {
    Object.assign(this, { relay, id, token });
  }

  static async open(relay) {
    const room = new Room(relay);
    await ok(room.open());
    return room;
  }

  /** The same room, by way of another relay. */
  at(relay) {
    return new Room(relay, this.id, this.token);
  }

  ask(method, path, { token, headers, ...rest } = {}) {
    headers = { ...headers, ...(token && { authorization: `Bearer ${token}` }) };
    const address = `${this.relay.url}relay/${this.id}${path}`;
    return fetch(address, { method, headers, duplex: 'half', ...rest });
  }

  open = (token = this.relay.key) =>
    this.ask('PUT', '', { token, body: JSON.stringify({ owner: this.token }) });
  stop = (token = this.token) => this.ask('DELETE', '', { token });
  put = (name, body, token = this.token) => this.ask('PUT', `/files/${name}`, { token, body });
  get = (name, headers) => this.ask('GET', `/files/${name}`, { headers });
  remove = (name, token = this.token) => this.ask('DELETE', `/files/${name}`, { token });
  bytes = async (name) => Buffer.from(await (await ok(this.get(name))).arrayBuffer());
  names = () => jsonOf(this.ask('GET', '/files', { token: this.token }));
  send = (id, body, query = '') => this.ask('PUT', `/log/${id}${query}`, { body });
  append = async (...parts) => (await jsonOf(this.send(...parts))).n;
  log = (query = '') => jsonOf(this.ask('GET', `/log${query}`));
  stream = (query = '', headers = {}) =>
    this.ask('GET', `/log${query}`, { headers: { accept: 'text/event-stream', ...headers } });

  /** Collects a stream's entries. `state` is `open`, and then `ended` or `cut`. */
  async listen(...parts) {
    const { body, headers } = await ok(this.stream(...parts));
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    const heard = { headers, entries: [], ids: [], comments: 0, state: 'open' };
    const parser = createParser({
      onComment: () => heard.comments++,
      onEvent({ id, data }) {
        heard.ids.push(id);
        heard.entries.push(JSON.parse(data));
      },
    });
    async function read() {
      for (let part; !(part = await reader.read()).done;) parser.feed(part.value);
    }
    read().then(
      () => (heard.state = 'ended'),
      () => (heard.state = 'cut'),
    );
    heard.close = () => reader.cancel();
    heard.has = (entries) => eventually(() => assert.deepEqual(heard.entries, entries));
    heard.ends = () => eventually(() => assert.equal(heard.state, 'ended'));
    return heard;
  }
}

/** A request's head, for what `fetch` would tidy or finish. */
export const head = (line, ...headers) =>
  [`${line} HTTP/1.1`, 'Host: relay', ...headers, '\r\n'].join('\r\n');

/** Sends a text, and reads nothing until `answer()` is called, which waits for a pattern. */
export async function raw({ url }, text) {
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  socket.write(text);
  socket.answer = (pattern, patience) => {
    let answer = '';
    socket.on('data', (data) => (answer += data));
    return eventually(() => (assert.match(answer, pattern), answer), patience);
  };
  return socket.unref();
}
