import { t } from '@lingui/core/macro';
import { deviceApi } from '@parlour/protocol/client';
import type { Device, Link } from '@parlour/protocol/schemas/devices';
import type { Reach } from '@parlour/protocol/schemas/rooms';
import { announce, Button, copyText, Dialog } from '@parlour/ui';
import { QrCode } from '@parlour/ui/qr';
import { useEffect, useState, type ReactElement } from 'react';
import { useRouter } from 'wouter';
import { linksForOthers } from '../room/address.ts';
import { spacedCode } from '../room/code.ts';
import { syncNow } from './schedule.ts';
import { deviceName } from './words.ts';

const LOOK_EVERY_MS = 2000;

const UNREACHABLE = {
  loopback: t`Another device cannot open this yet: the server listens to this machine alone. Start it again with “parlour serve --host 0.0.0.0”.`,
  offline: t`Another device cannot open this yet: the server’s machine is on no network.`,
  proxy: t`Another device cannot open this: this page is at an address of this machine alone, and the server does not know its public one. Start it again with “--public-url” and that address.`,
};

export interface Offer extends Link {
  reach: Reach;
  /** Those that were linked before it. */
  devices: Device[];
}

/** What to say once the link has been used, or has run out. */
function useEnding({ seconds, devices }: Offer): string | undefined {
  const [ending, setEnding] = useState<string>();
  useEffect(() => {
    if (ending) return announce(ending);
    const endsAt = Date.now() + seconds * 1000;
    const timer = setInterval(async () => {
      const now = await deviceApi.list().catch(() => []);
      const added = now.find(({ id }) => !devices.some((device) => device.id === id));
      if (added) {
        setEnding(t`${deviceName(added)} is linked.`);
        void syncNow();
      } else if (Date.now() > endsAt) setEnding(t`The link has run out. Choose “Link a device” for another.`);
    }, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [ending, seconds, devices]);
  return ending;
}

export function LinkDialog({ offer, onClose }: { offer: Offer; onClose(): void }): ReactElement {
  const { links, hindrance } = linksForOthers(offer.reach, useRouter().base, '/link');
  const [page, ...others] = links;
  // After "#", so that opening it leaves the code in no log and no preview.
  const link = `${page}#${offer.code}`;
  const ending = useEnding(offer);
  return (
    <Dialog small title={t`Your other device`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3 text-sm">
        {ending ? (
          <p>{ending}</p>
        ) : (
          <>
            {hindrance && <p className="rounded-xl border-2 border-brass p-3">{UNREACHABLE[hindrance]}</p>}
            <div className="w-40 justify-self-center overflow-hidden rounded-xl">
              <QrCode text={link} label={t`QR code to scan`} />
            </div>
            <label className="grid gap-1 font-semibold">
              {t`Link`}
              <input readOnly className="field" value={link} onFocus={({ target }) => target.select()} />
            </label>
            <p className="wrap-anywhere">
              {t`Or open ${page} there, and type`}{' '}
              <span translate="no" className="block text-center font-mono text-3xl font-semibold">
                {spacedCode(offer.code)}
              </span>
            </p>
            {others.length > 0 && (
              <p className="text-xs wrap-anywhere text-muted">{t`On the server’s other networks: ${others.join(' ')}`}</p>
            )}
            <p className="text-muted">{t`It works once, for ten minutes. Whoever uses it plays as you.`}</p>
          </>
        )}
        <Button look="primary" onClick={ending ? onClose : () => void copyText(link)}>
          {ending ? t`Done` : t`Copy link`}
        </Button>
      </div>
    </Dialog>
  );
}
