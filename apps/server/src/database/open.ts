import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '@parlour/play';
import { causeOf, fault, isOutOfRoom, obstacleOf } from '../faults.ts';
import { connect, type Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

/** Tells the host something, in one line. */
export type Warn = (message: string) => void;

/** Where this system keeps a user's application data. */
export function defaultDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'parlour');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'parlour');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'parlour');
}

export const databaseFileIn = (folder: string): string => join(resolve(folder), 'hall.db');

// Node's own recursive mkdir never returns on file systems such as /proc.
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

function prepareFolder(file: string): void {
  const folder = dirname(file);
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error('it is a file');
    for (const path of [folder, file].filter(existsSync)) accessSync(path, constants.W_OK);
  } catch (error) {
    throw fault({ code: 'bad-folder', folder, cause: causeOf(error) });
  }
}

const versionOf = (db: Database): number =>
  db.rows<{ user_version: number }>('PRAGMA user_version')[0].user_version;

/** Looks without writing: an ordinary connection would create a log, or fold one into the file. */
const lookAt = (file: string, options = ''): Database =>
  connect(`${pathToFileURL(file)}?${existsSync(`${file}-wal`) ? `mode=ro${options}` : 'immutable=1'}`);

/** Even a reader needs room on the disk for the log's index, unless it is told to keep that in memory. */
const lookWithoutRoom = (file: string): Database => lookAt(file, '&readonly_shm=1');

function refuseNewer(file: string): void {
  const db = lookAt(file);
  const version = versionOf(db);
  db.close();
  if (version <= MIGRATIONS.length) return;
  throw fault({ code: 'newer-database', file, version, known: MIGRATIONS.length });
}

function migrate(db: Database): void {
  // An up-to-date database opens without waiting for the write lock.
  if (versionOf(db) === MIGRATIONS.length) return;
  db.transaction(() => {
    for (let version = versionOf(db); version < MIGRATIONS.length; version++) {
      db.script(`${MIGRATIONS[version]}; PRAGMA user_version = ${version + 1}`);
    }
  });
}

function connectToWrite(file: string): Database {
  if (existsSync(file)) refuseNewer(file);
  const db = connect(file);
  db.script('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  migrate(db);
  return db;
}

/** Answers with `open`'s connection, or on a full disk with `otherwise`'s, or with one clear line. */
function opened(file: string, open: () => Database, otherwise: () => Database | undefined): Database {
  try {
    try {
      return open();
    } catch (error) {
      const db = isOutOfRoom(error) && existsSync(file) ? otherwise() : undefined;
      if (db) return db;
      throw error;
    }
  } catch (error) {
    throw error instanceof InputError ? error : fault({ code: 'cannot-open', file, cause: causeOf(error) });
  }
}

/**
 * Opens the database in `folder`, creating or upgrading it as needed. On a disk too full for that, one
 * that is up to date opens for reading only.
 */
export function openDatabase(folder: string, warn: Warn = () => {}): Database {
  const file = databaseFileIn(folder);
  prepareFolder(file);
  return opened(
    file,
    () => connectToWrite(file),
    () => {
      const db = lookWithoutRoom(file);
      if (versionOf(db) !== MIGRATIONS.length) return undefined;
      warn('The disk is full, so the hall is open for reading only. Free some space, then start it again.');
      return db;
    },
  );
}

/** Opens the database as it is, of any version, to be copied. Close it with its own `close`. */
export function openToCopy(folder: string): Database {
  const file = databaseFileIn(folder);
  return opened(
    file,
    () => connect(`${pathToFileURL(file)}?mode=rw`),
    () => lookWithoutRoom(file),
  );
}

/** Leaves everything in the one file, with an empty log, unless another program or a full disk prevents it. */
export function closeDatabase(db: Database, warn: Warn = () => {}): void {
  try {
    db.script('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
  } catch (error) {
    if (!obstacleOf(error)) throw error;
    if (isOutOfRoom(error)) {
      warn(
        `The latest writes are safe in hall.db-wal, and stay there because ${causeOf(error)}. Keep that file.`,
      );
    }
  } finally {
    db.close();
  }
}
