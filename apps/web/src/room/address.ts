import type { Reach } from '@parlour/protocol/schemas/rooms';
import { isLoopback } from '@parlour/ui';

/** What an adapter gives itself when it finds no network. */
const LINK_LOCAL = /^169\.254\./;

interface Links {
  /** The likeliest first. */
  links: string[];
  /** Why only this machine can open them. */
  hindrance?: Exclude<Reach['reach'], 'network'>;
}

/** Where another device finds a page of this site. `base` is the router's. */
export function linksForOthers({ reach, urls }: Reach, base: string, path: string): Links {
  const links = [`${location.origin}${base}${path}`];
  const given = urls.map((url) => url + path);
  if (reach === 'proxy' && given.length > 0) return { links: given };
  // An address that brought this page from another machine is known to work, whatever the server thinks.
  if (!isLoopback(location.hostname) && !LINK_LOCAL.test(location.hostname)) return { links };
  return reach === 'network' ? { links: given } : { links, hindrance: reach };
}
