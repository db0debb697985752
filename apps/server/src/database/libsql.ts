// Connections to a SQLite file, for each use that one has.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { fault } from '../faults.ts';
import { PATIENCE_MS } from './database.ts';

export interface Connection extends SqliteDatabase {
  run(sql: string): void;
  /** The first value of the first row. */
  ask(sql: string): unknown;
  rollBack(): void;
}

export interface Driver {
  /** With the options of SQLite's `file:` addresses. */
  connect(file: string, options: string): Connection;
  /** Looks without writing: an ordinary connection would create a log, or fold one into the file. */
  lookAt(file: string): Connection;
  /** Even a reader needs room on the disk for the log's index, unless it is told to keep that in memory. */
  lookWithoutRoom(file: string): Connection;
}

/** No commit reaches a Mac's disk without `fullfsync`. */
const SETTINGS = `pragma busy_timeout = ${PATIENCE_MS}; pragma temp_store = memory; pragma fullfsync = on`;

/** libsql is native code, which is not built for every system. */
export async function loadDriver(): Promise<Driver> {
  const { default: Libsql } = await import('libsql').catch(({ message }: Error) => {
    const system = `${process.platform}-${process.arch}`;
    throw fault({ code: 'no-sqlite', system, cause: message.split('\n')[0] });
  });

  function connect(file: string, options: string): Connection {
    const connection = new Libsql(`${pathToFileURL(file)}?${options}`);
    try {
      // Reading here shows a fault while the connection can still be closed: a statement would keep it open.
      connection.exec(`${SETTINGS}; pragma user_version`);
    } catch (error) {
      connection.close();
      throw error;
    }
    const statements = new Map<string, SqliteStatement>();

    function prepare(sql: string): SqliteStatement {
      let statement = statements.get(sql);
      if (statement) return statement;
      statement = connection.prepare(sql) as unknown as SqliteStatement;
      // Kysely asks at every use, and the driver would go to native code each time.
      Object.defineProperty(statement, 'reader', { value: statement.reader });
      statements.set(sql, statement);
      return statement;
    }

    return {
      prepare,
      run: (sql) => void connection.exec(sql),
      ask: (sql) => Object.values(prepare(sql).all([])[0] as object)[0],
      // After a full disk SQLite has rolled back already, and asking again would hide that cause.
      rollBack: () => void (connection.inTransaction && connection.exec('rollback')),
      close() {
        statements.clear();
        connection.close();
      },
    };
  }

  const lookAt = (file: string, more = ''): Connection =>
    connect(file, existsSync(`${file}-wal`) ? `mode=ro${more}` : 'immutable=1');
  return { connect, lookAt, lookWithoutRoom: (file) => lookAt(file, '&readonly_shm=1') };
}
