import type { Reach } from '@parlour/protocol/schemas/rooms';
import { isLoopback } from '@parlour/ui';

interface Links {
  /** The likeliest first. */
  links: string[];
  /** Why only this machine can open them. */
  hindrance?: 'loopback' | 'offline';
}

/** Where another device finds a page of this site. `base` is the router's. */
export function linksForOthers({ reach, urls }: Reach, base: string, path: string): Links {
  const links = [`${location.origin}${base}${path}`];
  // An address that brought this page from another machine is known to work, whatever the server thinks.
  if (!isLoopback(location.hostname) || reach === 'proxy') return { links };
  return reach === 'network'
    ? { links: urls.map((url) => new URL(path, url).href) }
    : { links, hindrance: reach };
}
