import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '@parlour/play';
import type { Hono } from 'hono';

export interface Listener {
  url: string;
  address: AddressInfo;
  close(): Promise<void>;
}

/** How long a request under way may take to finish once the server is stopping. */
const GRACE_MS = 2000;

function whyNotListening({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `${host} is not an address of this machine. Choose another with --host.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listener> {
  const server = createServer(getRequestListener(app.fetch));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(whyNotListening(error as NodeJS.ErrnoException, host, port));
  }

  const address = server.address() as AddressInfo;
  return {
    address,
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${address.port}`,
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(cutOff);
    },
  };
}
