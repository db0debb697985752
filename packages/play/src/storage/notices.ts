import { createStore } from '../store.ts';

/** What the player should know about their stored data. */
export const notices = createStore<readonly string[]>([]);

const given = new Set<string>();

/** Says each thing once a visit. Deferred, because records are also read while a view renders. */
export function giveNotice(text: string): void {
  if (given.has(text)) return;
  given.add(text);
  queueMicrotask(() => notices.write([...notices.read(), text]));
}

export function dismissNotice(text: string): void {
  notices.write(notices.read().filter((notice) => notice !== text));
}

export function forgetNotices(): void {
  given.clear();
  notices.write([]);
}
