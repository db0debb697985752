import { t } from '@lingui/core/macro';
import { useLayoutEffect, useRef, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { focusGameArea } from '../board/focus.ts';
import { hush } from '../feedback/announce.ts';
import { DialogAnnouncer } from '../feedback/Announcer.tsx';
import { closeOnBack, openDialog } from './modal.ts';
import { Button } from './controls.tsx';

interface DialogProps {
  title: string;
  onClose(): void;
  /** For a question or a result rather than a page of content. */
  small?: boolean;
  /** The id of the text that a screen reader should say as it opens. */
  describedBy?: string;
  /** For a field that is typed into straight away. */
  focusAtOnce?: boolean;
  className?: string;
  children: ReactNode;
}

/** A game's clock stands still while this is so. */
export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

function isOnBackdrop({ target, currentTarget, clientX, clientY }: PointerEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/** A modal that is open while it is mounted. Focus starts on its `data-autofocus` element, or else on itself. */
export function Dialog({
  title,
  onClose,
  small,
  describedBy,
  focusAtOnce,
  className = '',
  children,
}: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const wasPressedOutside = useRef(false);

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const opener = document.activeElement;
    const stops = [openDialog(element, focusAtOnce), closeOnBack(() => element.close())];
    return () => {
      for (const stop of stops) stop();
      hush();
      // Once the dialog has left the page: back to the dialog under it, or to the board, or to its opener.
      queueMicrotask(() => {
        if (element.isConnected) return;
        const isOpenersTurn = isDialogOpen() ? opener?.closest('dialog[open]') : !focusGameArea();
        if (isOpenersTurn && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      });
    };
  }, [focusAtOnce]);

  /* oxlint-disable jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape is the browser's */
  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-label={title}
      aria-describedby={describedBy}
      className={`dialog outline-none ${small ? 'w-md' : 'w-3xl'} ${className}`}
      // Not `closedby`, which closes on the release of a press that began before the dialog opened.
      onPointerDown={(event) => void (wasPressedOutside.current = isOnBackdrop(event))}
      onClick={({ target, currentTarget }) =>
        wasPressedOutside.current && target === currentTarget && onClose()
      }
      // `close` comes a frame after Escape, and would undo a key pressed in between.
      onCancel={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onClose={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div className="sticky top-0 z-10 flex items-center justify-between gap-2 bg-surface px-gutter pt-3 pb-2">
        <h2 className="min-w-0 font-display text-[min(1.5rem,9vw)]/snug wrap-anywhere">{title}</h2>
        <Button look="quiet" icon="close" aria-label={t`Close`} onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
      <DialogAnnouncer />
    </dialog>
  );
}
