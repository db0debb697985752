import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, isolated, listOf, plural } from '@parlour/play';
import { findDesign } from './contest/browse.ts';
import { deleteDesign } from './contest/designs.ts';
import type { Clock } from './contest/hall.ts';
import { deletePlayer } from './contest/players.ts';
import { dateOf, isClockBehind, openWeek, settleWeeks, unsettleFuture } from './contest/weeks.ts';
import type { Work } from './contest/writes.ts';
import { causeOf, isUnwritable } from './database/faults.ts';
import { defaultDataFolder } from './database/folder.ts';
import { closeDatabase, databaseFileIn, openDatabase, openToCopy } from './database/open.ts';

export interface AdminOptions {
  data?: string;
  clock?: Clock;
}

/** A mistyped folder must not become a new, empty hall. */
function folderOf({ data = defaultDataFolder() }: AdminOptions): string {
  if (existsSync(databaseFileIn(data))) return data;
  throw new InputError(`There is no hall in ${resolve(data)}. Name its folder with --data.`);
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
    throw isUnwritable(error) ? new InputError(`Nothing was changed: ${causeOf(error)}.`) : error;
  } finally {
    closeDatabase(db);
  }
}

/** Also takes the title off a pass won with the design, open or closed. Answers with a line for the host. */
export function removeDesign(id: string, options: AdminOptions): string {
  return change(options, (db) => {
    const passes = db.run('UPDATE passes SET title = NULL WHERE design = :id', { id });
    const design = findDesign(db, id);
    if (!design && passes === 0) throw new InputError(`There is no design ${JSON.stringify(id)}.`);
    if (!design) return `Removed the title of design ${id} from the passes.`;
    deleteDesign(db, design);
    return `Removed design ${id}, “${isolated(design.title)}” by ${isolated(design.designer)} (player ${design.designerId}).`;
  });
}

export function removePlayer(id: string, options: AdminOptions): string {
  const { name } = change(options, (db) => deletePlayer(db, id));
  return `Removed player ${id}, ${isolated(name)}, with their designs and judgments.`;
}

/** Writes one consistent copy. It takes its name only when whole, and never replaces a file. */
export function backUp(file: string, options: AdminOptions): string {
  const target = resolve(file);
  if (existsSync(target)) throw new InputError(`${target} already exists. Choose a new file name.`);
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
    throw new InputError(`Cannot write ${target}: ${causeOf(error)}.`);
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
      `Reopened the week of ${dateOf(openWeek(db) ?? now)}, and took back ${plural(names.length, 'pass', 'passes')}${whose}.`,
      `The hall as it was is in ${copy}`,
    ].join('\n');
  });
}
