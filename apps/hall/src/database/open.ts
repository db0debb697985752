import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '@parlour/play';
import { connect, type Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';

export const databaseFileIn = (folder: string): string => join(resolve(folder), 'hall.db');

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOTDIR: 'part of that path is a file',
  ENOSPC: 'the disk is full',
  ENOENT: 'no such folder',
};

export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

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
    throw new InputError(`Cannot write to the data folder ${folder}: ${causeOf(error)}.`);
  }
}

const versionOf = (db: Database): number =>
  db.rows<{ user_version: number }>('PRAGMA user_version')[0].user_version;

/** Looks without writing: an ordinary connection would create a log, or fold one into the file. */
function refuseNewer(file: string): void {
  const db = connect(`${pathToFileURL(file)}?${existsSync(`${file}-wal`) ? 'mode=ro' : 'immutable=1'}`);
  const version = versionOf(db);
  db.close();
  if (version <= MIGRATIONS.length) return;
  throw new InputError(
    `${file} is from a newer Parlour (database version ${version}; this one reads up to ${MIGRATIONS.length}). Upgrade Parlour to open it.`,
  );
}

function migrate(db: Database): void {
  db.transaction(() => {
    for (let version = versionOf(db); version < MIGRATIONS.length; version++) {
      db.script(`${MIGRATIONS[version]}; PRAGMA user_version = ${version + 1}`);
    }
  });
}

/** Opens the database in `folder`, creating or upgrading it as needed. */
export function openDatabase(folder: string): Database {
  const file = databaseFileIn(folder);
  prepareFolder(file);
  try {
    if (existsSync(file)) refuseNewer(file);
    const db = connect(file);
    db.script('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    migrate(db);
    return db;
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`Cannot open ${file}: ${causeOf(error)}.`);
  }
}

/** Leaves everything in the one file, with an empty log. */
export function closeDatabase(db: Database): void {
  db.rows('PRAGMA wal_checkpoint(TRUNCATE)');
  db.close();
}
