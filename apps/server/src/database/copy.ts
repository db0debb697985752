// Copies every table from one kind of database to the other.
import { createHash } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { sql } from 'kysely';
import { fault } from '../faults.ts';
import type { Database, Engine } from './database.ts';
import { TABLES } from './schema.ts';
import type { Untyped } from './tables.ts';

type Row = Record<string, unknown>;
type Side = Pick<Engine, 'db' | 'kind'>;

/** A record can be 4 MB. */
const rowsAtOnce = (table: string): number => (table === 'records' ? 50 : 1000);

/** On PostgreSQL, only within a transaction. */
async function* pagesOf({ db, kind }: Side, table: string): AsyncGenerator<Row[]> {
  const size = rowsAtOnce(table);
  if (kind === 'postgres') {
    await sql`declare pages cursor for select * from ${sql.table(table)}`.execute(db);
    for (let rows; (rows = (await sql.raw<Row>(`fetch ${size} from pages`).execute(db)).rows).length > 0;)
      yield rows;
    await sql`close pages`.execute(db);
    return;
  }
  let page = [];
  for await (const row of (db as unknown as Untyped).selectFrom(table).selectAll().stream()) {
    if (page.push(row) < size) continue;
    yield page;
    page = [];
    // The driver frees its memory only between tasks.
    await breathe();
  }
  if (page.length > 0) yield page;
}

/** The same for the same rows in any order. */
function digestOf(rows: Row[]): bigint {
  const hashOf = (row: Row): string =>
    createHash('sha256')
      .update(JSON.stringify(row, Object.keys(row).sort()))
      .digest('hex');
  return rows.reduce((sum, row) => sum + BigInt(`0x${hashOf(row)}`), 0n);
}

/** The last id that each table has given out, which may be of a row that is gone. */
async function lastIdsOf({ db, kind }: Side): Promise<{ name: string; seq: number }[]> {
  const query =
    kind === 'sqlite'
      ? 'select name, seq from sqlite_sequence'
      : `select table_name as name, pg_sequence_last_value(pg_get_serial_sequence(table_name, 'id')) as seq
         from information_schema.columns where table_schema = current_schema() and is_identity = 'YES' and column_name = 'id'`;
  const { rows } = await sql.raw<{ name: string; seq: number }>(query).execute(db);
  return rows.filter(({ name, seq }) => seq > 0 && TABLES.some((table) => table === name));
}

async function setLastId({ db, kind }: Side, table: string, id: number): Promise<void> {
  if (kind === 'postgres')
    return void (await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${id})`.execute(db));
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
  await sql`insert into sqlite_sequence values (${table}, ${sql.lit(id)})`.execute(db);
}

async function copyTable(from: Side, to: Side, table: string): Promise<number> {
  const db = to.db as unknown as Untyped;
  let [count, difference] = [0, 0n];
  await db.deleteFrom(table).execute();
  for await (const rows of pagesOf(from, table)) {
    count += rows.length;
    difference += digestOf(rows);
    // Each database works that column out for itself.
    const given = table === 'designs' ? rows.map(({ qualified: _qualified, ...design }) => design) : rows;
    await db.insertInto(table).values(given).execute();
  }
  for await (const rows of pagesOf(to, table)) {
    difference -= digestOf(rows);
    // The source's transaction would be ended if it stood idle.
    await sql`select 1`.execute(from.db);
  }
  if (difference !== 0n) throw fault({ code: 'bad-copy', table });
  return count;
}

/** Copies one moment's rows, and reads them back to compare. It is all or nothing. Answers with their number. */
export function copyRows(source: Engine, target: Engine, name: string): Promise<number> {
  const copyFrom = (reading: Database): Promise<number> =>
    target.write(async (db) => {
      const [from, to] = [
        { db: reading, kind: source.kind },
        { db, kind: target.kind },
      ];
      if (await db.selectFrom('players').select('id').limit(1).executeTakeFirst())
        throw fault({ code: 'not-empty', file: name });
      let count = 0;
      for (const table of TABLES) count += await copyTable(from, to, table);
      for (const last of await lastIdsOf(from)) await setLastId(to, last.name, last.seq);
      return count;
    });
  const reading = source.db.transaction();
  return (source.kind === 'postgres' ? reading.setIsolationLevel('repeatable read') : reading).execute(
    copyFrom,
  );
}
