// Keeps a short link's files in the browser, sealed as the relay has them, to play with no network.
import { HEAD_START } from '../offline/greet.js';
import { cacheName } from '../offline/protocol.js';
import { isRoomGone, RelayError, type Room } from '../relay/client/index.js';
import { GAME_FILE } from './formats/short-link.js';

/** So many links are kept. The one that was first opened longest ago makes way. */
const MAX_ROOMS = 20;
/** The milliseconds after which a relay that has not answered counts as away. */
const PATIENCE = 5000;

type Bytes = Uint8Array | undefined;

const PLAY = new URL('.', location.href).href;
const PREFIX = cacheName(PLAY, 'room ');

const sleep = (time: number): Promise<void> => new Promise((wake) => setTimeout(wake, time));

/** A busy relay is there, and may have news. */
const isAway = (error: unknown): boolean =>
  error instanceof RelayError && error.isPassing && error.code !== 'busy';

/** Nothing where there is no service worker, since the page itself would not open. */
async function openCache(name: string): Promise<Cache | undefined> {
  return navigator.serviceWorker ? caches.open(name) : undefined;
}

/** Reads as a room does. A browser that stores nothing changes nothing for the reader. */
export class KeptRoom {
  readonly #room: Room;
  readonly #name: string;
  /** Opened once, so that a file that comes after the link's end cannot bring the copy back. */
  readonly #cache: Promise<Cache | undefined>;

  constructor(room: Room) {
    this.#room = room;
    this.#name = PREFIX + room.keys.id;
    this.#cache = openCache(this.#name).catch(() => undefined);
  }

  /** A picture or a sound is named by its content, so only the game's copy can be out of date. */
  async read(name: string): Promise<Bytes> {
    const copy = await this.#copyOf(name).catch(() => undefined);
    if (!copy) return this.#fetch(name);
    if (name !== GAME_FILE) return copy;
    const fresh = this.#fetch(name).catch((error) =>
      isAway(error) ? copy : Promise.reject(error),
    );
    return Promise.race([fresh, sleep(PATIENCE).then(() => copy)]);
  }

  /** Drops what the game no longer has, and slowly fetches what no board has needed yet. */
  async complete(names: string[]): Promise<void> {
    const cache = await this.#cache;
    if (!cache) return;
    const wanted = new Set([GAME_FILE, ...names].map((name) => this.#keyOf(name)));
    for (const key of await cache.keys()) if (!wanted.has(key.url)) await cache.delete(key);
    const others = (await caches.keys()).filter(
      (name) => name.startsWith(PREFIX) && name !== this.#name,
    );
    for (const name of others.slice(0, 1 - MAX_ROOMS)) await caches.delete(name);

    await sleep(HEAD_START);
    // From the end, since the game fetches from the start.
    for (const name of [...names].reverse()) {
      if (await cache.match(this.#keyOf(name))) continue;
      await this.#fetch(name);
      // The disk is full, or the file is damaged.
      if (!(await cache.match(this.#keyOf(name)))) return;
    }
  }

  #keyOf(name: string): string {
    return PLAY + this.#room.keys.nameOf(name);
  }

  async #copyOf(name: string): Promise<Bytes> {
    const stored = await (await this.#cache)?.match(this.#keyOf(name));
    return stored && this.#room.keys.open(name, new Uint8Array(await stored.arrayBuffer()));
  }

  async #fetch(name: string): Promise<Bytes> {
    const cache = await this.#cache;
    try {
      const bytes = await this.#room.read(name);
      if (bytes && cache) {
        const sealed = new Response(this.#room.keys.seal(name, bytes) as BodyInit);
        await cache.put(this.#keyOf(name), sealed).catch(() => {});
      }
      return bytes;
    } catch (error) {
      if (cache && isRoomGone(error)) await caches.delete(this.#name).catch(() => {});
      throw error;
    }
  }
}
