import { hasFirstSaves, storedKeys } from '@parlour/play/storage';
import { catalogue } from '../catalogue.ts';

/** The page in hand has the network to itself until then. */
const DELAY_MS = 1000;

/** Only a member of a room has a record under this name, so nobody else fetches its code. */
async function catchUpWithRooms(): Promise<void> {
  if (storedKeys('room:').length > 0) (await import('../room/deliver.ts')).keepDelivering();
}

/** Work for the whole site. Each part may fail with no network, and is tried again on the next visit. */
export function afterLoad(siteRoot: URL): void {
  // At once, as Home tells of games in progress, and a full storage can only make room among upgraded saves.
  if (catalogue.some(({ id }) => hasFirstSaves(id)))
    import('../settings/sources.ts').then(({ upgradeSaves }) => upgradeSaves()).catch(() => {});

  const goOffline = (): Promise<void> =>
    import('../offline/register.tsx').then(({ register }) => register(siteRoot));
  addEventListener('load', () =>
    setTimeout(
      () =>
        void Promise.allSettled([
          import.meta.env.PROD && goOffline(),
          catchUpWithRooms(),
          ...catalogue.map((game) => game.onSiteOpen?.()),
        ]),
      DELAY_MS,
    ),
  );
}
