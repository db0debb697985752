import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import type { Reach } from '@parlour/protocol/schemas/rooms';
import type { Hono } from 'hono';
import { fault } from './faults.ts';

export interface Listener {
  url: string;
  address: AddressInfo;
  close(): Promise<void>;
}

/** How long a request under way may take to finish once the server is stopping. */
const GRACE_MS = 2000;

/**
 * Longer than proxies keep an idle connection (nginx a minute, Caddy two), so that it is never this end that
 * closes one just as a request is sent down it.
 */
const KEEP_ALIVE_MS = 125_000;

const HINDRANCES: Record<string, 'port-taken' | 'port-denied' | 'bad-host'> = {
  EADDRINUSE: 'port-taken',
  EACCES: 'port-denied',
  EADDRNOTAVAIL: 'bad-host',
  ENOTFOUND: 'bad-host',
  EAI_AGAIN: 'bad-host',
};

const urlAt = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

const isEveryNetwork = (address: string): boolean => address === '0.0.0.0' || address === '::';

/** An island with an hour's town is under 30. */
const LONGEST_LINK_KB = 128;

/** Node's own answer to a request that it cannot read has no words. */
function refuse({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (code !== 'HPE_HEADER_OVERFLOW' || !socket.writable) return void socket.destroy();
  const words = `This link is over ${LONGEST_LINK_KB} kB, which is too long to open. Send the board as a file.`;
  const head = `Content-Type: text/plain\r\nContent-Length: ${words.length}\r\nConnection: close`;
  socket.end(`HTTP/1.1 431 Request Header Fields Too Large\r\n${head}\r\n\r\n${words}`, () =>
    socket.destroy(),
  );
}

export async function listen(app: Hono, host: string, port: number): Promise<Listener> {
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS, maxHeaderSize: LONGEST_LINK_KB * 1024 },
    getRequestListener(app.fetch),
  );
  server.on('clientError', refuse);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw fault({ code: HINDRANCES[code] ?? 'cannot-listen', host, port, cause: message });
  }

  const address = server.address() as AddressInfo;
  return {
    address,
    // A browser keeps its player by address, and this one stays the same on any network.
    url: urlAt(isEveryNetwork(address.address) ? '127.0.0.1' : host, address.port),
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(cutOff);
    },
  };
}

const LOOPBACK = /^(::1$|(::ffff:)?127\.)/;
/** What an adapter gives itself when it finds no network. */
const LINK_LOCAL = /^(fe80:|169\.254\.)/i;
/** Networks of containers, virtual machines and tunnels, which a phone in the same room is seldom on. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

export function reachOf({ address, port }: AddressInfo, interfaces = networkInterfaces): Reach {
  if (LOOPBACK.test(address)) return { reach: 'loopback', urls: [] };
  if (!isEveryNetwork(address)) return { reach: 'network', urls: [urlAt(address, port)] };

  const urls = Object.entries(interfaces())
    .flatMap(([name, held = []]) => held.map((own) => ({ ...own, isVirtual: VIRTUAL.test(name) })))
    .filter(
      (own) => !own.internal && !LINK_LOCAL.test(own.address) && (own.family === 'IPv4' || address === '::'),
    )
    .sort((a, b) => Number(a.isVirtual) - Number(b.isVirtual) || a.family.localeCompare(b.family))
    .map((own) => urlAt(own.address, port));
  return { reach: urls.length > 0 ? 'network' : 'offline', urls };
}
