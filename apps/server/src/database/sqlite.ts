import { chownSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, SqliteDialect } from 'kysely';
import { causeOf, fault, isOutOfRoom, obstacleOf } from '../faults.ts';
import { PATIENCE_MS, queriesFor, type Database, type Engine, type Line, type Warn } from './database.ts';
import { prepareFile } from './files.ts';
import { loadDriver, type Connection, type Driver } from './libsql.ts';
import { MIGRATIONS } from './migrations.ts';
import { queueWrites, RETRY_MS } from './writes.ts';

const POLL_MS = 50;
const NEWS_KEPT = 500;

/**
 * This SQLite can lose a commit when another connection checkpoints at that moment. So every process holds a lock
 * on a second, empty file while it commits or checkpoints. The system frees that lock however the process ends.
 */
function openTurns({ connect }: Driver, file: string): Connection {
  const name = `${file}-turn`;
  if (!existsSync(name)) {
    writeFileSync(name, '', { flag: 'a', mode: 0o600 });
    // A command run with sudo must not shut the server's own user out.
    if (process.getuid?.() === 0) chownSync(name, statSync(file).uid, statSync(file).gid);
  }
  const turns = connect(name, 'mode=rw');
  turns.run('pragma journal_mode = memory');
  return turns;
}

function refuseNewer({ lookAt }: Driver, file: string): void {
  const connection = lookAt(file);
  const version = Number(connection.ask('pragma user_version'));
  connection.close();
  const known = MIGRATIONS.length;
  if (version > known) throw fault({ code: 'newer-database', file, version, known });
}

/** On a disk too full to write, there are no turns to take and the connection only reads. */
function connectTo(driver: Driver, file: string, warn: Warn): [Connection, turns?: Connection] {
  let turns: Connection | undefined;
  try {
    turns = openTurns(driver, file);
    turns.run('begin immediate');
    refuseNewer(driver, file);
    const connection = driver.connect(file, 'mode=rw');
    connection.run('pragma journal_mode = wal; pragma foreign_keys = on; pragma secure_delete = on');
    connection.ask('pragma user_version');
    return [connection, turns];
  } catch (error) {
    if (!isOutOfRoom(error)) throw error;
    const connection = driver.lookWithoutRoom(file);
    if (connection.ask('pragma user_version') !== MIGRATIONS.length) throw error;
    warn('The disk is full, so the hall is open for reading only. Free some space, then start it again.');
    return [connection];
  } finally {
    turns?.rollBack();
  }
}

/** Processes on one folder leave each other notes in a table. */
async function pollNews(
  { db, write }: Pick<Engine, 'db' | 'write'>,
  hear: (text: string) => void,
): Promise<Line> {
  const latest = sql`(select coalesce(max(id), 0) from news)`;
  let after = (await sql<{ id: string }>`select ${latest} as id`.execute(db)).rows[0].id;

  async function poll(): Promise<void> {
    const news = sql<
      Record<'id' | 'text', string>
    >`select id, text from news where id > ${after} order by id`;
    for (const { id, text } of (await news.execute(db)).rows) {
      if (Number(id) > Number(after)) hear(text);
      after = id;
    }
  }
  // What one poll fails to read, the next finds.
  const timer = setInterval(() => poll().catch(() => {}), POLL_MS);

  return {
    send: (text) =>
      write(
        async (within) => {
          await sql`insert into news (text) values (${text})`.execute(within);
          await sql`delete from news where id < ${latest} - ${NEWS_KEPT}`.execute(within);
        },
        { isLight: true },
      ),
    close: async () => clearInterval(timer),
  };
}

export async function openSqlite(file: string, warn: Warn): Promise<Engine> {
  const driver = await loadDriver();
  prepareFile(file, warn);
  const [connection, turns] = connectTo(driver, file, warn);
  const { run } = connection;
  // SQLite's own waiting would hold up the whole process.
  for (const each of [connection, turns]) each?.run('pragma busy_timeout = 0');
  const db = queriesFor(new SqliteDialect({ database: { prepare: connection.prepare, close() {} } }));

  /** Keeps this process's reads, and every other process's writes, away until `work` is done. */
  const inTurn = <Result>(work: (db: Database) => Promise<Result>): Promise<Result> =>
    db.connection().execute(async (within) => {
      turns?.run('begin immediate');
      try {
        return await work(within);
      } finally {
        turns?.rollBack();
        connection.rollBack();
      }
    });

  const { write, finish } = queueWrites({
    run,
    transact: (work, isLight) =>
      inTurn(async (within) => {
        run(`pragma synchronous = ${isLight ? 'normal' : 'full'}; begin immediate`);
        const result = await work(within);
        run('commit');
        return result;
      }),
  });

  /** Leaves everything in the one file, and the log empty. */
  async function fold(): Promise<void> {
    if (connection.ask('pragma wal_checkpoint(truncate)'))
      throw Object.assign(new Error('The log is in use.'), { code: 'SQLITE_BUSY' });
  }

  async function patiently(work: () => Promise<void>): Promise<void> {
    for (const giveUpAt = performance.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
      try {
        return await inTurn(work);
      } catch (error) {
        if (obstacleOf(error) !== 'locked' || performance.now() > giveUpAt) throw error;
      }
    }
  }

  return {
    kind: 'sqlite',
    db,
    write,
    listen: (hear) => pollNews({ db, write }, hear),
    async erase(isThorough) {
      // Deleting overwrites a row, but not the copies that moving it, or an older Parlour, left behind.
      if (isThorough)
        await patiently(async () => run('pragma synchronous = full; pragma temp_store = file; vacuum'));
      await patiently(fold);
    },
    async close() {
      await finish();
      try {
        await inTurn(fold);
      } catch (error) {
        if (!obstacleOf(error)) throw error;
        if (isOutOfRoom(error))
          warn(
            `The latest writes are safe in hall.db-wal, and stay there because ${causeOf(error)}. Keep that file.`,
          );
      } finally {
        for (const each of [connection, turns]) each?.close();
      }
    },
  };
}

/** Writes one consistent copy of a database of any version into an empty file. It only reads, so it needs no turn. */
export async function snapshot(file: string, copy: string): Promise<void> {
  const { connect, lookWithoutRoom } = await loadDriver();
  let connection: Connection;
  try {
    connection = connect(file, 'mode=rw');
  } catch (error) {
    if (!isOutOfRoom(error)) throw error;
    connection = lookWithoutRoom(file);
  }
  try {
    connection.prepare('vacuum into ?').run([copy]);
  } finally {
    connection.close();
  }
}
