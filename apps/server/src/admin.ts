// The operator's commands. Each has a connection of its own, so the server may be running or not.
import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isInputError } from '@parlour/play';
import { isolated } from '@parlour/play/words';
import { copyRows } from './database/copy.ts';
import { asId, legible, type Engine } from './database/database.ts';
import { createPrivately, databaseFileIn, defaultDataFolder } from './database/files.ts';
import { MIGRATIONS } from './database/migrations.ts';
import { connectTo, nameOf, openDatabase, versionOf, type Whereabouts } from './database/open.ts';
import { addLink } from './devices/links.ts';
import { causeOf, fault, obstacleOf } from './faults.ts';
import { findDesign } from './hall/browse.ts';
import { deleteDesign } from './hall/designs.ts';
import { settleWeeks } from './hall/weeks.ts';
import { LISTS, type Listing } from './lists.ts';
import { nudgePeers } from './peers.ts';
import { deletePlayer } from './players.ts';
import { closeRoom, findRoom, findRoomById } from './rooms/rooms.ts';
import { storeOf, type Clock, type Work } from './store.ts';

export interface AdminOptions extends Whereabouts {
  clock?: Clock;
}

async function using<Result>(
  opening: Promise<Engine>,
  work: (engine: Engine) => Promise<Result>,
): Promise<Result> {
  const engine = await opening;
  try {
    return await work(engine);
  } catch (error) {
    throw obstacleOf(error) ? fault({ code: 'unchanged', cause: causeOf(error) }) : error;
  } finally {
    await engine.close();
  }
}

/** A mistyped folder or address must not become a new, empty database. */
async function checkExists(where: Whereabouts): Promise<void> {
  const { data = defaultDataFolder(), database } = where;
  if (!database && !existsSync(databaseFileIn(data)))
    throw fault({ code: 'no-database', folder: resolve(data) });
  if (database && !(await using(connectTo(where), ({ db, kind }) => versionOf(db, kind))))
    throw fault({ code: 'no-tables', file: nameOf(where) });
}

const openExisting = (where: Whereabouts): Promise<Engine> =>
  checkExists(where).then(() => openDatabase(where));

export const list = (what: keyof typeof LISTS, options: AdminOptions): Promise<Listing> =>
  using(openExisting(options), async ({ db }) => (await LISTS[what](db)) as Listing);

/** `work` deletes, and answers with what to tell the operator. */
const remove = (options: AdminOptions, work: Work<string>): Promise<string> =>
  using(openExisting(options), async (engine) => {
    const done = await storeOf(engine, options.clock ?? Date.now).write(work);
    try {
      await nudgePeers(engine);
      await engine.erase(true);
    } catch (error) {
      throw fault({ code: 'unerased', done, cause: causeOf(error) });
    }
    return done;
  });

/** Also takes the title off a pass won with the design, open or closed. */
export const removeDesign = (id: string, options: AdminOptions): Promise<string> =>
  remove(options, async (db, now) => {
    await settleWeeks(db, now);
    const passes = await db
      .updateTable('passes')
      .set({ title: null })
      .where('design', '=', asId(id))
      .returning('design')
      .execute();
    const design = await findDesign(db, id);
    if (!design && passes.length === 0) throw fault({ code: 'unknown-design', id });
    if (!design) return `Removed the title of design ${id} from the passes.`;
    await deleteDesign(db, design);
    return `Removed design ${id}, “${isolated(design.title)}” by ${isolated(design.designer)} (player ${design.designerId}).`;
  });

export const removePlayer = (id: string, options: AdminOptions): Promise<string> =>
  remove(options, async (db, now) => {
    const player = await db
      .selectFrom('players')
      .select('name')
      .where('id', '=', asId(id))
      .executeTakeFirst();
    if (!player) throw fault({ code: 'unknown-player', id });
    const handed = await deletePlayer(db, now, id);
    return [
      `Removed player ${id}, ${isolated(legible(player).name)}, with their designs and judgments.`,
      ...handed.map(
        (heir) => `Room ${heir.room} is now hosted by ${isolated(heir.name)} (player ${heir.id}).`,
      ),
    ].join('\n');
  });

