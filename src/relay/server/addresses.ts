import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The maker puts its own address into links, so `localhost` is no use to other devices. */
function hostsFor(address: string): string[] {
  if (address === '127.0.0.1') return ['localhost'];
  if (address !== '0.0.0.0' && address !== '::')
    return [isIPv6(address) ? `[${address}]` : address];
  const reachable = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  return reachable.length ? reachable.map((each) => each.address) : ['localhost'];
}

/** What the server prints once it is ready. */
export const greeting = ({ address, port }: AddressInfo, hostKey: string): string =>
  hostsFor(address)
    .map((host) => `http://${host}:${port}/`)
    .flatMap((site) => [
      `The demo: ${site}`,
      `The maker, with the host's key: ${site}maker/#key/${encodeURIComponent(hostKey)}`,
    ])
    .join('\n');
