import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';

/** A socket server on a free loopback port, with the faults that any hub can have. */
export async function listen(path: string, welcome: (socket: WebSocket) => void) {
  let refusing = false;
  let connections = 0;
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, path, verifyClient: () => !refusing });
  server.on('connection', (socket) => {
    connections++;
    welcome(socket);
  });
  await once(server, 'listening');

  const drop = () => server.clients.forEach((socket) => socket.terminate());
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    connections: () => connections,
    clients: () => server.clients.size,
    broadcast: (text: string) => server.clients.forEach((socket) => socket.send(text)),
    drop,
    refuse(on: boolean) {
      refusing = on;
    },
    async close() {
      drop();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
