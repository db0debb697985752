import { isInputError } from '@parlour/play';
import { sql } from 'kysely';
import { causeOf, fault } from '../faults.ts';
import type { Database, Engine, Warn } from './database.ts';
import { databaseFileIn, defaultDataFolder } from './files.ts';
import { MIGRATIONS } from './migrations.ts';
import { toolsFor, type Untyped } from './tables.ts';

export interface Whereabouts {
  /** The folder of a SQLite database. */
  data?: string;
  /** The address of a PostgreSQL database, which is used in its place. */
  database?: string;
}

/** Anything else may have a password in the place of a host or a name, where a message would show it. */
const ADDRESS =
  /^(postgres(?:ql)?:\/\/)(?:[^/?#]*@)?((?:\[[\w:.]+\]|[^@/?#:]*)(?::\d+)?(?:\/[^@?#]*)?)(?:\?[^@#]*)?$/;

/** As an operator may be shown it, which is without a password. */
export function nameOf({ data = defaultDataFolder(), database }: Whereabouts): string {
  if (!database) return databaseFileIn(data);
  const [, scheme, place] = ADDRESS.exec(database.trim()) ?? [];
  if (!scheme) throw fault({ code: 'not-postgres' });
  return scheme + place;
}

/** 0 for a database that Parlour has never used. */
export async function versionOf(db: Database, kind: Engine['kind']): Promise<number> {
  const first = async (query: string): Promise<unknown> =>
    Object.values((await sql.raw<object>(query).execute(db)).rows[0])[0];
  if (kind === 'sqlite') return Number(await first('pragma user_version'));
  // Read as a table, since a lookup by name can miss what another process has just made.
  const isUsed = await first(
    `select count(*) from pg_tables where schemaname = current_schema() and tablename = 'parlour'`,
  );
  return isUsed ? Number(await first('select version from parlour')) : 0;
}

async function migrate({ db, kind, write }: Engine, file: string): Promise<void> {
  const known = MIGRATIONS.length;
  // An up-to-date database opens without waiting for a lock.
  if ((await versionOf(db, kind)) === known) return;
  await write(async (within) => {
    const version = await versionOf(within, kind);
    if (version > known) throw fault({ code: 'newer-database', file, version, known });
    for (const migration of MIGRATIONS.slice(version))
      await migration(toolsFor(within as unknown as Untyped, kind));
    const stamp =
      kind === 'sqlite'
        ? `pragma user_version = ${known}`
        : `create table if not exists parlour as select 0 as version; update parlour set version = ${known}`;
    await sql.raw(stamp).execute(within);
  });
}

/** Opens the database as it is. Each driver is loaded only when it is used. */
export async function connectTo(where: Whereabouts, warn: Warn = () => {}): Promise<Engine> {
  const file = nameOf(where);
  try {
    if (where.database)
      return await (await import('./postgres.ts')).openPostgres(where.database.trim(), warn);
    return await (await import('./sqlite.ts')).openSqlite(file, warn);
  } catch (error) {
    throw isInputError(error) ? error : fault({ code: 'cannot-open', file, cause: causeOf(error) });
  }
}

/** Opens the database, creating or upgrading it as needed. */
export async function openDatabase(where: Whereabouts, warn?: Warn): Promise<Engine> {
  const file = nameOf(where);
  const engine = await connectTo(where, warn);
  try {
    await migrate(engine, file);
    return engine;
  } catch (error) {
    await engine.close();
    throw isInputError(error) ? error : fault({ code: 'cannot-open', file, cause: causeOf(error) });
  }
}
