// What a page and its service worker share. They may be of different builds, so only add to this.

/** A page sends this once it has started. */
export interface Greeting {
  /** The name of its build's list of files. */
  build: string;
  /** The groups of heavy files that it needs, such as a language's. */
  groups: string[];
}

/**
 * The worker's answer. `ready`: the page works with no network. `outdated`: a reload would bring a
 * newer build. `gone`: the host has no such page any more.
 */
export type Standing = 'unready' | 'ready' | 'outdated' | 'gone';

/** One origin may have several sites. @param scope The address of `maker/` or `play/`. */
export const cacheName = (scope: string, name: string): string =>
  `memory-game ${new URL(scope).pathname} ${name}`;
