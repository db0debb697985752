// A token opens the whole of a home. Without https nothing proves who answers at an address, so the player must say.
import type { Hub } from './driver.ts';
import { isAtHome, isLoopback } from './problems.ts';

/** Long enough to set the lights up and start a game, and too short to reach another network. */
const NAME_CONFIRMED_MS = 600_000;

export const isInClear = ({ kind, address }: Hub): boolean =>
  kind === 'home-assistant' && !address.startsWith('https:');

/** On every network that this device visits, anything may answer to a name like homeassistant.local. */
export function isClaimable({ address }: Hub): boolean {
  const { hostname } = new URL(address);
  return isAtHome(hostname) && !isLoopback(hostname) && !/^[\d.]+$|^\[/.test(hostname);
}

export function mayLogIn(hub: Hub): boolean {
  if (!isInClear(hub)) return true;
  if (hub.confirmedAt === undefined) return false;
  return !isClaimable(hub) || Math.abs(Date.now() - hub.confirmedAt) < NAME_CONFIRMED_MS;
}
