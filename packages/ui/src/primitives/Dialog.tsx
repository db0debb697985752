import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { focusGameArea } from '../board/focus.ts';
import { Button } from './Button.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  /** For a question or a result rather than a page of content. */
  small?: boolean;
  /** The id of the text that a screen reader should say as it opens. */
  describedBy?: string;
  children: ReactNode;
}

/** A modal that is open while it is mounted. Focus starts on its `data-autofocus` element, if any. */
export function Dialog({ title, onClose, small, describedBy, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    if (!element?.open) element?.showModal();
    element?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      // Once the dialog has left the page: back to its opener, or to the board where there is one.
      queueMicrotask(() => {
        if (element?.isConnected) return;
        if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
        focusGameArea();
      });
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      aria-describedby={describedBy}
      className={`dialog ${small ? 'w-md' : 'w-3xl'}`}
      closedby="any"
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div className="sticky top-0 z-10 flex items-center justify-between gap-4 bg-surface px-5 pt-4 pb-2">
        <h2 id={titleId} className="min-w-0 font-display text-2xl wrap-anywhere">
          {title}
        </h2>
        <Button look="quiet" icon="close" aria-label="Close" onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
