import { Button, Dialog } from '@parlour/ui';
import type { ReactElement } from 'react';
import type { Listing } from '../hall/listing.ts';
import { describeLoss } from './words.ts';

interface EditWarningProps {
  listing: Listing;
  /** What the button that goes ahead says. */
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function EditWarning({ listing, action, onConfirm, onClose }: EditWarningProps): ReactElement {
  return (
    <Dialog small title="Close this design?" describedBy="edit-warning" onClose={onClose}>
      <p id="edit-warning">{describeLoss(listing.state === 'open' ? listing.terms?.judgments : 0)}</p>
      <div className="mt-3 flex flex-wrap gap-2 *:flex-auto">
        <Button data-autofocus onClick={onClose}>
          Keep it open
        </Button>
        <Button look="primary" onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
