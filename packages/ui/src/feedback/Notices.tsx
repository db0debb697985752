import { wording } from '@parlour/play/words';
import { t } from '@lingui/core/macro';
import { dismissNotice, notices, type Notice } from '@parlour/play/storage';
import type { ReactElement, ReactNode } from 'react';
import { Alert } from '../primitives/controls.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { useStore } from '../watch.ts';
import { ExportButton } from './ExportButton.tsx';
import { uncopiedText } from './takeAway.ts';

const describeNotice = wording<Notice>({
  full: t`This browser’s storage is full, so your progress is not being saved. You can keep playing, and export it before you leave.`,
  blocked: t`This browser’s storage is blocked, so your progress is not being saved. You can keep playing, and export it before you leave.`,
  removed: t`The player in this tab has been removed. These are another player’s games.`,
  newer: ({ label }) =>
    t`${label} came from a newer version of Parlour, and has been set aside for it. You can play on.`,
  parted: ({ label }) =>
    t`${label} was changed in two places. One is in use, and the other is under “Set aside” in Settings.`,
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
        <Alert
          key={describeNotice(notice)}
          onDismiss={() => dismissNotice(notice)}
          action={(notice.code === 'full' || notice.code === 'blocked') && <ExportButton className="mb-2" />}
        >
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
