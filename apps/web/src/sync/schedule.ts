// When to sync. Nothing waits for it, and a failure is only shown in Settings.
import { createStore } from '@parlour/play';
import { upgradeAll } from '@parlour/play/backup';
import { watchShelf } from '@parlour/play/shelf';
import type { RecordSource } from '@parlour/play/storage';
import { asCallError, type CallError } from '@parlour/protocol';
import { playerRecord, syncRecord } from '@parlour/protocol/records';
import { loadRecordSources } from '../settings/sources.ts';
import { exchange, linkOf, travels } from './exchange.ts';

const AFTER_CHANGE_MS = 2000;
const EVERY_MS = 20_000;

/** Why the last sync did not finish. */
export const trouble = createStore<CallError | null>(null);

let sources: RecordSource[] | undefined;
let last = Promise.resolve();
let next: Promise<void> | undefined;
let soon: ReturnType<typeof setTimeout> | undefined;
let isWatching = false;

async function attempt(): Promise<void> {
  next = undefined;
  if (!linkOf()) return;
  try {
    if (!sources) upgradeAll((sources = await loadRecordSources()));
    if (await exchange(sources)) trouble.write(null);
    else syncSoon();
  } catch (error) {
    trouble.write(asCallError(error));
  }
}

/** Never twice at once. However often it is called during one sync, one more follows. */
export function syncNow(): Promise<void> {
  clearTimeout(soon);
  soon = undefined;
  return (next ??= last = last.then(attempt));
}

function syncSoon(): void {
  soon ??= setTimeout(syncNow, AFTER_CHANGE_MS);
}

/** Syncs now, and from now on. */
export function keepInSync(): Promise<void> {
  if (!isWatching) {
    isWatching = true;
    watchShelf((key) => sources && travels(sources, key) && syncSoon());
    addEventListener('online', syncNow);
    // On leaving too, as a phone may be locked straight after a move.
    document.addEventListener('visibilitychange', syncNow);
    setInterval(() => document.hidden || syncNow(), EVERY_MS);
  }
  return syncNow();
}

/** The player has chosen to sync. Until this is called, nothing of theirs is sent. */
export function beginSyncing(): Promise<void> {
  const token = playerRecord.read()?.token;
  if (token && !linkOf()) {
    syncRecord.write({ token, cursor: '' });
    trouble.write(null);
  }
  return keepInSync();
}
