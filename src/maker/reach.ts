import { addressIn, FILE } from '../player/index.js';

/** Who can open an address: anyone, those on one network, or only this computer. */
export function reachOf({ hostname }: URL): 'all' | 'network' | 'computer' {
  if (/^(|(.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(hostname)) return 'computer';
  const isPrivate = /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.[\d.]+$|^\[f[cde]/.test(
    hostname,
  );
  const isLocalName = /^[^.[]+$|\.(local|lan|internal|home\.arpa)$/.test(hostname);
  return isPrivate || isLocalName ? 'network' : 'all';
}

export const playAddress = (): URL => new URL('../play/', location.href);

/** Where a device that runs no script in a file can open one. Nothing if no other device gets here. */
export const fileOpener = (): string | undefined =>
  reachOf(playAddress()) === 'computer' ? undefined : addressIn(playAddress(), { game: FILE });
