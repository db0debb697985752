import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Who can connect, and the addresses that others should open, likeliest first. */
export interface Reach {
  reach: 'network' | 'loopback' | 'offline' | 'proxy';
  urls: string[];
}

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;
/** A browser cannot open these without naming an interface. */
const LINK_LOCAL = /^fe80:/i;
/** Networks of containers, virtual machines and tunnels, which a phone in the same room is seldom on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

export function reachOf({ address, port }: AddressInfo, interfaces = networkInterfaces): Reach {
  const urlAt = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (LOOPBACK.test(address)) return { reach: 'loopback', urls: [] };
  if (address !== '0.0.0.0' && address !== '::') return { reach: 'network', urls: [urlAt(address)] };

  const urls = Object.entries(interfaces())
    .flatMap(([name, held = []]) => held.map((own) => ({ ...own, isVirtual: VIRTUAL.test(name) })))
    .filter(
      (own) => !own.internal && !LINK_LOCAL.test(own.address) && (own.family === 'IPv4' || address === '::'),
    )
    .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual) || a.family.localeCompare(b.family))
    .map((own) => urlAt(own.address));
  return { reach: urls.length > 0 ? 'network' : 'offline', urls };
}
