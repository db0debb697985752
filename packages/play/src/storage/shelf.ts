import { giveNotice } from './notices.ts';

// The only module that touches localStorage. What the browser will not keep is kept in memory.

const PREFIX = 'parlour:';

export type Origin = 'this tab' | 'another tab';
type Watcher = (key: string | null, origin: Origin) => void;

const unsaved = new Map<string, string>();
const watchers = new Set<Watcher>();

function tellWatchers(key: string | null, origin: Origin): void {
  for (const watcher of Array.from(watchers)) watcher(key, origin);
}

function attempt<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(localStorage);
  } catch (error) {
    const isFull = error instanceof Error && /quota/i.test(error.name + error.message);
    giveNotice(
      isFull
        ? 'This browser’s storage is full, so your progress is not being saved. You can keep playing.'
        : 'This browser’s storage is blocked, so your progress is not being saved. You can keep playing.',
    );
    return undefined;
  }
}

export function readText(key: string): string | null {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? null;
}

/** True if the text reached the browser's storage. */
export function storeText(key: string, text: string): boolean {
  const stored = attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    return true;
  });
  return stored ?? false;
}

export function writeText(key: string, text: string, { memoryOnly = false } = {}): void {
  if (!memoryOnly && storeText(key, text)) unsaved.delete(key);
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
