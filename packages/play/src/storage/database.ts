// One player's records in IndexedDB. Only the shelf calls this.
import { openDB, type IDBPDatabase } from 'idb';
import { mergeVersions, type Entry } from './versions.ts';

/** IndexedDB leaves a row out of an index where the field is missing, and cannot index `true`. */
export interface Row extends Entry {
  /** It is loaded whenever a page opens. */
  hot?: 1;
  /** The server has yet to take this state of it. */
  unsent?: 1;
}

export type Database = IDBPDatabase<{
  records: { key: string; value: Row; indexes: { hot: 1; unsent: 1 } };
  /** `device` names this copy in versions. `hasCold` is there once any row is not hot. */
  notes: { key: 'device' | 'hasCold'; value: string };
}>;

export async function openDatabase(name: string, device: string, onClosed: () => void): Promise<Database> {
  const db: Database = await openDB(name, 1, {
    upgrade(created) {
      const records = created.createObjectStore('records', { keyPath: 'key' });
      records.createIndex('hot', 'hot');
      records.createIndex('unsent', 'unsent');
      void created.createObjectStore('notes').put(device, 'device');
    },
    // Another tab is removing this player.
    blocking() {
      db.close();
      onClosed();
    },
  });
  return db;
}

/** Joins each row to the one that is stored, so that no tab overwrites what it has not seen. Gives the results. */
export async function storeRows(
  db: Database,
  rows: Row[],
  durability: IDBTransactionDurability,
): Promise<Row[]> {
  const transaction = db.transaction(['records', 'notes'], 'readwrite', { durability });
  const records = transaction.objectStore('records');
  const stored = rows.map(async (row) => {
    const { versions = [], unsent } = (await records.get(row.key)) ?? {};
    const joined = { ...row, versions: mergeVersions(row.versions, versions), unsent: row.unsent ?? unsent };
    await records.put(joined);
    return joined;
  });
  const marking = rows.some(({ hot }) => !hot) && transaction.objectStore('notes').put('yes', 'hasCold');
  return (await Promise.all([Promise.all(stored), marking, transaction.done]))[0];
}

/** A row that has changed since it was sent stays unsent. */
export async function markSent(db: Database, sent: readonly Entry[]): Promise<void> {
  const { store, done } = db.transaction('records', 'readwrite');
  const marks = sent.map(async ({ key, versions }) => {
    const row = await store.get(key);
    if (row && mergeVersions(versions, row.versions) === versions)
      await store.put({ ...row, unsent: undefined });
  });
  await Promise.all([...marks, done]);
}

/** For a server that has none of them. */
export async function markAllUnsent(db: Database): Promise<void> {
  const { store, done } = db.transaction('records', 'readwrite');
  const rows = (await store.getAll()).filter(({ unsent }) => !unsent);
  await Promise.all([...rows.map((row) => store.put({ ...row, unsent: 1 })), done]);
}
