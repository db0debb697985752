// One player's records in IndexedDB. Only the shelf calls this.
import { openDB, type IDBPDatabase } from 'idb';
import { binOf } from './keys.ts';
import { mergeVersions, type Entry } from './versions.ts';

export interface Row extends Entry {
  /** It is loaded whenever a page opens. */
  hot?: 1;
  /** The server has yet to take this state of it. */
  unsent?: 1;
}

/**
 * What IndexedDB holds: the rows of one `binOf`, as a request costs far more than its bytes. It has each flag that any
 * of them has. IndexedDB leaves it out of an index where the field is missing, and cannot index `true`.
 */
interface Bin extends Omit<Row, 'versions'> {
  rows: Row[];
}

export type Database = IDBPDatabase<{
  records: { key: string; value: Bin; indexes: { hot: 1; unsent: 1 } };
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

const binWith = (key: string, rows: Row[]): Bin => ({
  key,
  rows,
  hot: rows.find(({ hot }) => hot)?.hot,
  unsent: rows.find(({ unsent }) => unsent)?.unsent,
});

function byBin<Item extends { key: string }>(items: readonly Item[]): [bin: string, items: Item[]][] {
  const bins = new Map<string, Item[]>();
  for (const item of items) {
    const bin = binOf(item.key);
    if (!bins.get(bin)?.push(item)) bins.set(bin, [item]);
  }
  return [...bins];
}

const byKey = (rows: Row[] = []): Map<string, Row> => new Map(rows.map((row) => [row.key, row]));

/** The rows at these keys, among their neighbours. */
export async function rowsAt(db: Database, keys: readonly string[]): Promise<Map<string, Row>> {
  const { store } = db.transaction('records');
  const bins = await Promise.all([...new Set(keys.map(binOf))].map((bin) => store.get(bin)));
  return byKey(bins.flatMap((bin) => bin?.rows ?? []));
}

export const allRows = async (db: Database): Promise<Row[]> =>
  (await db.getAll('records')).flatMap(({ rows }) => rows);

export const rowsThatAre = async (db: Database, flag: 'hot' | 'unsent'): Promise<Row[]> =>
  (await db.getAllFromIndex('records', flag)).flatMap(({ rows }) => rows.filter((row) => row[flag]));

/** Joins each row to the one that is stored, so that no tab overwrites what it has not seen. Gives the results. */
export async function storeRows(
  db: Database,
  rows: Row[],
  durability: IDBTransactionDurability,
): Promise<Row[]> {
  const transaction = db.transaction(['records', 'notes'], 'readwrite', { durability });
  const records = transaction.objectStore('records');
  const stored = byBin(rows).map(async ([bin, some]) => {
    const held = byKey((await records.get(bin))?.rows);
    const joined = some.map((row) => {
      const { versions = [], unsent } = held.get(row.key) ?? {};
      return { ...row, versions: mergeVersions(row.versions, versions), unsent: row.unsent ?? unsent };
    });
    for (const row of joined) held.set(row.key, row);
    await records.put(binWith(bin, [...held.values()]));
    return joined;
  });
  const marking = rows.some(({ hot }) => !hot) && transaction.objectStore('notes').put('yes', 'hasCold');
  return (await Promise.all([Promise.all(stored), marking, transaction.done]))[0].flat();
}

/** A row that has changed since it was sent stays unsent. */
export async function markSent(db: Database, sent: readonly Entry[]): Promise<void> {
  const { store, done } = db.transaction('records', 'readwrite');
  const marks = byBin(sent).map(async ([bin, some]) => {
    const held = byKey((await store.get(bin))?.rows);
    for (const { key, versions } of some) {
      const row = held.get(key);
      if (row && mergeVersions(versions, row.versions) === versions) row.unsent = undefined;
    }
    if (held.size > 0) await store.put(binWith(bin, [...held.values()]));
  });
  await Promise.all([...marks, done]);
}

/** For a server that has none of them. */
export async function markAllUnsent(db: Database): Promise<void> {
  const { store, done } = db.transaction('records', 'readwrite');
  const bins = (await store.getAll()).filter(({ rows }) => rows.some(({ unsent }) => !unsent));
  const marks = bins.map(({ key, rows }) =>
    store.put(
      binWith(
        key,
        rows.map((row) => ({ ...row, unsent: 1 })),
      ),
    ),
  );
  await Promise.all([...marks, done]);
}
