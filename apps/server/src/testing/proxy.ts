import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { onTestFinished } from 'vitest';

/** Hands each request to the next of `urls()`, and knows nothing else. Answers with its own address. */
export async function startRoundRobin(urls: () => string[]) {
  let turn = 0;
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const forwarded = request(
      urls()[turn++ % urls().length] + url,
      { method, headers, agent: false },
      (reply) => {
        outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
        reply.on('error', () => outgoing.destroy()).pipe(outgoing);
      },
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
    outgoing.on('close', () => forwarded.destroy());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}
