// Asks the site's host for things, and believes none of them unchecked.
import { scope } from './shelves.js';

/** A file of a build, as scripts/offline.mjs lists it. */
export interface Entry {
  /** From the root of the site. */
  path: string;
  version: string;
  /** A heavy file has one, and is kept only once something of its group has been needed. */
  group?: string;
}

/** What the host has at the page's address. `detour` is a redirect or a login. */
export type Offer =
  | { kind: 'build'; build: string; page: Response }
  | { kind: 'away' | 'gone' | 'replaced' | 'detour' };

export const ROOT = new URL('..', scope).href;

const PATIENCE = 60_000;
const BUILD = /\bbuild-[\da-f]{8}\.json\b/;
const CONTENT_NAMED = /-[\w-]{8}\.js$/;

/** The network has failed, which says nothing about the host's files. */
export class Unreachable extends Error {}

/** A whole answer, with no address of its own, so that it can be given to any request. */
async function ask(address: string, init: RequestInit): Promise<Response> {
  // Safari 15 has no `AbortSignal.timeout()`.
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const response = await fetch(address, { ...init, signal: giveUp.signal });
    return response.ok ? new Response(await response.arrayBuffer(), response) : response;
  } catch {
    throw new Unreachable(address);
  } finally {
    clearTimeout(timer);
  }
}

export async function askForPage(address: string): Promise<Offer> {
  // A link's fragment is its game or its key.
  const [plain = ''] = address.split('#');
  // In the browser's cache, a request that hangs would hold up the next.
  const page = await ask(plain, { cache: 'no-store', redirect: 'manual' }).catch(() => undefined);
  if (!page || page.status === 429 || page.status >= 500) return { kind: 'away' };
  if (page.status === 404 || page.status === 410) return { kind: 'gone' };
  if (!page.ok) return { kind: 'detour' };
  const [build] = BUILD.exec(await page.clone().text()) ?? [];
  return build ? { kind: 'build', build, page } : { kind: 'replaced' };
}

/** The same as `versionOf` in scripts/sources.mjs. */
async function versionOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return new DataView(digest).getUint32(0).toString(16).padStart(8, '0');
}

/** Throws unless the content is that of this version. */
export async function download({ path, version }: Entry): Promise<Response> {
  // As the page names it, so that the browser's cache can answer.
  const usual = ROOT + path + (CONTENT_NAMED.test(path) ? '' : `?v=${version}`);
  const first = await ask(usual, {});
  if ((await versionOf(first)) === version) return first;
  // A cache on the way may hold what the host had in the middle of an upload.
  const second = await ask(`${ROOT}${path}?v=${Date.now()}`, { cache: 'no-store' });
  if ((await versionOf(second)) === version) return second;
  throw new Error(`${path} is not of this build.`);
}

export async function downloadList(build: string): Promise<Entry[]> {
  const list = await ask(`${scope}${build}?v=${Date.now()}`, { cache: 'no-store' });
  return (await list.json()).files;
}
