import { isVisible, withoutDirections } from '@parlour/protocol/schemas/fields';
import Libsql from 'libsql';

type Values = Record<string, string | number | null>;

/** A connection whose statements are prepared once and take their values by name, never inside the SQL. */
export interface Database {
  rows<Row>(sql: string, values?: Values): Row[];
  row<Row>(sql: string, values?: Values): Row | undefined;
  /** Answers how many rows changed. */
  run(sql: string, values?: Values): number;
  /** Runs an `INSERT` and answers the new row's id. */
  insert(sql: string, values: Values): number;
  script(sql: string): void;
  /** All or nothing. Once it returns, the changes are on the disk. */
  transaction<Result>(work: () => Result): Result;
  /** Does work that changes only temporary tables, then undoes it. It needs no write lock and no disk. */
  rehearse<Result>(work: () => Result): Result;
  close(): void;
}

/** How long a write waits for another process's lock. */
export const PATIENCE_MS = 10_000;

export function connect(location: string): Database {
  const connection = new Libsql(location);
  try {
    // Reading here shows a fault while the connection can still be closed: a statement would keep it open.
    connection.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}; PRAGMA temp_store = MEMORY; PRAGMA user_version`);
  } catch (error) {
    connection.close();
    throw error;
  }
  const statements = new Map<string, Libsql.Statement>();

  function prepared(sql: string): Libsql.Statement {
    const statement = statements.get(sql) ?? connection.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  const rows = <Row>(sql: string, values: Values = {}): Row[] => prepared(sql).all(values) as Row[];

  return {
    rows,
    // The library's own `get` adds a field of timings to the row.
    row: <Row>(sql: string, values?: Values) => rows<Row>(sql, values).at(0),
    run: (sql, values = {}) => prepared(sql).run(values).changes,
    insert: (sql, values) => Number(prepared(sql).run(values).lastInsertRowid),
    script: (sql) => void connection.exec(sql),
    transaction(work) {
      connection.exec('BEGIN IMMEDIATE');
      try {
        const result = work();
        connection.exec('COMMIT');
        return result;
      } catch (error) {
        // After a full disk SQLite has rolled back already, and asking again would hide that cause.
        if (connection.inTransaction) connection.exec('ROLLBACK');
        throw error;
      }
    },
    rehearse(work) {
      connection.exec('BEGIN');
      try {
        return work();
      } finally {
        if (connection.inTransaction) connection.exec('ROLLBACK');
      }
    },
    close() {
      statements.clear();
      connection.close();
    },
  };
}

const STAND_INS = { name: '(no name)', designer: '(no name)', title: '(no title)' };

/** A row as it may be shown. A database can hold names and titles that the server would not now accept. */
export function legible<Row extends Partial<Record<keyof typeof STAND_INS, string | null>>>(row: Row): Row {
  const shown: Record<string, unknown> = { ...row };
  for (const [field, standIn] of Object.entries(STAND_INS)) {
    const text = shown[field];
    if (typeof text === 'string') shown[field] = isVisible(text) ? withoutDirections(text) : standIn;
  }
  return shown as Row;
}
