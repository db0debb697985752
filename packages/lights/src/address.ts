import type { HubKind } from './driver.ts';
import { isAtHome } from './hosts.ts';
import { LightsError } from './problems.ts';

const MAX_LENGTH = 300;
const HOME_ASSISTANT_PORT = '8123';
const EXAMPLES: Record<HubKind, string> = {
  wled: '192.168.1.40',
  'home-assistant': 'homeassistant.local:8123',
};

/** Turns an address as typed, or copied from the hub's own page, into an http or https origin. */
export function readAddress(kind: HubKind, typed: string): string {
  const refusal = (cause: string): LightsError =>
    new LightsError(`${cause} Enter one like ${EXAMPLES[kind]}.`);

  if (typed.length > MAX_LENGTH) throw refusal('That address is too long.');
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  if (text === '') throw refusal('The address is empty.');

  const [, scheme, authority] = /^(?:([a-z]+):\/\/)?([^/\\?#]*)/i.exec(text) ?? [];
  if (scheme && !/^(http|ws)s?$/i.test(scheme)) throw refusal('The address must be a web address.');
  if (authority.includes('@')) throw refusal('The address cannot hold a name or password.');
  if (/\s/.test(authority) || !URL.canParse(`http://${authority}`)) throw refusal('That is not an address.');

  // Browsers read 192.168.1 as 192.168.0.1 and 010 as 8: somebody else's device.
  const { hostname } = new URL(`http://${authority}`);
  if (/^[\d.]+$/.test(hostname) && authority.split(':')[0] !== hostname) {
    throw refusal('A numeric address has four numbers, with no leading zeros.');
  }

  if (scheme) return new URL(`${/^(https|wss)$/i.test(scheme) ? 'https' : 'http'}://${authority}`).origin;
  const needsDefaults = kind === 'home-assistant' && !/:\d+$/.test(authority);
  if (needsDefaults && !isAtHome(hostname)) return `https://${hostname}`;
  return new URL(`http://${needsDefaults ? `${hostname}:${HOME_ASSISTANT_PORT}` : authority}`).origin;
}
