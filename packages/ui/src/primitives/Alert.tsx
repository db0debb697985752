import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';

/** Something that went wrong, said at once. */
export function Alert({ children, onDismiss }: { children: ReactNode; onDismiss?(): void }): ReactElement {
  return (
    <div className="alert">
      <p role="alert" className="min-w-0 flex-1 py-2 wrap-anywhere">
        {children}
      </p>
      {onDismiss && <Button look="quiet" icon="close" aria-label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
