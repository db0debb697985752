export type HubKind = 'wled' | 'home-assistant';

/** What is wrong with the lights. None holds the token. */
export type Problem =
  | { code: 'wrong-token' | 'no-token' | 'not-loaded' }
  | {
      code: 'long-address' | 'empty-address' | 'not-web' | 'has-password' | 'not-address' | 'bad-number';
      kind: HubKind;
    }
  | {
      code:
        | 'mixed-content'
        | 'public-page'
        | 'no-answer'
        | 'may-ask'
        | 'dropped'
        | 'too-busy'
        | 'not-yet-back'
        | 'unconfirmed';
      hub: Place;
    }
  /** `reason` is the hub's own word: what it objects to, or where its stream comes from. */
  | { code: 'refused' | 'realtime'; hub: Place; reason: string }
  /** A lamp without a reason gave no answer. */
  | { code: 'failing-lamps'; hub: Place; lamps: { name: string; reason?: string }[] };

export interface Place {
  kind: HubKind;
  host: string;
}

type Hub = { kind: HubKind; address: string };

export const placeOf = ({ kind, address }: Hub): Place => ({ kind, host: new URL(address).host });

export class LightsError extends Error {
  override name = 'LightsError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

export const dropped = (hub: Hub): LightsError => new LightsError({ code: 'dropped', hub: placeOf(hub) });

export function isLoopback(hostname: string): boolean {
  return /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}

/** A number, a single word or a name that only a home network resolves. */
export function isAtHome(hostname: string): boolean {
  return isLoopback(hostname) || /^[\d.]+$|^[^.]+$|\.(local|lan|home|internal|home\.arpa)$/.test(hostname);
}

const PRIVATE_NUMBER =
  /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.|^\[(f[cd]|fe[89ab].:)/;

/** What browsers shield from public pages: like `isAtHome`, but a number must be in a private range. */
function isLocal(hostname: string): boolean {
  const isNumber = /^[\d.]+$|^\[/.test(hostname);
  return isNumber ? isLoopback(hostname) || PRIVATE_NUMBER.test(hostname) : isAtHome(hostname);
}

/** A browser tells a page nothing about why a socket failed, so the cause is judged from the two addresses. */
export function unreachable(hub: Hub): LightsError {
  const { protocol, hostname } = new URL(hub.address);
  const page = globalThis.location?.protocol;
  const fault = (code: 'mixed-content' | 'public-page' | 'may-ask' | 'no-answer'): LightsError =>
    new LightsError({ code, hub: placeOf(hub) });
  if (page === 'https:' && protocol === 'http:' && !isLoopback(hostname)) return fault('mixed-content');
  if (page === 'http:' && !isLocal(location.hostname) && isLocal(hostname)) return fault('public-page');
  return fault(page === 'https:' && isAtHome(hostname) ? 'may-ask' : 'no-answer');
}
