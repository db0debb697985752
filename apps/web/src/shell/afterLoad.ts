import { watchShelf } from '@parlour/play/shelf';
import { hasFirstSaves, mendAlmanac, storedKeys } from '@parlour/play/storage';
import { catalogue } from '../catalogue.ts';
import { watchForHands } from '../hands/watch.ts';

/** The page in hand has the network to itself until then. */
const DELAY_MS = 1000;

/** Only a member of a room has a record under this name, so nobody else fetches its code. */
async function catchUpWithRooms(): Promise<void> {
  if (storedKeys('room:').length === 0) return;
  (await import('../room/deliver.ts')).keepDelivering();
  (await import('../room/calls.tsx')).listenForCalls();
}

/** Only a linked device has this record, and another tab may link it. */
function syncOnceLinked(): void {
  const begin = (): void =>
    void import('../sync/schedule.ts').then(({ keepInSync }) => keepInSync()).catch(() => {});
  if (storedKeys('sync').length > 0) return begin();
  const stop = watchShelf((key) => {
    if (key !== 'sync') return;
    stop();
    begin();
  });
}

/** Work for the whole site. Each part may fail with no network, and is tried again on the next visit. */
export async function afterLoad(siteRoot: URL, opened: Promise<void>): Promise<void> {
  const loaded = new Promise((resolve) => {
    const begin = (): unknown => setTimeout(resolve, DELAY_MS);
    // The page may have loaded while this script waited for its words.
    if (document.readyState === 'complete') begin();
    else addEventListener('load', begin);
  });
  await opened;
  // At once, as Home tells of games in progress.
  if (catalogue.some(({ id }) => hasFirstSaves(id)))
    import('../settings/sources.ts').then(({ upgradeSaves }) => upgradeSaves()).catch(() => {});

  syncOnceLinked();
  watchForHands();

  await loaded;
  await Promise.allSettled([
    import.meta.env.PROD && import('../offline/register.tsx').then(({ register }) => register(siteRoot)),
    catchUpWithRooms(),
    ...catalogue.map(({ id }) => mendAlmanac(id)),
    ...catalogue.map((game) => game.onSiteOpen?.()),
  ]);
}
