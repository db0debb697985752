import { request, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';

export interface Sending {
  /** A string is sent as it is, anything else as JSON. */
  body?: unknown;
  token?: string;
  headers?: Record<string, string>;
}

interface Reply<Body> {
  status: number;
  headers: IncomingHttpHeaders;
  body: Body;
}

/** Plain HTTP, because `fetch` spends more time on a request than the hall does. */
export async function send<Body>(method: string, url: string, sending: Sending = {}): Promise<Reply<Body>> {
  const { body, token } = sending;
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...sending.headers };
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, { method, headers }, resolve)
      .on('error', reject)
      .end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  return {
    status: reply.statusCode ?? 0,
    headers: reply.headers,
    body: JSON.parse((await text(reply)) || 'null'),
  };
}
