// A player's records, as text. What play needs is in memory, so that nothing waits; all of it is in IndexedDB.
import {
  allRows,
  noteIn,
  openDatabase,
  rowsAt,
  rowsThatAre,
  storeRows,
  type Database,
  type Row,
} from './database.ts';
import { ageOf } from './keys.ts';
import { giveNotice } from './notices.ts';
import { mergeVersions, seenBy, type Entry, type Version } from './versions.ts';

/** Of the records that pile up over the years, a page opens with the latest so many. */
const MOST_HOT = 200;
const NONE: readonly Version[] = [];

/** `elsewhere` is another tab, another device or an import. */
export type Origin = 'here' | 'elsewhere';
type Watcher = (key: string, origin: Origin) => void;

interface Shelf {
  name: string;
  device: string;
  db?: Database;
  tabs?: BroadcastChannel;
  rows: Map<string, Row>;
  hasCold: boolean;
  /** Changed and not yet stored, each with whether the server needs to hear of it. */
  unsaved: Map<string, boolean>;
  saving: Promise<boolean>;
}

function emptyShelf(name: string): Shelf {
  const device = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return { name, device, rows: new Map(), hasCold: false, unsaved: new Map(), saving: Promise.resolve(true) };
}

let shelf = emptyShelf('');
const watchers = new Set<Watcher>();

export function watchShelf(watcher: Watcher): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export const versionsAt = (key: string): readonly Version[] => shelf.rows.get(key)?.versions ?? NONE;

/** Those in memory. Finished boards and dailies of long ago may not be: see `whenLoaded`. */
export const storedKeys = (prefix = ''): string[] =>
  [...shelf.rows.keys()].filter(
    (key) => key.startsWith(prefix) && versionsAt(key).some(({ text }) => text !== null),
  );

/** Joins rows to those in memory, and gives the keys that changed. */
function absorb(rows: readonly Row[], origin: Origin): string[] {
  const changed = rows.flatMap(({ key, versions, hot }) => {
    const before = versionsAt(key);
    const after = mergeVersions(before, versions);
    shelf.rows.set(key, { key, versions: after, hot: hot ?? shelf.rows.get(key)?.hot });
    return after === before ? [] : key;
  });
  for (const key of changed) for (const watcher of Array.from(watchers)) watcher(key, origin);
  return changed;
}

/** Makes the oldest rows cold, where too many are hot. */
function cool(): void {
  const aging = [...shelf.rows.values()].flatMap((row) => {
    const age = row.hot && ageOf(row);
    return age === undefined ? [] : { row, age };
  });
  for (const { row } of aging.sort((a, b) => b.age - a.age).slice(MOST_HOT)) {
    row.hot = undefined;
    shelf.hasCold = true;
    if (!shelf.unsaved.has(row.key)) shelf.unsaved.set(row.key, false);
  }
}

// A write to IndexedDB that is begun as a page closes may not finish. So each waits in localStorage until it has.
const journalKey = ({ name }: Shelf, key = ''): string => `${name}|${key}`;

