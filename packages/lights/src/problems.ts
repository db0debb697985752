import type { Hub } from './driver.ts';
import { isAtHome, isLocal, isLoopback } from './hosts.ts';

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
  if (globalThis.location?.protocol === 'http:' && !isLocal(location.hostname) && isLocal(hostname)) {
    return new LightsError(
      `This page came from a public address over plain http, and browsers block such a page from your own ` +
        `network, where ${placeOf(hub)} is. Run Parlour on your own computer, or open it over https.`,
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

export const tooBusy = (hub: Hub): LightsError =>
  new LightsError(`${placeOf(hub)} is too busy to take a command. Close other apps that use it.`);

export const refused = (hub: Hub, reason: string): LightsError =>
  new LightsError(`${placeOf(hub)} refused a command (${reason}). Check it in its own app.`);

/** Each lamp comes with the hub's own reason, or none if it gave no answer. */
export function failingLamps(hub: Hub, lamps: readonly { name: string; reason?: string }[]): string {
  const named = lamps.map(({ name, reason = 'no answer' }) => `${name} (${reason})`);
  return `${placeOf(hub)} could not set ${new Intl.ListFormat('en-GB').format(named)}. Any other lights play on.`;
}

export const inRealtime = (hub: Hub, source: string): string =>
  `${placeOf(hub)} is in realtime mode${source && ` (${source})`}: it shows a stream from another program, ` +
  'and Fred leaves it alone until that stops.';

export const notYetBack = (hub: Hub): string =>
  `Not every light of ${placeOf(hub)} is back as it was yet. Parlour keeps trying.`;

export const notLoaded = (): LightsError =>
  new LightsError('The code for the lights did not load. Go online, then reload this page.');
