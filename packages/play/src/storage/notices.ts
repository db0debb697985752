import { createStore } from '../store.ts';

/** What the player should know about their stored data. `label` names the record. */
export type Notice =
  | { code: 'full' | 'blocked' | 'removed' }
  | { code: 'newer' | 'damaged' | 'parted'; label: string };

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
