// One player's records in IndexedDB. Only the shelf calls this.
import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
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

type Stores = {
  records: { key: string; value: Bin; indexes: { hot: 1; unsent: 1 } };
  /** `device` names this copy in versions. `hasCold` is there once any row is not hot. */
  notes: { key: 'device' | 'hasCold'; value: string };
};

export type Database = IDBPDatabase<Stores>;

// WebKit freezes a page for Back with its transactions open, and the next page would wait on them for ever.
// So they are given up as the page goes, and done again if it returns. The journal holds its writes meanwhile.
const running = new Set<{ abort(): void }>();
let away: Promise<unknown> | undefined;

function onPageHide({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  away = new Promise((back) => addEventListener('pageshow', back, { once: true })).then(
    () => (away = undefined),
  );
  for (const transaction of running) {
    try {
      transaction.abort();
      running.delete(transaction);
    } catch {
      // It is already committing.
    }
  }
}

async function transact<Mode extends IDBTransactionMode, Value>(
  db: Database,
  mode: Mode,
  work: (transaction: IDBPTransaction<Stores, ['records', 'notes'], Mode>) => Promise<Value>,
  durability?: IDBTransactionDurability,
): Promise<Value> {
  if (away) await away;
  const transaction = db.transaction<['records', 'notes'], Mode>(['records', 'notes'], mode, { durability });
  running.add(transaction);
  try {
    return (await Promise.all([work(transaction), transaction.done]))[0];
  } catch (error) {
    if (running.has(transaction)) throw error;
    return await transact(db, mode, work, durability);
  } finally {
    running.delete(transaction);
  }
}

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
  addEventListener('pagehide', onPageHide);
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
  const bins = await transact(db, 'readonly', (transaction) =>
    Promise.all([...new Set(keys.map(binOf))].map((bin) => transaction.objectStore('records').get(bin))),
  );
  return byKey(bins.flatMap((bin) => bin?.rows ?? []));
}

export const allRows = async (db: Database): Promise<Row[]> =>
  (await transact(db, 'readonly', (transaction) => transaction.objectStore('records').getAll())).flatMap(
    ({ rows }) => rows,
  );

export const rowsThatAre = async (db: Database, flag: 'hot' | 'unsent'): Promise<Row[]> =>
  (
    await transact(db, 'readonly', (transaction) => transaction.objectStore('records').index(flag).getAll())
  ).flatMap(({ rows }) => rows.filter((row) => row[flag]));

export const keysUnder = (db: Database, prefix: string): Promise<string[]> =>
  transact(db, 'readonly', (transaction) =>
    transaction.objectStore('records').getAllKeys(IDBKeyRange.bound(prefix, `${prefix}~`)),
  );

export const noteIn = (db: Database, key: Stores['notes']['key']): Promise<string | undefined> =>
  transact(db, 'readonly', (transaction) => transaction.objectStore('notes').get(key));

/** Joins each row to the one that is stored, so that no tab overwrites what it has not seen. Gives the results. */
export const storeRows = (db: Database, rows: Row[], durability: IDBTransactionDurability): Promise<Row[]> =>
  transact(
    db,
    'readwrite',
    async (transaction) => {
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
      return (await Promise.all([Promise.all(stored), marking]))[0].flat();
    },
    durability,
  );

/** A row that has changed since it was sent stays unsent. */
export const markSent = (db: Database, sent: readonly Entry[]): Promise<void> =>
  transact(db, 'readwrite', async (transaction) => {
    const store = transaction.objectStore('records');
    const marks = byBin(sent).map(async ([bin, some]) => {
      const held = byKey((await store.get(bin))?.rows);
      for (const { key, versions } of some) {
        const row = held.get(key);
        if (row && mergeVersions(versions, row.versions) === versions) row.unsent = undefined;
      }
      if (held.size > 0) await store.put(binWith(bin, [...held.values()]));
    });
    await Promise.all(marks);
  });

/** For a server that has none of them. */
export const markAllUnsent = (db: Database): Promise<void> =>
  transact(db, 'readwrite', async (transaction) => {
    const store = transaction.objectStore('records');
    const bins = (await store.getAll()).filter(({ rows }) => rows.some(({ unsent }) => !unsent));
    const marks = bins.map(({ key, rows }) =>
      store.put(
        binWith(
          key,
          rows.map((row) => ({ ...row, unsent: 1 })),
        ),
      ),
    );
    await Promise.all(marks);
  });
