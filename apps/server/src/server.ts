import { isInputError } from '@parlour/play';
import { refusal } from '@parlour/protocol';
import type { Reach } from '@parlour/protocol/schemas/rooms';
import { Hono } from 'hono';
import { createLimits, NO_LIMITS } from './api/limits.ts';
import { answerFailure } from './api/refusals.ts';
import { limitedBody } from './api/requests.ts';
import type { Warn } from './database/database.ts';
import { openDatabase, type Whereabouts } from './database/open.ts';
import { playerRoutes, syncRoute } from './devices/routes.ts';
import { explain } from './faults.ts';
import { hallRoutes } from './hall/routes.ts';
import { listen, reachOf, type Listener } from './listen.ts';
import { createLive } from './rooms/live.ts';
import { roomRoutes } from './rooms/routes.ts';
import { createSearches, type Searches } from './searches/searches.ts';
import { safeHeaders, siteRoutes } from './site/site.ts';
import { storeOf, type Clock } from './store.ts';

export interface ServerOptions extends Whereabouts {
  /** The folder of the built site. */
  site: string;
  host: string;
  port: number;

  rateLimit?: boolean;
  trustProxy?: boolean;
  /** Where others find the site, if that is a proxy or a tunnel. */
  publicUrl?: string;
  /** The origins that may show a page in a frame. */
  allowEmbed?: string[];
  clock?: Clock;
  searches?: Searches;
  warn?: Warn;
}

export interface Server extends Pick<Listener, 'url' | 'close'> {
  reach(): Reach;
}

interface Api {
  routes: Hono;
  endStreams(): void;
  close(): Promise<void>;
}

async function openApi(options: ServerOptions, warn: Warn): Promise<Api> {
  const { rateLimit = true, trustProxy = false, clock = Date.now, searches = createSearches() } = options;
  const engine = await openDatabase(options, warn);
  const store = storeOf(engine, clock);
  const limits = rateLimit ? createLimits(store, clock, trustProxy) : NO_LIMITS;
  const live = await createLive(engine, clock, warn);

  const services = { store, limits, live, searches, clock, trustProxy };
  return {
    routes: new Hono()
      .route('/', syncRoute(services))
      .on(['POST', 'PATCH'], '*', limitedBody)
      .route('/', playerRoutes(services))
      .route('/', hallRoutes(services))
      .route('/', roomRoutes(services)),
    endStreams: live.endStreams,
    async close() {
      searches.close();
      await live.close();
      await engine.close();
    },
  };
}

/** The games need no database, so they are served even where SQLite cannot run. */
function withoutDatabase(error: unknown, warn: Warn): Api {
  if (!isInputError(error) || error.code !== 'no-sqlite') throw error;
  warn(`${explain(error.fact)} The games work, but rooms, the hall and sync do not.`);
  const routes = new Hono().all('*', () =>
    Promise.reject(refusal({ code: 'unwritable', obstacle: 'missing' })),
  );
  return { routes, endStreams() {}, async close() {} };
}

/** An outage refuses a thousand requests a second, each with the same line. */
function withoutRepeats(warn: Warn): Warn {
  let last = { message: '', until: 0 };
  return (message) => {
    if (message === last.message && performance.now() < last.until) return;
    last = { message, until: performance.now() + 10_000 };
    warn(message);
  };
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { trustProxy } = options;
  const warn = withoutRepeats(options.warn ?? console.error);
  const { routes, endStreams, close } = await openApi(options, warn).catch((error: unknown) =>
    withoutDatabase(error, warn),
  );
  const urls = options.publicUrl ? [options.publicUrl] : [];
  const reach = (): Reach =>
    trustProxy || options.publicUrl ? { reach: 'proxy', urls } : reachOf(listener.address);

  const api = new Hono()
    .onError((error, context) => answerFailure(error, context, warn))
    .use((context, next) => {
      context.header('Cache-Control', 'no-store');
      return next();
    })
    .get('/address', (context) => context.json(reach()))
    .route('/', routes)
    .all('*', () => Promise.reject(refusal({ code: 'no-route' })));
  const app = new Hono()
    .use(safeHeaders(options.allowEmbed))
    .route('/api', api)
    .route('/', siteRoutes(options.site));

  const listener: Listener = await listen(app, options.host, options.port).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  let closing: Promise<void> | undefined;
  return {
    url: listener.url,
    reach,
    close() {
      endStreams();
      return (closing ??= listener.close().then(close));
    },
  };
}
