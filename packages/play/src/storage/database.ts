// One player's records in IndexedDB. Only the shelf calls this.
import { openDB, unwrap, type IDBPDatabase } from 'idb';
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

/** Keys that are looked for together. */
const RUN = 50;

interface Records {
  get(key: string): Promise<Row | undefined>;
  getAllKeys(range: IDBKeyRange, most: number): Promise<string[]>;
}

/** The rows that there are at these keys. Each request is dear, and one shows that a whole run of an import's keys are new. */
export async function rowsAt(records: Records, keys: readonly string[]): Promise<Map<string, Row>> {
  const sorted = keys.toSorted();
  const runs = Array.from({ length: Math.ceil(keys.length / RUN) }, async (_, at) => {
    const run = sorted.slice(at * RUN, (at + 1) * RUN);
    const isNew =
      run.length === RUN &&
      (await records.getAllKeys(IDBKeyRange.bound(run[0], run[RUN - 1]), 1)).length === 0;
    return isNew ? [] : Promise.all(run.map((key) => records.get(key)));
  });
  return new Map((await Promise.all(runs)).flat().flatMap((row) => (row ? [[row.key, row]] : [])));
}

/** Joins each row to the one that is stored, so that no tab overwrites what it has not seen. Gives the results. */
export async function storeRows(
  db: Database,
  rows: Row[],
  durability: IDBTransactionDurability,
): Promise<Row[]> {
  const transaction = db.transaction(['records', 'notes'], 'readwrite', { durability });
  const records = transaction.objectStore('records');
  const storing = rowsAt(
    records,
    rows.map(({ key }) => key),
  ).then((found) => {
    // Unwrapped, since only the transaction's end is waited for.
    const bare = unwrap(records);
    if (rows.some(({ hot }) => !hot)) unwrap(transaction).objectStore('notes').put('yes', 'hasCold');
    return rows.map((row) => {
      const { versions = [], unsent } = found.get(row.key) ?? {};
      const joined = {
        ...row,
        versions: mergeVersions(row.versions, versions),
        unsent: row.unsent ?? unsent,
      };
      bare.put(joined);
      return joined;
    });
  });
  return (await Promise.all([storing, transaction.done]))[0];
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
