import { dismissNotice, notices } from '@parlour/play/storage';
import type { ReactElement, ReactNode } from 'react';
import { Alert } from '../primitives/Alert.tsx';
import { Dialog } from '../primitives/Dialog.tsx';
import { useStore } from '../useStore.ts';
import { uncopiedText } from './clipboard.ts';

/** Storage notices and other alerts, and the way to copy by hand where the clipboard is closed. */
export function Notices({ children }: { children?: ReactNode }): ReactElement {
  const uncopied = useStore(uncopiedText);
  return (
    <div className="notices">
      {children}
      {useStore(notices).map((notice) => (
        <Alert key={notice} onDismiss={() => dismissNotice(notice)}>
          {notice}
        </Alert>
      ))}
      {uncopied !== null && (
        <Dialog small title="Copy this" onClose={() => uncopiedText.write(null)}>
          <label className="grid gap-2">
            The browser would not copy it for you.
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
