import { playerRecord } from '@parlour/protocol/records';
import { t } from '@lingui/core/macro';
import { announce, Button, copyText, useStore } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';

export function Persistence(): ReactElement {
  // Unknown over plain http, where the browser cannot be asked.
  const [isKept, setKept] = useState<boolean>();
  const token = useStore(playerRecord)?.token;
  useEffect(() => void navigator.storage?.persisted?.().then(setKept), []);

  async function ask(): Promise<void> {
    const granted = await navigator.storage.persist();
    setKept(granted);
    announce(
      granted
        ? t`The browser will keep your data.`
        : t`The browser said no. Installing Parlour or bookmarking it usually helps.`,
    );
  }

  return (
    <>
      <p className="text-sm text-muted">
        {isKept
          ? t`This browser has promised to keep your data until you clear it.`
          : t`This browser may clear your data when it runs short of room, or after a week away in Safari. Export it now and then.`}
      </p>
      {isKept === false && (
        <Button className="justify-self-start" onClick={() => void ask()}>{t`Ask it to keep my data`}</Button>
      )}
      {token && (
        <div className="flex flex-wrap items-center gap-2 text-sm">
          <p className="min-w-40 flex-1">
            {t`Your token, or a linked device, is the way back to your name on the server. No export holds it.`}
          </p>
          <Button onClick={() => void copyText(token, t`Token copied.`)}>{t`Copy my token`}</Button>
        </div>
      )}
    </>
  );
}
