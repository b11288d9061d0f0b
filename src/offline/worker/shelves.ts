// All that the worker keeps. A browser stops it at any time, so none of this is in a variable.
import { cacheName } from '../protocol.js';

export const worker = self as unknown as ServiceWorkerGlobalScope;
export const { scope } = worker.registration;

const keyOf = (name: string): string => `${scope}?${encodeURIComponent(name)}`;

/** A cache whose entries have names. */
class Shelf {
  readonly #cacheName: string;

  constructor(name: string) {
    this.#cacheName = cacheName(scope, name);
  }

  get(name: string): Promise<Response | undefined> {
    return caches.match(keyOf(name), { cacheName: this.#cacheName, ignoreVary: true });
  }

  async text(name: string): Promise<string | undefined> {
    return (await this.get(name))?.text();
  }

  async put(name: string, value: Response | string): Promise<void> {
    const response = typeof value === 'string' ? new Response(value) : value;
    await (await caches.open(this.#cacheName)).put(keyOf(name), response);
  }

  async names(): Promise<string[]> {
    const keys = await (await caches.open(this.#cacheName)).keys();
    return keys.map(({ url }) => decodeURIComponent(new URL(url).search.slice(1)));
  }

  async delete(name: string): Promise<void> {
    await (await caches.open(this.#cacheName)).delete(keyOf(name), { ignoreVary: true });
  }

  async keepOnly(kept: Set<string>): Promise<void> {
    for (const name of await this.names()) if (!kept.has(name)) await this.delete(name);
  }
}

/** By path and version, so that builds share what has not changed. */
export const files = new Shelf('files');
/** By build: its page, and its list of files. They are stored when the files are. */
export const pages = new Shelf('pages');
export const lists = new Shelf('lists');
/** By the id of an open page: its build. */
export const tabs = new Shelf('tabs');
/** The groups of heavy files that have been needed here. */
export const groups = new Shelf('groups');
/** `current` is the build that a page opens with. `refused` is when the host's was first refused. */
export const notes = new Shelf('notes');

/** Also removes the games that the play page has kept. */
export async function removeAll(): Promise<void> {
  await worker.registration.unregister();
  for (const name of await caches.keys())
    if (name.startsWith(cacheName(scope, ''))) await caches.delete(name);
}
