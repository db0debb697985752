// Each player's records, as versions that the server joins but never reads. Every change has the next number,
// and a device asks for those after the last that it has.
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

interface Head {
  /** The run of the server that wrote the player's latest change. */
  run: string;
  change: number;
}

const headOf = (db: Database, player: string): Head =>
  db.row<Head>('SELECT run, change FROM runs WHERE player = :player ORDER BY change DESC LIMIT 1', {
    player,
  }) ?? { run: '', change: 0 };

const markOf = (db: Database, player: string): string | undefined =>
  db.row<{ mark: string }>('SELECT mark FROM players WHERE id = :player', { player })?.mark;

/**
 * The change that a cursor has read up to. It also names the latest change that there then was, and the run that
 * wrote it. A restored database goes on in a new run, so it never passes for the one that the device knew, however
 * many changes it has had since.
 */
function readCursor(db: Database, player: string, cursor: string): number {
  if (cursor === '') return 0;
  const [, mark, run = '', latest, after] = /^(\w+)\.(\w+)\.(\d{1,15})\.(\d{1,15})$/.exec(cursor) ?? [];
  const known = db.row<Head>('SELECT change FROM runs WHERE player = :player AND run = :run', {
    player,
    run,
  });
  if (
    known &&
    mark === markOf(db, player) &&
    Number(after) <= Number(latest) &&
    Number(latest) <= known.change
  )
    return Number(after);
  throw refusal({ code: 'lost-cursor' });
}

const isTangled = (versions: readonly Version[]): boolean =>
  versions.length > MAX_VERSIONS ||
  versions.reduce((sum, { seen }) => sum + Object.keys(seen).length, 0) > MAX_WRITERS;

const storedAt = (db: Database, player: string, key: string): { bytes: number; versions: string } =>
  db.row('SELECT bytes, versions FROM records WHERE player = :player AND key = :key', { player, key }) ?? {
    bytes: 0,
    versions: '[]',
  };

/** Answers with the keys of which the device already has all that there is. */
function push(db: Database, run: string, player: string, entries: readonly Entry[]): Set<string> {
  const level = new Set<string>();
  const head = headOf(db, player);
  let { change } = head;
  let growth = 0;
  for (const { key, versions } of entries) {
    if (isTangled(versions)) throw refusal({ code: 'large-record', key });
    const stored = storedAt(db, player, key);
    const held = JSON.parse(stored.versions) as Version[];
    if (mergeVersions(versions, held) === versions) level.add(key);
    const joined = mergeVersions(held, versions);
    if (joined === held) continue;
    const text = JSON.stringify(joined);
    const bytes = Buffer.byteLength(key + text);
    if (bytes > MAX_RECORD_BYTES || isTangled(joined)) throw refusal({ code: 'large-record', key });
    growth += bytes - stored.bytes;
    db.run('INSERT OR REPLACE INTO records VALUES (:player, :key, :change, :bytes, :text)', {
      player,
      key,
      change: ++change,
      bytes,
      text,
    });
  }
  if (change === head.change) return level;
  const fits = db.run(
    `UPDATE players SET bytes = bytes + :growth
     WHERE id = :player AND (:growth <= 0 OR bytes + :growth <= ${MAX_PLAYER_BYTES})`,
    { player, growth },
  );
  if (!fits) throw refusal({ code: 'player-full', gigabytes: MAX_PLAYER_BYTES / 1e9 });
  db.run('INSERT OR REPLACE INTO runs VALUES (:player, :run, :change)', { player, run, change });
  return level;
}

/** Joins what a device sends, all or none, and answers with a page of what it lacks. */
export function exchange(db: Database, run: string, player: string, sent: SyncBody): Omit<Synced, 'name'> {
  let after = readCursor(db, player, sent.cursor);
  const level = push(db, run, player, sent.records);
  const head = headOf(db, player);
  const changes = db.rows<{ key: string; change: number }>(
    `SELECT key, change FROM records WHERE player = :player AND change > :after AND change <= :latest
     ORDER BY change LIMIT ${MOST_RECORDS}`,
    { player, after, latest: head.change },
  );
  const records: Entry[] = [];
  let size = 0;
  for (const { key, change } of changes) {
    if (size >= PAGE_BYTES) break;
    after = change;
    if (level.has(key)) continue;
    const { bytes, versions } = storedAt(db, player, key);
    size += bytes;
    records.push({ key, versions: JSON.parse(versions) as Version[] });
  }
  const cursor = head.change > 0 ? [markOf(db, player), head.run, head.change, after].join('.') : '';
  return { cursor, records, more: after < head.change };
}
