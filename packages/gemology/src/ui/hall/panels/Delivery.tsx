import { t } from '@lingui/core/macro';
import { Button, useStore } from '@parlour/ui';
import type { ReactElement, RefObject } from 'react';
import { catchUp, deliveries } from '../post/catchUp.ts';

interface DeliveryProps {
  text?: string;
  /** Said in place of `text` while a delivery is under way. Given only when something waits. */
  whileSending?: string;
  canRetry?: boolean;
  isRefusal?: boolean;
  ref: RefObject<HTMLParagraphElement | null>;
}

/** Says how a parcel is getting on. It has a status line of its own, since a dialog silences the page's. */
export function Delivery({ text, whileSending, canRetry, isRefusal, ref }: DeliveryProps): ReactElement {
  const isSending = useStore(deliveries) > 0 && whileSending !== undefined;

  function retry(): void {
    // The button goes while the parcel is on its way, and focus must not go with it.
    ref.current?.focus();
    void catchUp();
  }

  return (
    <>
      <p
        ref={ref}
        role="status"
        tabIndex={-1}
        className={`text-sm font-medium wrap-anywhere outline-none ${isRefusal ? 'text-bad' : ''}`}
      >
        {isSending ? whileSending : (text ?? '')}
      </p>
      {canRetry && !isSending && (
        <Button icon="restart" onClick={retry}>
          {t`Try again`}
        </Button>
      )}
    </>
  );
}
