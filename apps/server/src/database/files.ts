// Where a SQLite database lives, and who may read it there.
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { causeOf, fault } from '../faults.ts';

/** Where this system keeps a user's application data. */
export function defaultDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData', 'Local'), 'parlour');
  if (platform === 'darwin') return join(home, 'Library', 'Application Support', 'parlour');
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'parlour');
}

export const databaseFileIn = (folder: string): string => join(resolve(folder), 'hall.db');

const PRIVATE = 0o600;
/** With the copies that `unsettle` used to leave. */
const OWN_FILES = /^(hall\.db(-wal|-shm|-turn)?|before-unsettle-\d+\.db)$/;

const unlessThere = (error: unknown): void => {
  if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
};

// Node's own recursive mkdir never returns on file systems such as /proc.
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder, { mode: 0o700 });
  } catch (error) {
    unlessThere(error);
  }
}

export const createPrivately = (file: string): void => writeFileSync(file, '', { flag: 'wx', mode: PRIVATE });

/** Makes the file if need be, and closes it and its like to other users. SQLite gives its logs the same mode. */
export function prepareFile(file: string, warn: (message: string) => void): void {
  const folder = dirname(file);
  try {
    makeFolder(folder);
    if (!statSync(folder).isDirectory()) throw new Error('it is a file');
    for (const path of [folder, file].filter(existsSync)) accessSync(path, constants.W_OK);
    try {
      createPrivately(file);
    } catch (error) {
      unlessThere(error);
    }
  } catch (error) {
    throw fault({ code: 'bad-folder', folder, cause: causeOf(error) });
  }
  for (const name of readdirSync(folder).filter((each) => OWN_FILES.test(each))) {
    try {
      chmodSync(join(folder, name), PRIVATE);
    } catch (error) {
      if (existsSync(join(folder, name))) warn(`${name} could not be made private: ${causeOf(error)}.`);
    }
  }
}
