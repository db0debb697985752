// One sync: everything unsent goes to the server, and everything new comes from it.
import { recordAt } from '@parlour/play/backup';
import { markAllUnsent, markSent, rowsAt, rowsThatAre, type Database } from '@parlour/play/database';
import { save, shelfDatabase, takeIn } from '@parlour/play/shelf';
import type { RecordSource } from '@parlour/play/storage';
import type { Entry } from '@parlour/play/versions';
import { asCallError, CallError } from '@parlour/protocol';
import { deviceApi } from '@parlour/protocol/client';
import { playerRecord, syncRecord, type Syncing } from '@parlour/protocol/records';
import { MOST_RECORDS, type Synced } from '@parlour/protocol/schemas/devices';

/** Well under the megabyte that nginx allows a request. */
const BATCH_CHARACTERS = 400_000;
const UNKNOWN_KEPT = 50;

/** How far the present player has synced. Nothing, unless they chose to. */
export const linkOf = (player = playerRecord.read(), link = syncRecord.read()): Syncing | undefined =>
  link && link.token === player?.token ? link : undefined;

/** Only what is known to be the player's own passes, in either direction. */
export function travels(sources: readonly RecordSource[], key: string): boolean {
  const record = recordAt(sources, key);
  return record !== undefined && !record.spec.stays;
}

/** Takes the next few of `keys`. A large record goes alone. */
async function nextBatch(db: Database, keys: string[]): Promise<Entry[]> {
  const rows = await rowsAt(db, keys.slice(-MOST_RECORDS));
  const batch: Entry[] = [];
  for (let size = 0; keys.length > 0 && batch.length < MOST_RECORDS; keys.pop()) {
    const { key, versions } = rows.get(keys[keys.length - 1]) as Entry;
    size += JSON.stringify(versions).length;
    if (size > BATCH_CHARACTERS && batch.length > 0) break;
    batch.push({ key, versions });
  }
  return batch;
}

/** The link as it is now, unless another tab has moved it on or the player has changed. */
function stillAt({ token, cursor }: Syncing): Syncing | undefined {
  const link = linkOf();
  return link?.token === token && link.cursor === cursor ? link : undefined;
}

/** Resolves to false if it gave way to another tab or player. Rejects with why something is still to sync. */
export async function exchange(sources: readonly RecordSource[]): Promise<boolean> {
  const db = shelfDatabase();
  let link = linkOf();
  if (!link) return false;
  if (!db) throw new CallError({ code: 'unstored' });
  // What an older Parlour passed over is behind the cursor.
  if (link.unknown?.some((key) => travels(sources, key)))
    syncRecord.write((link = { token: link.token, cursor: '', at: link.at }));
  const isSaved = await save();
  // With no cursor, the server is not known to have anything.
  if (!link.cursor) await markAllUnsent(db);
  const keys = (await rowsThatAre(db, 'unsent')).map(({ key }) => key).filter((key) => travels(sources, key));

  let refused = isSaved ? undefined : new CallError({ code: 'unstored' });
  for (let more = true; more || keys.length > 0;) {
    const records = await nextBatch(db, keys);
    const reply: Synced | CallError = await deviceApi
      .sync(link.token, { cursor: link.cursor, records })
      .catch(asCallError);
    const current = stillAt(link);
    if (!current) return false;

    if (reply instanceof CallError) {
      const { code, key } = reply.fact;
      if (code === 'lost-cursor' && link.cursor) {
        syncRecord.write({ ...current, cursor: '' });
        return exchange(sources);
      }
      if (!reply.isFinal || records.length === 0) throw reply;
      // What is refused stays unsent, and holds up nothing else.
      refused = reply;
      const others = records.map((record) => record.key).filter((each) => each !== key);
      if (others.length < records.length) keys.push(...others);
      else if (code === 'player-full') keys.length = 0;
      continue;
    }

    const known = reply.records.filter(({ key }) => travels(sources, key));
    if (!(await takeIn(known, 'server'))) throw new CallError({ code: 'unstored' });
    if (!stillAt(link)) return false;
    const passed = reply.records.flatMap((record) => (known.includes(record) ? [] : record.key));
    const unknown: string[] = [...new Set([...(current.unknown ?? []), ...passed])].slice(-UNKNOWN_KEPT);
    // The cursor first, as it is what shows that a restored server has lost what is marked as sent.
    link = { ...current, cursor: reply.cursor, unknown };
    if (link.cursor !== current.cursor) syncRecord.write(link);
    await markSent(db, records);
    more = reply.more;
  }
  if (refused) throw refused;
  syncRecord.update((held) => held && { ...held, at: Date.now() });
  return true;
}
