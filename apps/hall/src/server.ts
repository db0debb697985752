import { Hono } from 'hono';
import { createLimits, NO_LIMITS } from './api/limits.ts';
import { apiRoutes } from './api/routes.ts';
import { openHall, type Clock } from './contest/hall.ts';
import { defaultDataFolder } from './database/folder.ts';
import type { Warn } from './database/open.ts';
import { safeHeaders } from './headers.ts';
import { listen, type Listener } from './listen.ts';
import { siteRoutes } from './site/site.ts';

export interface ServerOptions {
  /** The folder of the built site. */
  site: string;
  host: string;
  port: number;
  /** The folder of the database. */
  data?: string;
  rateLimit?: boolean;
  trustProxy?: boolean;
  clock?: Clock;
  warn?: Warn;
}

export async function startServer(options: ServerOptions): Promise<Listener> {
  const { data = defaultDataFolder(), rateLimit = true, trustProxy = false, clock = Date.now } = options;
  const { warn = console.error } = options;
  const hall = openHall(data, clock, warn);
  const app = new Hono()
    .use(safeHeaders)
    .route('/api', apiRoutes(hall, rateLimit ? createLimits(clock, trustProxy) : NO_LIMITS, warn))
    .route('/', siteRoutes(options.site));

  const listener = await listen(app, options.host, options.port).catch((error: unknown) => {
    hall.close();
    throw error;
  });
  let closing: Promise<void> | undefined;
  return { url: listener.url, close: () => (closing ??= listener.close().then(hall.close)) };
}
