// Each player's records, as versions that the server joins but never reads. Every change has the next number,
// and a device asks for those after the last that it has.
import { randomBytes } from 'node:crypto';
import { mergeVersions, type Entry, type Version } from '@parlour/play/versions';
import { refusal } from '@parlour/protocol';
import { MOST_RECORDS, type SyncBody, type Synced } from '@parlour/protocol/schemas/devices';
import type { Database } from '../database/database.ts';

/** Five times what a hundred years of five dailies a day come to. */
export const MAX_PLAYER_BYTES = 2_000_000_000;
export const MAX_RECORD_BYTES = 4_000_000;
/** Joining compares every two versions, writer by writer. */
const MAX_VERSIONS = 100;
const MAX_WRITERS = 5000;
const PAGE_BYTES = 1_000_000;

/** A player's mark and size, and the last change that each run of the server wrote, latest first. */
interface Ledger {
  mark: string;
  bytes: number;
  runs: { run: string; change: number }[];
}

/** One process's writes, with the last change that it made for each player. */
export interface Run {
  id: string;
  written: Map<string, number>;
}

export const newRun = (): Run => ({ id: randomBytes(8).toString('hex'), written: new Map() });

/** Keeps the map small. */
const PLAYERS_A_RUN = 100_000;

/** A process can outlive a restore, or a switch to a standby. Finding a change of its own gone, it starts a new run. */
function runFor(run: Run, player: string, ledger: Ledger): Run {
  const stored = ledger.runs.find((each) => each.run === run.id)?.change ?? 0;
  if ((run.written.get(player) ?? 0) > stored || run.written.size >= PLAYERS_A_RUN)
    Object.assign(run, newRun());
  return { ...run };
}

async function ledgerOf(db: Database, player: string): Promise<Ledger> {
  const rows = await db
    .selectFrom('players')
    .leftJoin('runs', 'runs.player', 'players.id')
    .select(['mark', 'bytes', 'run', 'change'])
    .where('players.id', '=', player)
    .orderBy('change', 'desc')
    .execute();
  if (rows.length === 0) throw refusal({ code: 'unknown-token' });
  return { ...rows[0], runs: rows.map(({ run, change }) => ({ run: run ?? '', change: change ?? 0 })) };
}

/**
 * The change that a cursor has read up to. It also names the latest change that there then was, and the run that
 * wrote it. A restored database goes on in a new run, so it never passes for the one that the device knew, however
 * many changes it has had since.
 */
function readCursor(ledger: Ledger, cursor: string): number {
  if (cursor === '') return 0;
  const [, mark, run, latest, after] = /^(\w+)\.(\w+)\.(\d{1,15})\.(\d{1,15})$/.exec(cursor) ?? [];
  const known = ledger.runs.find((each) => each.run === run);
  if (known && mark === ledger.mark && Number(after) <= Number(latest) && Number(latest) <= known.change)
    return Number(after);
  throw refusal({ code: 'lost-cursor' });
}

const isTangled = (versions: readonly Version[]): boolean =>
  versions.length > MAX_VERSIONS ||
  versions.reduce((sum, { seen }) => sum + Object.keys(seen).length, 0) > MAX_WRITERS;

/** Moves the ledger on. Answers with the keys of which the device already has all that there is. */
async function push(
  db: Database,
  ownRun: Run,
  player: string,
  ledger: Ledger,
  entries: readonly Entry[],
): Promise<Set<string>> {
  const level = new Set<string>();
  let [{ change }] = ledger.runs;
  let growth = 0;
  for (const { key, versions } of entries) {
    if (isTangled(versions)) throw refusal({ code: 'large-record', key });
    const stored = await db
      .selectFrom('records')
      .select(['bytes', 'versions'])
      .where('player', '=', player)
      .where('key', '=', key)
      .executeTakeFirst();
    const held = JSON.parse(stored?.versions ?? '[]') as Version[];
    if (mergeVersions(versions, held) === versions) level.add(key);
    const joined = mergeVersions(held, versions);
    if (joined === held) continue;
    const text = JSON.stringify(joined);
    const bytes = Buffer.byteLength(key + text);
    if (bytes > MAX_RECORD_BYTES || isTangled(joined)) throw refusal({ code: 'large-record', key });
    growth += bytes - (stored?.bytes ?? 0);
    const record = { change: ++change, bytes, versions: text };
    if (stored)
      await db
        .updateTable('records')
        .set(record)
        .where('player', '=', player)
        .where('key', '=', key)
        .execute();
    else
      await db
        .insertInto('records')
        .values({ player, key, ...record })
        .execute();
  }
  if (change === ledger.runs[0].change) return level;
  const bytes = ledger.bytes + growth;
  if (growth > 0 && bytes > MAX_PLAYER_BYTES)
    throw refusal({ code: 'player-full', gigabytes: MAX_PLAYER_BYTES / 1e9 });
  const { id: run, written } = runFor(ownRun, player, ledger);
  written.set(player, change);
  await db.updateTable('players').set({ bytes }).where('id', '=', player).execute();
  await db
    .insertInto('runs')
    .values({ player, run, change })
    .onConflict((clash) => clash.columns(['player', 'run']).doUpdateSet({ change }))
    .execute();
  ledger.runs.unshift({ run, change });
  return level;
}

/** A record that changes meanwhile moves past `latest`, and so comes in a later page. */
async function pull(
  db: Database,
  player: string,
  after: number,
  latest: number,
  level: Set<string>,
): Promise<{ records: Entry[]; upTo: number }> {
  if (after === latest) return { records: [], upTo: latest };
  const between = (first: number, last: number) =>
    db
      .selectFrom('records')
      .where('player', '=', player)
      .where('change', '>=', first)
      .where('change', '<=', last)
      .orderBy('change');
  const changes = await between(after + 1, latest)
    .select(['key', 'change', 'bytes'])
    .limit(MOST_RECORDS)
    .execute();
  let [size, upTo] = [0, changes.length > 0 ? after : latest];
  for (const { key, change, bytes } of changes) {
    if (size >= PAGE_BYTES) break;
    upTo = change;
    if (!level.has(key)) size += bytes;
  }
  const page =
    size > 0
      ? await between(after + 1, upTo)
          .select(['key', 'versions'])
          .execute()
      : [];
  const records = page
    .filter(({ key }) => !level.has(key))
    .map(({ key, versions }) => ({ key, versions: JSON.parse(versions) as Version[] }));
  return { records, upTo };
}

/** Joins what a device sends, all or none, and answers with a page of what it lacks. */
export async function exchange(
  db: Database,
  run: Run,
  player: string,
  sent: SyncBody,
): Promise<Omit<Synced, 'name'>> {
  const ledger = await ledgerOf(db, player);
  const after = readCursor(ledger, sent.cursor);
  const level = await push(db, run, player, ledger, sent.records);
  const [head] = ledger.runs;
  const { records, upTo } = await pull(db, player, after, head.change, level);
  const cursor = head.change > 0 ? [ledger.mark, head.run, head.change, upTo].join('.') : '';
  return { cursor, records, more: upTo < head.change };
}
