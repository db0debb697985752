import type { Hub } from './driver.ts';
import { isAtHome, isLoopback } from './hosts.ts';

/** Its message says what went wrong and what to do about it, and never holds the token. */
export class LightsError extends Error {
  override name = 'LightsError';
}

/** Never retried unasked: Home Assistant can ban an address that keeps failing to log in. */
export class TokenError extends LightsError {}

const nameOf = (hub: Hub): string => (hub.kind === 'wled' ? 'WLED' : 'Home Assistant');
const placeOf = (hub: Hub): string => `${nameOf(hub)} at ${new URL(hub.address).host}`;

/** A browser tells a page nothing about why a socket failed, so the cause is judged from the two addresses. */
export function unreachable(hub: Hub): LightsError {
  const { protocol, hostname } = new URL(hub.address);
  const securePage = globalThis.location?.protocol === 'https:';
  if (securePage && protocol === 'http:' && !isLoopback(hostname)) {
    const otherWay = hub.kind === 'wled' ? 'reach it through Home Assistant' : 'enter its https address';
    return new LightsError(
      `This page came over https, so the browser may block ${placeOf(hub)}. Allow this site insecure content ` +
        `and local network access, or run Parlour on your own computer, or ${otherWay}.`,
    );
  }
  const permission =
    securePage && isAtHome(hostname) ? ' If the browser asks, allow local network access.' : '';
  return new LightsError(
    `No answer from ${placeOf(hub)}. Check the address, and that it is switched on and on this network.${permission}`,
  );
}

export const dropped = (hub: Hub): LightsError =>
  new LightsError(
    `The connection to ${placeOf(hub)} dropped. Check that it is still on and in range, then connect again.`,
  );

export const wrongToken = (): LightsError =>
  new TokenError(
    'Home Assistant refused the token. Make a long-lived access token under Security in your ' +
      'Home Assistant profile, and paste all of it.',
  );

export const refused = (hub: Hub, reason: string): LightsError =>
  new LightsError(
    `${placeOf(hub)} refused a command (${reason}). Check the chosen lights in its own app, then connect again.`,
  );

export const notLoaded = (): LightsError =>
  new LightsError('The code for the lights did not load. Go online, then reload this page.');
