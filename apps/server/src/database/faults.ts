const LOCKED = 'another program holds the database';
const FULL = 'the disk is full';

const CAUSES: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the file system is read-only',
  ENOTDIR: 'part of that path is a file',
  ENOSPC: FULL,
  ENOENT: 'no such folder',
  SQLITE_BUSY: LOCKED,
  SQLITE_FULL: FULL,
  SQLITE_IOERR: 'the disk is full or failing',
  SQLITE_READONLY: 'the database is open for reading only',
};

/** Without SQLite's detail: `SQLITE_IOERR_WRITE` is `SQLITE_IOERR`. */
const codeOf = (error: unknown): string =>
  ((error as NodeJS.ErrnoException).code ?? '').split('_', 2).join('_');

export const causeOf = (error: unknown): string => CAUSES[codeOf(error)] ?? (error as Error).message;

export const isLocked = (error: unknown): boolean => codeOf(error) === 'SQLITE_BUSY';

export const isOutOfRoom = (error: unknown): boolean =>
  ['SQLITE_FULL', 'SQLITE_IOERR'].includes(codeOf(error));

/** The database is sound, but cannot be written for now. */
export const isUnwritable = (error: unknown): boolean =>
  isLocked(error) || isOutOfRoom(error) || codeOf(error) === 'SQLITE_READONLY';
