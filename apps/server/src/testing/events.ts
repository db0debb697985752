import { request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';

/** Opens a stream of server-sent events, and hands each to `hear` with its data still in JSON. */
export async function listenTo(
  url: string,
  token: string,
  hear: (name: string, data: string) => void,
): Promise<IncomingMessage> {
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { headers: { Authorization: `Bearer ${token}` } }, resolve)
      .on('error', reject)
      .end();
  });
  let name = '';
  createInterface({ input: reply })
    .on('line', (line) => {
      if (line.startsWith('event: ')) name = line.slice('event: '.length);
      if (line.startsWith('data: ')) hear(name, line.slice('data: '.length));
    })
    // A server that is killed resets the connection, which its closing already tells.
    .on('error', () => {});
  return reply;
}