function inJournal<Value>(work: (journal: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch {
    // IndexedDB may well take it, and says so if it does not.
    return undefined;
  }
}

async function store(own: Shelf, durability: IDBTransactionDurability): Promise<boolean> {
  const batch = [...own.unsaved];
  if (!own.db || batch.length === 0) return batch.length === 0;
  const rows = batch.map(([key, isNews]): Row => ({
    ...(own.rows.get(key) as Row),
    unsent: isNews ? 1 : undefined,
  }));
  own.unsaved.clear();
  try {
    const stored = await storeRows(own.db, rows, durability);
    if (own !== shelf) return true;
    for (const { key } of stored)
      if (!own.unsaved.has(key)) inJournal((journal) => journal.removeItem(journalKey(own, key)));
    absorb(
      stored.map(({ key, versions }) => ({ key, versions })),
      'elsewhere',
    );

    return true;
  } catch (error) {
    for (const [key, isNews] of batch) own.unsaved.set(key, isNews || own.unsaved.get(key) === true);
    if (own === shelf)
      giveNotice({ code: (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked' });
    return false;
  }
}

/** Stores what has changed, and resolves to whether all of it is safe. What is not stays in memory, to be tried again. */
export function save(durability: IDBTransactionDurability = 'default'): Promise<boolean> {
  const own = shelf;
  return (own.saving = own.saving.then(() => store(own, durability)));
}

interface Writing {
  /** The versions that it supersedes. */
  past?: readonly Version[];
  /** Sets it apart from this device's own versions that it must not supersede. */
  pen?: string;
  origin?: Origin;
}

export function writeText(
  key: string,
  text: string | null,
  { past = versionsAt(key), pen = '', origin = 'here' }: Writing = {},
): void {
  const row = shelf.rows.get(key);
  // A cold row may be there, which this device wrote.
  const writer = !row && shelf.hasCold ? emptyShelf('').device : shelf.device + pen;
  const seen = seenBy(past);
  const version = { seen: { ...seen, [writer]: (seen[writer] ?? 0) + 1 }, text };
  shelf.unsaved.set(key, true);
  // A closed shelf has no name, and may be a removed player's.
  if (shelf.name) inJournal((journal) => journal.setItem(journalKey(shelf, key), JSON.stringify(version)));
  const written: Row[] = [{ key, versions: [version], hot: 1 }];
  shelf.tabs?.postMessage(written);
  absorb(written, origin);
  if (!row?.hot) cool();
  void save();
}

/** Calls `then` once these records are in memory: at once, unless any may be cold. */
export function whenLoaded<Value>(keys: readonly string[], then: () => Value): Value | Promise<Value> {
  const { db, rows, hasCold } = shelf;
  const missing = keys.filter((key) => !rows.has(key));
  if (!db || !hasCold || missing.length === 0) return then();
  return rowsAt(db, missing).then((found) => {
    for (const key of missing) if (!rows.has(key)) rows.set(key, found.get(key) ?? { key, versions: NONE });
    return then();
  });
}

/** Joins records from elsewhere to those here, and resolves to whether they are stored. */
export async function takeIn(entries: readonly Entry[], from: 'server' | 'elsewhere'): Promise<boolean> {
  const keys = entries.map(({ key }) => key);
  const passing = keys.filter((key) => !shelf.rows.has(key));
  await whenLoaded(keys, () => {
    const news = entries.filter(
      ({ key, versions }) => mergeVersions(versionsAt(key), versions) !== versionsAt(key),
    );
    for (const { key } of news) shelf.unsaved.set(key, from !== 'server' || shelf.unsaved.get(key) === true);
    absorb(
      news.map((entry) => ({ ...entry, hot: 1 })),
      'elsewhere',
    );
    cool();
  });
  const isStored = await save('strict');
  shelf.tabs?.postMessage(keys.flatMap((key) => shelf.rows.get(key) ?? []));
  // A lifetime's games need not stay in memory.
  for (const key of passing)
    if (!shelf.rows.get(key)?.hot && !shelf.unsaved.has(key) && shelf.hasCold) shelf.rows.delete(key);
  return isStored;
}

/** Every record, cold ones and unsaved ones too. */
export async function allEntries(): Promise<Entry[]> {
  const all = new Map((shelf.db && (await allRows(shelf.db)))?.map(({ key, versions }) => [key, versions]));
  for (const { key, versions } of shelf.rows.values())
    all.set(key, mergeVersions(versions, all.get(key) ?? NONE));
  return [...all].map(([key, versions]) => ({ key, versions }));
}

/** For sync, which reads and marks the rows that are `unsent`. */
export const shelfDatabase = (): Database | undefined => shelf.db;

async function catchUp(): Promise<void> {
  const { db } = shelf;
  if (!db) return;
  const [hot, device, hasCold] = await Promise.all([
    rowsThatAre(db, 'hot'),
    noteIn(db, 'device'),
    noteIn(db, 'hasCold'),
  ]);
  Object.assign(shelf, { device, hasCold: Boolean(hasCold) });
  absorb(hot, 'elsewhere');
}

// A page brought back from the back-forward cache has missed the other tabs' news.
const onPageShow = ({ persisted }: PageTransitionEvent): void => void (persisted && catchUp());

export function closeShelf(): void {
  shelf.db?.close();
  shelf.tabs?.close();
  shelf = emptyShelf('');
}

/** Without IndexedDB, play goes on in memory and the journal. `onGone` runs if another tab removes this player. */
export async function loadShelf(name: string, onGone: () => void): Promise<void> {
  closeShelf();
  shelf = emptyShelf(name);
  try {
    shelf.db = await openDatabase(name, shelf.device, onGone);
    // Before reading, so that no news falls between the two.
    shelf.tabs = new BroadcastChannel(name);
    shelf.tabs.addEventListener('message', ({ data }: MessageEvent<Row[]>) => {
      // The other tab may be making rows cold.
      shelf.hasCold ||= data.some(({ hot }) => !hot) || shelf.rows.size >= MOST_HOT;
      absorb(
        data.filter(({ key, hot }) => hot || shelf.rows.has(key)),
        'elsewhere',
      );
    });
    addEventListener('pageshow', onPageShow);
    await catchUp();
  } catch {
    giveNotice({ code: 'blocked' });
  }
  const prefix = journalKey(shelf);
  const left = inJournal((journal) =>
    Object.keys(journal).flatMap((key) =>
      key.startsWith(prefix)
        ? { key: key.slice(prefix.length), versions: [JSON.parse(journal[key]) as Version] }
        : [],
    ),
  );
  // Each is stored again even if it adds nothing, which is what clears it from the journal.
  await whenLoaded(left?.map(({ key }) => key) ?? [], () => {
    for (const { key } of left ?? []) shelf.unsaved.set(key, true);
    absorb(left?.map((entry) => ({ ...entry, hot: 1 })) ?? [], 'elsewhere');
  });
  void save();
}
