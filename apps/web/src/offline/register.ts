import { createStore } from '@parlour/play';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** While a new version waits: the function that switches to it. */
export const pendingUpdate = createStore<(() => void) | null>(null);

function switchTo(worker: ServiceWorker): void {
  // Another tab may have switched already.
  if (worker.state !== 'installed') return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  worker.postMessage('take over');
}

/** Stores the site for offline play, and watches for a new version. */
export async function goOffline(siteRoot: URL): Promise<void> {
  const registration = await navigator.serviceWorker?.register(new URL('sw.js', siteRoot));
  if (!registration) return;

  function offer(): void {
    const { waiting, active } = registration;
    if (waiting && active) pendingUpdate.write(() => switchTo(waiting));
  }
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer);

  offer();
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);
  // Failing only means that there is no network just now.
  setInterval(() => void registration.update().catch(() => {}), CHECK_EVERY_MS);
}
