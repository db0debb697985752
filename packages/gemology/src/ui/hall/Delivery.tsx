import { Button } from '@parlour/ui';
import type { ReactElement, ReactNode, RefObject } from 'react';
import { tryAgain } from './outbox.ts';
import type { Parcel } from './records.ts';

interface DeliveryProps {
  /** "design" or "judgment". */
  what: string;
  parcel?: Parcel;
  ref: RefObject<HTMLParagraphElement | null>;
  /** What to say while nothing is on its way. */
  children: ReactNode;
}

function progressOf({ problem, isRefused }: Parcel, what: string): string {
  if (!problem) return `Sending your ${what}…`;
  return isRefused
    ? `The hall refused your ${what}. ${problem}`
    : `${problem} Your ${what} is kept for another try.`;
}

/** Says how a parcel is getting on. It has a status line of its own, since a dialog silences the page's. */
export function Delivery({ what, parcel, ref, children }: DeliveryProps): ReactElement {
  function retry(): void {
    // The button goes while the parcel is on its way, and focus must not go with it.
    ref.current?.focus();
    void tryAgain();
  }

  return (
    <>
      <p
        ref={ref}
        role="status"
        tabIndex={-1}
        className={`text-sm font-medium wrap-anywhere outline-none ${parcel?.isRefused ? 'text-bad' : ''}`}
      >
        {parcel ? progressOf(parcel, what) : children}
      </p>
      {parcel?.problem && !parcel.isRefused && (
        <Button icon="restart" onClick={retry}>
          Try again
        </Button>
      )}
    </>
  );
}
