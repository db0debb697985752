import { t } from '@lingui/core/macro';
import { Button, focusGameArea } from '@parlour/ui';
import { pageLanguage } from '@parlour/ui/language';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import { isReadyOffline } from './ready.ts';

function UpdateOffer({ onUpdate, onLater }: { onUpdate(): void; onLater(): void }): ReactElement {
  return (
    <aside
      aria-label={t({ message: 'Update', context: 'noun' })}
      className="card fixed bottom-2 start-2 z-20 flex max-w-[calc(100vw-1rem)] items-center gap-2 p-2 ps-4 text-sm shadow-lg"
    >
      <p role="alert">{t`A new version is ready.`}</p>
      <Button look="primary" onClick={onUpdate}>
        {t`Update`}
      </Button>
      <Button onClick={onLater}>{t`Later`}</Button>
    </aside>
  );
}

const CHECK_EVERY_MS = 60 * 60 * 1000;

function switchTo(worker: ServiceWorker): void {
  // Another tab may have switched already.
  if (worker.state !== 'installed') return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  worker.postMessage('take over');
}

/** Stores the site for offline play, and watches for a new version. */
export async function register(siteRoot: URL): Promise<void> {
  const registration = await navigator.serviceWorker?.register(new URL('sw.js', siteRoot));
  if (!registration) return;

  // It is active only once every common file is stored.
  void navigator.serviceWorker.ready.then(({ active, waiting }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => isReadyOffline.write(true);
    active?.postMessage({ language: pageLanguage() }, [port2]);
    waiting?.postMessage({ language: pageLanguage() });
  });

  const corner = createRoot(document.body.appendChild(document.createElement('div')));

  function putOff(): void {
    corner.render(null);
    focusGameArea();
  }

  function offer(): void {
    const { waiting, active } = registration;
    if (waiting && active) corner.render(<UpdateOffer onUpdate={() => switchTo(waiting)} onLater={putOff} />);
  }
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer);

  offer();
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);
  // Failing only means that there is no network just now.
  setInterval(() => void registration.update().catch(() => {}), CHECK_EVERY_MS);
}
