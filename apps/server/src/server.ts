import { Hono } from 'hono';
import { createLimits, NO_LIMITS } from './api/limits.ts';
import { roomRoutes } from './api/room-routes.ts';
import { apiRoutes } from './api/routes.ts';
import { openHall, type Clock } from './contest/hall.ts';
import { defaultDataFolder } from './database/folder.ts';
import type { Warn } from './database/open.ts';
import { safeHeaders } from './headers.ts';
import { listen, type Listener } from './listen.ts';
import { reachOf, type Reach } from './reach.ts';
import { createLive } from './rooms/live.ts';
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

export interface Server extends Pick<Listener, 'url' | 'close'> {
  reach(): Reach;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { data = defaultDataFolder(), rateLimit = true, trustProxy = false, clock = Date.now } = options;
  const { warn = console.error } = options;
  const hall = openHall(data, clock, warn);
  const limits = rateLimit ? createLimits(clock, trustProxy) : NO_LIMITS;
  const live = createLive(hall, clock, warn);
  const reach = (): Reach => (trustProxy ? { reach: 'proxy', urls: [] } : reachOf(listener.address));
  const rooms = roomRoutes({ hall, limits, live, clock, trustProxy }).get('/address', (context) =>
    context.json(reach()),
  );
  const app = new Hono()
    .use(safeHeaders)
    .route('/api', apiRoutes(hall, limits, warn, rooms))
    .route('/', siteRoutes(options.site));

  const listener: Listener = await listen(app, options.host, options.port).catch((error: unknown) => {
    live.close();
    hall.close();
    throw error;
  });
  let closing: Promise<void> | undefined;
  return {
    url: listener.url,
    reach,
    close() {
      live.close();
      return (closing ??= listener.close().then(hall.close));
    },
  };
}
