import { Keys } from './keys.js';
import { Log } from './log.js';
import { lost, request, requestJson } from './request.js';

/** A room of a relay. Its files are sealed on their way in, and opened on their way out. */
export class Room {
  readonly keys: Keys;
  readonly #url: URL;

  /** @param relay The address of `relay/`. */
  constructor(relay: URL, secret: string) {
    this.keys = new Keys(secret);
    this.#url = new URL(this.keys.id, relay);
  }

  /** @param thread With none, the room's main log. */
  log(thread?: string): Log {
    return new Log(this.#url, thread);
  }

  /** Nothing for a file that is not as its owner sealed it. */
  async read(name: string, signal?: AbortSignal): Promise<Uint8Array | undefined> {
    const sealed = await request(this.#file(this.keys.nameOf(name)), { signal });
    return this.keys.open(name, new Uint8Array(await sealed.arrayBuffer()));
  }

  async open(hostKey: string, owner: string): Promise<void> {
    await request(this.#url, { method: 'PUT', token: hostKey, body: JSON.stringify({ owner }) });
  }

  async write(owner: string, name: string, bytes: Uint8Array, signal?: AbortSignal): Promise<void> {
    const body = this.keys.seal(name, bytes);
    await request(this.#file(this.keys.nameOf(name)), {
      method: 'PUT',
      token: owner,
      body,
      signal,
    });
  }

  /** The names that the relay has for its files, as `keys.nameOf` gives them. */
  async list(owner: string): Promise<string[]> {
    const names = await requestJson(new URL(`${this.#url}/files`), { token: owner });
    return Array.isArray(names) ? names.map(String) : lost();
  }

  /** @param listed A name from `list`. */
  async discard(owner: string, listed: string): Promise<void> {
    await request(this.#file(listed), { method: 'DELETE', token: owner });
  }

  async remove(owner: string): Promise<void> {
    await request(this.#url, { method: 'DELETE', token: owner });
  }

  #file(listed: string): URL {
    return new URL(`${this.#url}/files/${encodeURIComponent(listed)}`);
  }
}
