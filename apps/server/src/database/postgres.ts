import { PostgresDialect, sql, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { LIGHT_PATIENCE_MS, PATIENCE_MS, queriesFor, type Engine, type Line, type Warn } from './database.ts';
import { TABLES } from './schema.ts';

const CONNECTIONS = 10;
const RETRY_MS = 250;
const CHECK_MS = 5000;
const { INT8, NUMERIC } = pg.types.builtins;

/** Every number that Parlour stores fits in JavaScript's. */
const types = new pg.TypeOverrides();
for (const type of [INT8, NUMERIC]) types.setTypeParser(type, Number);

/** A failure that is not the database's own answer means that it could not be reached. */
function unreached(error: NodeJS.ErrnoException): never {
  if (error instanceof pg.DatabaseError) throw error;
  throw Object.assign(new Error(error.message || error.code), { code: 'UNREACHED' });
}

/** LISTEN needs a connection of its own, which is made again for as long as it takes. */
async function listenAt(
  settings: pg.ClientConfig,
  channel: string,
  on: { hear(text: string): void; resume(): void; warn: Warn },
): Promise<Line> {
  let client: pg.Client | undefined;
  let sending = Promise.resolve();
  let isClosed = false;

  async function connect(): Promise<void> {
    const fresh = new pg.Client({ ...settings, query_timeout: PATIENCE_MS });
    fresh.on('notification', ({ payload = '' }) => on.hear(payload));
    fresh.on('error', (error) => lose(fresh, error));
    try {
      await fresh.connect();
      await fresh.query(`set synchronous_commit = off; listen ${channel}`);
      if (!isClosed) client = fresh;
    } finally {
      if (client !== fresh) void fresh.end();
    }
  }

  function reconnect(): void {
    if (!isClosed) connect().then(on.resume, () => setTimeout(reconnect, RETRY_MS).unref());
  }

  function lose(lost: pg.Client, error: unknown): void {
    if (client !== lost) return;
    client = undefined;
    void lost.end();
    on.warn(`The connection to the database was lost, and will be made again: ${(error as Error).message}.`);
    reconnect();
  }

  /** One at a time. What is sent while the line is down is lost. */
  const query = (text: string, values?: string[]): Promise<void> =>
    (sending = sending.then(async () => {
      const used = client;
      await used?.query(text, values).catch((error: unknown) => lose(used, error));
    }));

  await connect();
  // A connection that has died unseen only shows when it is used.
  const check = setInterval(() => query('select'), CHECK_MS);
  return {
    send: (text) => query('select pg_notify($1, $2)', [channel, text]),
    async close() {
      const last = client;
      [isClosed, client] = [true, undefined];
      clearInterval(check);
      await last?.end();
    },
  };
}

export async function openPostgres(address: string, warn: Warn): Promise<Engine> {
  const settings: pg.ClientConfig = {
    connectionString: address,
    types,
    application_name: 'parlour',
    keepAlive: true,
    keepAliveInitialDelayMillis: CHECK_MS,
    connectionTimeoutMillis: PATIENCE_MS,
    lock_timeout: PATIENCE_MS,
    // A process that hangs must not keep its locks from the others.
    idle_in_transaction_session_timeout: 3 * PATIENCE_MS,
  };
  const pool = new pg.Pool({ ...settings, max: CONNECTIONS });
  // Whoever is using a connection hears of its failure, and the pool replaces it.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  async function connect(): Promise<PostgresPoolClient> {
    const client = await pool.connect().catch(unreached);
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query(text, values).catch(unreached);
    return { query, release: () => client.release() } as PostgresPoolClient;
  }
  const db = queriesFor(new PostgresDialect({ pool: { connect, end: () => pool.end() } }));

  // Two servers may share a database, in different schemas, without sharing locks or news.
  const { space, encoding } = await sql<{ space: number | null; encoding: string }>`
    select (select oid::integer from pg_namespace where nspname = current_schema()) as space,
      current_setting('server_encoding') as encoding`
    .execute(db)
    .then(({ rows }) => rows[0]);
  if (!['UTF8', 'SQL_ASCII'].includes(encoding)) {
    await pool.end();
    throw new Error(`its encoding is ${encoding}, and names need UTF8`);
  }

  return {
    kind: 'postgres',
    db,
    write: (work, { scopes, isLight } = {}) =>
      db.transaction().execute(async (within) => {
        const lockOf = (scope: string): string => `${space ?? 0}, hashtext(${pg.escapeLiteral(scope)})`;
        // Always in one order, so that no two writes wait for each other.
        const locks = (scopes ?? []).toSorted().map((scope) => `pg_advisory_xact_lock(${lockOf(scope)})`);
        if (scopes?.length !== 0)
          locks.unshift(`pg_advisory_xact_lock${scopes ? '_shared' : ''}(${lockOf('all')})`);
        const light = `set local synchronous_commit = off; set local lock_timeout = ${LIGHT_PATIENCE_MS};`;
        await sql.raw(`${isLight ? light : ''} select ${locks.join(', ')}`).execute(within);
        return work(within);
      }),
    listen: (hear, resume) => listenAt(settings, `parlour_${Math.abs(space ?? 0)}`, { hear, resume, warn }),
    async erase(isThorough) {
      if (isThorough) await sql`vacuum ${sql.join(TABLES.map(sql.table))}`.execute(db);
    },
    close: () => pool.end(),
  };
}
