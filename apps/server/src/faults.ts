// What stops the server or an admin's command. Only an operator reads these, so they are plain English.
import { InputError, type Fact } from '@parlour/play';
import { wording } from '@parlour/play/words';
import type { Obstacle } from '@parlour/protocol';
import { OBSTACLES } from '@parlour/protocol/words';

type Fault =
  | { code: 'no-database'; folder: string }
  | { code: 'bad-folder'; folder: string; cause: string }
  | { code: 'newer-database' | 'other-version'; file: string; version: number; known: number }
  | { code: 'cannot-open' | 'cannot-write'; file: string; cause: string }
  | { code: 'file-exists' | 'not-empty' | 'no-tables'; file: string }
  | { code: 'no-sqlite'; system: string; cause: string }
  | { code: 'not-postgres' }
  | { code: 'bad-copy'; table: string }
  | { code: 'unerased'; done: string; cause: string }
  | { code: 'unchanged'; cause: string }
  | { code: 'unknown-design' | 'unknown-player' | 'unknown-room'; id: string }
  | {
      code: 'port-taken' | 'port-denied' | 'bad-host' | 'cannot-listen';
      host: string;
      port: number;
      cause: string;
    };

export const fault = (fact: Fault): InputError => new InputError(fact);

/** A fact that it does not know comes back as its code. */
export const explain = wording<Fault>({
  'no-database': ({ folder }) => `There is no hall in ${folder}. Name its folder with --data.`,
  'bad-folder': ({ folder, cause }) => `Cannot write to the data folder ${folder}: ${cause}.`,
  'newer-database': ({ file, version, known }) =>
    `${file} is from a newer Parlour (database version ${version}; this one reads up to ${known}). Upgrade Parlour to open it.`,
  'other-version': ({ file, version, known }) =>
    `${file} is of database version ${version}, and this Parlour's is ${known}. Back it up with the Parlour that serves it, or with pg_dump.`,
  'cannot-open': ({ file, cause }) => `Cannot open ${file}: ${cause}.`,
  'cannot-write': ({ file, cause }) => `Cannot write ${file}: ${cause}.`,
  'file-exists': ({ file }) => `${file} already exists. Choose a new file name.`,
  'no-tables': ({ file }) => `There is no hall in ${file}.`,
  'not-empty': ({ file }) => `${file} already has players. Nothing was copied.`,
  'bad-copy': ({ table }) => `The copy of the table ${table} did not read back the same. Nothing was copied.`,
  'not-postgres': () =>
    'The database must be an address like postgres://user:password@host/name. In a password, write / ? # and @ as %2F %3F %23 and %40. For SQLite, name a folder with --data.',
  'no-sqlite': ({ system, cause }) =>
    `SQLite's driver, libsql, does not load on ${system} (${cause}). Install Parlour again with a Node for x64, or use PostgreSQL with --database.`,
  unerased: ({ done, cause }) =>
    `${done} But the text is still in the database's files, because ${cause}. The next removal will erase it.`,
  'unknown-room': ({ id }) => `There is no room ${JSON.stringify(id)}.`,
  unchanged: ({ cause }) => `Nothing was changed: ${cause}.`,
  'unknown-design': ({ id }) => `There is no design ${JSON.stringify(id)}.`,
  'unknown-player': ({ id }) => `There is no player ${JSON.stringify(id)}.`,
  'port-taken': ({ port }) => `Port ${port} is already in use. Choose another with --port.`,
  'port-denied': ({ port }) => `This user may not listen on port ${port}. Choose another with --port.`,
  'bad-host': ({ host }) => `${host} is not an address of this machine. Choose another with --host.`,
  'cannot-listen': ({ host, port, cause }) => `Cannot listen on ${host}, port ${port}: ${cause}`,
}) as (fact: Fact) => string;

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOTDIR: 'part of that path is a file',

  ENOENT: 'no such folder',
};

const UNWRITABLE: Record<string, Obstacle> = {
  SQLITE_BUSY: 'locked',
  SQLITE_FULL: 'full',
  SQLITE_IOERR: 'failing',
  SQLITE_READONLY: 'read-only',
  ENOSPC: 'full',
  // PostgreSQL's: a lock's timeout, a full disk, a standby, too many connections, and stopping or starting.
  '55P03': 'locked',
  '53100': 'full',
  '25006': 'read-only',
  '53300': 'away',
  '57P01': 'away',
  '57P02': 'away',
  '57P03': 'away',
  UNREACHED: 'away',
};

/** Without SQLite's detail: `SQLITE_IOERR_WRITE` is `SQLITE_IOERR`. */
const codeOf = (error: unknown): string =>
  ((error as NodeJS.ErrnoException).code ?? '').split('_', 2).join('_');

/** Nothing, unless the database is sound but cannot be written for now. */
export const obstacleOf = (error: unknown): Obstacle | undefined => UNWRITABLE[codeOf(error)];

export const isOutOfRoom = (error: unknown): boolean => ['full', 'failing'].includes(obstacleOf(error) ?? '');

export function causeOf(error: unknown): string {
  const obstacle = obstacleOf(error);
  if (obstacle === 'away') return (error as Error).message;
  return obstacle ? OBSTACLES[obstacle] : (CAUSES[codeOf(error)] ?? (error as Error).message);
}
