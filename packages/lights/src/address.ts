import { isAtHome, LightsError, type HubKind, type Problem } from './problems.ts';

const MAX_LENGTH = 300;
const HOME_ASSISTANT_PORT = '8123';

/** Turns an address as typed, or copied from the hub's own page, into an http or https origin. */
export function readAddress(kind: HubKind, typed: string): string {
  const refusal = (code: Extract<Problem, { kind: HubKind }>['code']): LightsError =>
    new LightsError({ code, kind });

  if (typed.length > MAX_LENGTH) throw refusal('long-address');
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  if (text === '') throw refusal('empty-address');

  const [, scheme, authority] = /^(?:([a-z]+):\/\/)?([^/\\?#]*)/i.exec(text) ?? [];
  if (scheme && !/^(http|ws)s?$/i.test(scheme)) throw refusal('not-web');
  if (authority.includes('@')) throw refusal('has-password');
  if (/\s/.test(authority) || !URL.canParse(`http://${authority}`)) throw refusal('not-address');

  // Browsers read 192.168.1 as 192.168.0.1 and 010 as 8: somebody else's device.
  const { hostname } = new URL(`http://${authority}`);
  if (/^[\d.]+$/.test(hostname) && authority.split(':')[0] !== hostname) {
    throw refusal('bad-number');
  }

  if (scheme) return new URL(`${/^(https|wss)$/i.test(scheme) ? 'https' : 'http'}://${authority}`).origin;
  const needsDefaults = kind === 'home-assistant' && !/:\d+$/.test(authority);
  if (needsDefaults && !isAtHome(hostname)) return `https://${hostname}`;
  return new URL(`http://${needsDefaults ? `${hostname}:${HOME_ASSISTANT_PORT}` : authority}`).origin;
}
