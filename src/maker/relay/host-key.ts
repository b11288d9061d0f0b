// The key that lets this browser open rooms on the site's relay.
import { update } from '../updates.js';

/** One origin may have several sites, each with a relay of its own. */
const nameOfItem = (): string => `memory-game-maker:key:${new URL('..', location.href).pathname}`;

/** Holds for this visit what storage would not take. */
let unstored: string | undefined;

export function hostKey(): string | undefined {
  try {
    return unstored ?? localStorage.getItem(nameOfItem()) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The key in what was typed: the key itself, or the whole address that the relay printed. */
export function keyIn(typed: string): string | undefined {
  try {
    const inAddress = /#key\/(\S+)/.exec(typed)?.[1];
    const key = inAddress ? decodeURIComponent(inAddress) : typed.trim();
    // No header could carry anything else.
    return /^[ -~]+$/.test(key) ? key : undefined;
  } catch {
    return undefined;
  }
}

/** With no key, it forgets the one that it had. */
export function keepHostKey(key?: string): void {
  try {
    unstored = undefined;
    if (key) localStorage.setItem(nameOfItem(), key);
    else localStorage.removeItem(nameOfItem());
  } catch {
    unstored = key;
  }
  update();
}
