import { createStore } from '../store.ts';

/** What the player should know about their stored data. `label` names the record. */
export type Notice = { code: 'full' | 'blocked' } | { code: 'newer' | 'damaged'; label: string };

export const notices = createStore<readonly Notice[]>([]);

const given = new Set<string>();

/** Says each thing once a visit. Deferred, because records are also read while a view renders. */
export function giveNotice(notice: Notice): void {
  if (given.has(JSON.stringify(notice))) return;
  given.add(JSON.stringify(notice));
  queueMicrotask(() => notices.write([...notices.read(), notice]));
}

export function dismissNotice(notice: Notice): void {
  notices.write(notices.read().filter((other) => other !== notice));
}

export function forgetNotices(): void {
  given.clear();
  notices.write([]);
}

// The only module that touches localStorage. What the browser will not keep is kept in memory.

const PREFIX = 'parlour:';

export type Origin = 'this tab' | 'another tab';
type Watcher = (key: string | null, origin: Origin) => void;

const unsaved = new Map<string, string>();
const watchers = new Set<Watcher>();

function tellWatchers(key: string | null, origin: Origin): void {
  for (const watcher of Array.from(watchers)) watcher(key, origin);
}

const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

function attempt<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch (error) {
    giveNotice({ code: isFull(error) ? 'full' : 'blocked' });
    return undefined;
  }
}

export function readText(key: string): string | null {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
}

/** The keys whose text may give way when room is short, the first to go first. */
type Spare = () => string[];

/** True if the text reached the browser's storage. */
export function storeText(key: string, text: string, spare?: Spare): boolean {
  const stored = attempt((storage) => {
    for (let toDrop: string[] | undefined; ;) {
      try {
        storage.setItem(PREFIX + key, text);
        return true;
      } catch (error) {
        toDrop ??= isFull(error) && spare ? spare().filter((other) => other !== key) : [];
        if (toDrop.length === 0) throw error;
        storage.removeItem(PREFIX + toDrop.shift());
      }
    }
  });
  return stored ?? false;
}

export function hasRoomFor(characters: number): boolean {
  try {
    localStorage.setItem(`${PREFIX}probe`, ' '.repeat(characters));
    localStorage.removeItem(`${PREFIX}probe`);
    return true;
  } catch {
    return false;
  }
}

export function writeText(key: string, text: string, how: { memoryOnly?: boolean; spare: Spare }): void {
  if (!how.memoryOnly && storeText(key, text, how.spare)) unsaved.delete(key);
  else unsaved.set(key, text);
  tellWatchers(key, 'this tab');
}

export function removeText(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function storedKeys(prefix = ''): string[] {
  const all = attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''));
  const ours = (all ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

/** The characters stored, keys included. Browsers allow a site about five million. */
export function spaceUsed(keys = storedKeys()): number {
  return keys.reduce((sum, key) => sum + PREFIX.length + key.length + (readText(key)?.length ?? 0), 0);
}

export function hasUnsavedText(): boolean {
  return unsaved.size > 0;
}

export function forgetUnsavedText(): void {
  unsaved.clear();
}

function onStorage({ key }: StorageEvent): void {
  if (!key?.startsWith(PREFIX)) return;
  unsaved.delete(key.slice(PREFIX.length));
  tellWatchers(key.slice(PREFIX.length), 'another tab');
}

// A page brought back from the back-forward cache has missed its storage events.
function onPageShow({ persisted }: PageTransitionEvent): void {
  if (persisted) tellWatchers(null, 'another tab');
}

/** Calls `watcher` with each key that changes, or with null when any may have. */
export function watchShelf(watcher: Watcher): () => void {
  watchers.add(watcher);
  addEventListener('storage', onStorage);
  addEventListener('pageshow', onPageShow);
  return () => watchers.delete(watcher);
}
