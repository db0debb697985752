import type { ReactElement, ReactNode } from 'react';
import { lazyPart } from '../lazyPart.tsx';
import { Dialog } from '../primitives/Dialog.tsx';

const KeyHelp = lazyPart(() => import('./KeyHelp.tsx'));

interface HelpSheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** A page's rules, and the keys that work in it now. */
export function HelpSheet({ title, onClose, children }: HelpSheetProps): ReactElement {
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="grid gap-4">
        <div className="prose">{children}</div>
        <KeyHelp onClose={onClose} />
      </div>
    </Dialog>
  );
}
