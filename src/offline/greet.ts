import type { Greeting } from './protocol.js';

/** The milliseconds for which a page that has just started has the network to itself. */
export const HEAD_START = 1500;

/** Has the service worker keep this page's files, and look for a newer build. */
export async function greetWorker(groups: string[]): Promise<void> {
  try {
    const build = document.querySelector<HTMLMetaElement>('[name=build]')!.content;
    const workers = navigator.serviceWorker;
    // A blocked or missing script is no matter where an earlier visit has left a worker.
    workers.register('worker.js').catch(() => {});
    (await workers.ready).active!.postMessage({ build, groups } satisfies Greeting);
  } catch {
    // Plain http and a sandboxed frame have no service worker, and the page needs none.
  }
}
