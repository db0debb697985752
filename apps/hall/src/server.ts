import { Hono } from 'hono';
import { safeHeaders } from './headers.ts';
import { listen, type Listener } from './listen.ts';
import { siteRoutes } from './site/site.ts';

export interface ServerOptions {
  /** The folder of the built site. */
  site: string;
  host: string;
  port: number;
}

export function startServer({ site, host, port }: ServerOptions): Promise<Listener> {
  return listen(new Hono().use(safeHeaders).route('/', siteRoutes(site)), host, port);
}