/** By its code or its id. */
export const removeRoom = (id: string, options: AdminOptions): Promise<string> =>
  remove(options, async (db) => {
    const room = (await findRoom(db, id)) ?? (await findRoomById(db, id));
    if (!room) throw fault({ code: 'unknown-room', id });
    await closeRoom(db, room);
    return `Removed room ${room.id}, “${isolated(legible(room).name)}”, with its races and results.`;
  });

/** A link to the host of a room, for one whose browser no longer knows them. Whoever has the database has the right. */
export const rejoin = (id: string, options: AdminOptions): Promise<string> =>
  using(openExisting(options), (engine) =>
    storeOf(engine, options.clock ?? Date.now).write(async (db, now) => {
      const room = (await findRoom(db, id)) ?? (await findRoomById(db, id));
      if (!room) throw fault({ code: 'unknown-room', id });
      const host = await db
        .selectFrom('devices')
        .innerJoin('players', 'players.id', 'player')
        .select(['devices.id', 'name'])
        .where('player', '=', room.hostId)
        .executeTakeFirstOrThrow();
      const { code, seconds } = await addLink(db, now, host.id);
      return [
        `Open the page /link on this server, and enter ${code}.`,
        `It works once, for ${seconds / 60} minutes. Whoever uses it is ${isolated(legible(host).name)}, the host of “${isolated(legible(room).name)}”.`,
      ].join('\n');
    }),
  );

async function inScratchFolder<Result>(
  prefix: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(prefix);
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Puts one moment of either kind of database into `folder`, as a SQLite file that only its owner can read. */
async function snapshotInto(folder: string, where: Whereabouts): Promise<void> {
  const { snapshot } = await import('./database/sqlite.ts');
  const copy = databaseFileIn(folder);
  createPrivately(copy);
  if (!where.database) return snapshot(nameOf(where), copy);
  await using(connectTo(where), async (source) => {
    const [version, known] = [await versionOf(source.db, source.kind), MIGRATIONS.length];
    if (version !== known) throw fault({ code: 'other-version', file: nameOf(where), version, known });
    await using(openDatabase({ data: folder }), async (target) => {
      await copyRows(source, target, copy);
      await target.erase(false);
    });
  });
}

/** The copy takes its name only when whole, and never replaces a file. */
export async function backUp(file: string, options: AdminOptions): Promise<string> {
  const target = resolve(file);
  if (existsSync(target)) throw fault({ code: 'file-exists', file: target });
  await checkExists(options);
  try {
    await inScratchFolder(`${target}.partial-`, async (folder) => {
      await snapshotInto(folder, options);
      const descriptor = openSync(databaseFileIn(folder), 'r+');
      fsyncSync(descriptor);
      closeSync(descriptor);
      renameSync(databaseFileIn(folder), target);
    });
  } catch (error) {
    throw isInputError(error) ? error : fault({ code: 'cannot-write', file: target, cause: causeOf(error) });
  }
  return `Backed up to ${target}`;
}

/** It works from a snapshot, so the folder is left as it is, whatever its version. */
export async function copyToPostgres({
  data,
  database,
}: Whereabouts & { database: string }): Promise<string> {
  const [from, to] = [nameOf({ data }), nameOf({ database })];
  await checkExists({ data });
  const rows = await inScratchFolder(join(tmpdir(), 'parlour-copy-'), async (folder) => {
    await snapshotInto(folder, { data }).catch((error: unknown) => {
      throw isInputError(error) ? error : fault({ code: 'cannot-open', file: from, cause: causeOf(error) });
    });
    return using(openDatabase({ data: folder }), (source) =>
      using(openDatabase({ database }), (target) => copyRows(source, target, to)),
    );
  });
  return `Copied ${rows} rows from ${from} to ${to}, and read every one back the same.`;
}
