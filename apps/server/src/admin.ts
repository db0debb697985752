import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { isolated, listOf } from '@parlour/play/words';
import { legible } from './database/database.ts';
import {
  closeDatabase,
  databaseFileIn,
  defaultDataFolder,
  openDatabase,
  openToCopy,
} from './database/open.ts';
import type { Work } from './database/writes.ts';
import { causeOf, fault, obstacleOf } from './faults.ts';
import { findDesign } from './hall/browse.ts';
import { deleteDesign } from './hall/designs.ts';
import { dateOf, isClockBehind, openWeek, settleWeeks, unsettleFuture } from './hall/weeks.ts';
import { deletePlayer } from './players.ts';
import type { Clock } from './store.ts';

export interface AdminOptions {
  data?: string;
  clock?: Clock;
}

/** A mistyped folder must not become a new, empty database. */
function folderOf({ data = defaultDataFolder() }: AdminOptions): string {
  if (existsSync(databaseFileIn(data))) return data;
  throw fault({ code: 'no-database', folder: resolve(data) });
}

/** Writes through a connection of its own, so the server may be running or not. */
function change<Result>(options: AdminOptions, work: Work<Result>): Result {
  const { clock = Date.now } = options;
  const db = openDatabase(folderOf(options));
  try {
    return db.transaction(() => {
      const now = clock();
      settleWeeks(db, now);
      return work(db, now);
    });
  } catch (error) {
    throw obstacleOf(error) ? fault({ code: 'unchanged', cause: causeOf(error) }) : error;
  } finally {
    closeDatabase(db);
  }
}

/** Also takes the title off a pass won with the design, open or closed. Answers with a line for the host. */
export function removeDesign(id: string, options: AdminOptions): string {
  return change(options, (db) => {
    const passes = db.run('UPDATE passes SET title = NULL WHERE design = :id', { id });
    const design = findDesign(db, id);
    if (!design && passes === 0) throw fault({ code: 'unknown-design', id });
    if (!design) return `Removed the title of design ${id} from the passes.`;
    deleteDesign(db, design);
    return `Removed design ${id}, “${isolated(design.title)}” by ${isolated(design.designer)} (player ${design.designerId}).`;
  });
}

export function removePlayer(id: string, options: AdminOptions): string {
  return change(options, (db) => {
    const player = db.row<{ name: string }>('SELECT name FROM players WHERE id = :id', { id });
    if (!player) throw fault({ code: 'unknown-player', id });
    deletePlayer(db, id);
    return `Removed player ${id}, ${isolated(legible(player).name)}, with their designs and judgments.`;
  });
}

/** Writes one consistent copy. It takes its name only when whole, and never replaces a file. */
export function backUp(file: string, options: AdminOptions): string {
  const target = resolve(file);
  if (existsSync(target)) throw fault({ code: 'file-exists', file: target });
  const partial = `${target}.${process.pid}.partial`;
  const db = openToCopy(folderOf(options));
  try {
    const descriptor = openSync(partial, 'wx', 0o600);
    db.run('VACUUM INTO :partial', { partial });
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw fault({ code: 'cannot-write', file: target, cause: causeOf(error) });
  } finally {
    db.close();
  }
  return `Backed up to ${target}`;
}

/** Undoes the settlements dated in the future. It makes a copy first, in case it is this clock that is wrong. */
export function unsettle(options: AdminOptions): string {
  return change(options, (db, now) => {
    if (!isClockBehind(db, now))
      return `No settlement is dated after today, ${dateOf(now)}. Nothing was undone.`;
    const copy = resolve(folderOf(options), `before-unsettle-${now}.db`);
    backUp(copy, options);
    const names = unsettleFuture(db, now).map(({ designer }) => isolated(designer));
    const whose = names.length > 0 ? `: ${listOf(names)}` : '';
    return [
      `Reopened the week of ${dateOf(openWeek(db) ?? now)}, and took back ${names.length} ${names.length === 1 ? 'pass' : 'passes'}${whose}.`,
      `The hall as it was is in ${copy}`,
    ].join('\n');
  });
}
