import { wording } from '@parlour/play/words';
import { t } from '@lingui/core/macro';
import { dismissNotice, notices, type Notice } from '@parlour/play/storage';
import type { ReactElement, ReactNode } from 'react';
import { Alert } from '../primitives/controls.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { useStore } from '../watch.ts';
import { uncopiedText } from './takeAway.ts';

const describeNotice = wording<Notice>({
  full: t`This browser’s storage is full, so your progress is not being saved. You can keep playing.`,
  blocked: t`This browser’s storage is blocked, so your progress is not being saved. You can keep playing.`,
  newer: ({ label }) =>
    t`${label} came from a newer version of Parlour, and has been set aside for it. You can play on.`,
  damaged: ({ label }) =>
    t`${label} could not be read. The damaged record has been set aside, and you can play on.`,
});

/** Storage notices and other alerts, and the way to copy by hand where the clipboard is closed. */
export function Notices({ children }: { children?: ReactNode }): ReactElement {
  const uncopied = useStore(uncopiedText);
  return (
    <div className="notices">
      {children}
      {useStore(notices).map((notice) => (
        <Alert key={describeNotice(notice)} onDismiss={() => dismissNotice(notice)}>
          {describeNotice(notice)}
        </Alert>
      ))}
      {uncopied !== null && (
        <Dialog small title={t`Copy this`} onClose={() => uncopiedText.write(null)}>
          <label className="grid gap-2">
            {t`The browser would not copy it for you.`}
            <textarea
              readOnly
              data-autofocus
              rows={4}
              className="field"
              value={uncopied}
              onFocus={(event) => event.target.select()}
            />
          </label>
        </Dialog>
      )}
    </div>
  );
}
