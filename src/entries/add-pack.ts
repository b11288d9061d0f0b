// What the classic scripts have in place of import(). A pack is added as a script element, which
// needs no CORS and works on file://. scripts/packs.mjs puts this at the top of each script.
import { PATIENCE_SECONDS } from '../shared/load.js';

interface Policy {
  createScriptURL(url: string): string;
}
declare const trustedTypes: { createPolicy(name: string, rules: Policy): Policy } | undefined;

/** Where a pack leaves itself on its element. It differs by build, so a stale pack is not run. */
declare const BUILD: 'build';
/** What the script shares with its packs. */
declare const exports: object;

export type PackScript = HTMLScriptElement & {
  build?(exports: object, require: () => object, add: typeof addPack): void;
};

// A module has no currentScript, but a stack trace holds its address.
const main = (document.currentScript ??
  [...document.scripts].find(
    ({ src }) => src && new Error().stack!.includes(src),
  )) as HTMLScriptElement;

const packs: Record<string, object> = {};
/** The last request for each pack, and until when others may share it. */
const requests: Record<string, [answer: Promise<object>, until: number]> = {};
let policy: Policy | undefined;

const rules: Policy = {
  createScriptURL(name) {
    // An inline script has no address, so this throws and nothing is fetched.
    // The script's query is its version, and keeps cached packs in step with it.
    const address = new URL(`packs/${name}.js${new URL(main.src).search}`, main.src);
    // A new address gets past a cached copy, and past a request that hangs.
    if (requests[name]) address.searchParams.set('retry', `${Date.now()}`);
    return address.href;
  },
};

const request = (name: string): Promise<object> =>
  new Promise((resolve, reject) => {
    policy ??=
      typeof trustedTypes === 'undefined' ? rules : trustedTypes.createPolicy('memory-game', rules);
    const script: PackScript = document.createElement('script');
    script.src = policy.createScriptURL(name);
    script.nonce = main.nonce;
    script.onload = script.onerror = () => {
      script.remove();
      requests[name]![1] = 0;
      if (!packs[name]) script[BUILD]?.((packs[name] = {}), () => exports, addPack);
      if (packs[name]) resolve(packs[name]);
      else reject();
    };
    document.head.append(script);
  });

/** Fetches a pack once for all games on the page, and again after a failure or a stall. */
export async function addPack(name: string): Promise<object> {
  if (packs[name]) return packs[name];
  if (Date.now() >= (requests[name]?.[1] ?? 0))
    requests[name] = [request(name), Date.now() + PATIENCE_SECONDS * 1000];
  return requests[name]![0];
}
