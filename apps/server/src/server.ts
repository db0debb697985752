import { refusal } from '@parlour/protocol';
import type { Reach } from '@parlour/protocol/schemas/rooms';
import { Hono } from 'hono';
import { createLimits, NO_LIMITS } from './api/limits.ts';
import { answerFailure } from './api/refusals.ts';
import { smallBody } from './api/requests.ts';
import { defaultDataFolder, type Warn } from './database/open.ts';
import { playerRoutes, syncRoute } from './devices/routes.ts';
import { hallRoutes } from './hall/routes.ts';
import { listen, reachOf, type Listener } from './listen.ts';
import { createLive } from './rooms/live.ts';
import { roomRoutes } from './rooms/routes.ts';
import { safeHeaders, siteRoutes } from './site/site.ts';
import { openStore, type Clock } from './store.ts';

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
  const store = openStore(data, clock, warn);
  const limits = rateLimit ? createLimits(clock, trustProxy) : NO_LIMITS;
  const live = createLive(store, clock, warn);
  const reach = (): Reach => (trustProxy ? { reach: 'proxy', urls: [] } : reachOf(listener.address));
  const services = { store, limits, live, clock, trustProxy };
  const api = new Hono()
    .onError((error, context) => answerFailure(error, context, warn))
    .use((context, next) => {
      context.header('Cache-Control', 'no-store');
      return next();
    })
    .route('/', syncRoute(services))
    .on(['POST', 'PATCH'], '*', smallBody)
    .route('/', playerRoutes(services))
    .get('/address', (context) => context.json(reach()))
    .route('/', hallRoutes(services))
    .route('/', roomRoutes(services))
    .all('*', () => Promise.reject(refusal({ code: 'no-route' })));
  const app = new Hono().use(safeHeaders).route('/api', api).route('/', siteRoutes(options.site));

  const listener: Listener = await listen(app, options.host, options.port).catch((error: unknown) => {
    live.close();
    store.close();
    throw error;
  });
  let closing: Promise<void> | undefined;
  return {
    url: listener.url,
    reach,
    close() {
      live.close();
      return (closing ??= listener.close().then(store.close));
    },
  };
}
