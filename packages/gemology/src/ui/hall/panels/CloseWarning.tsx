import { t } from '@lingui/core/macro';
import { Button, Dialog } from '@parlour/ui';
import type { ReactElement } from 'react';

interface CloseWarningProps {
  /** What would be lost. */
  children: string;
  /** What the button that goes ahead says. */
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function CloseWarning({ children, action, onConfirm, onClose }: CloseWarningProps): ReactElement {
  return (
    <Dialog small title={t`Close this design?`} describedBy="close-warning" onClose={onClose}>
      <p id="close-warning" className="wrap-anywhere">
        {children}
      </p>
      <div className="mt-3 flex flex-wrap gap-2 *:flex-auto">
        <Button data-autofocus onClick={onClose}>{t`Keep it open`}</Button>
        <Button look="primary" onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
