import { send, type Sending } from '../src/testing/send.ts';

/** A request that has to succeed. */
export async function call<Body>(method: string, url: string, sending?: Sending): Promise<Body> {
  const { status, body } = await send<Body>(method, url, sending);
  if (status >= 400) throw new Error(`${url}: ${status} ${JSON.stringify(body)}`);
  return body;
}
