import { Button, Dialog } from '@parlour/ui';
import type { ReactElement } from 'react';

export function EditWarning({ onEdit, onClose }: { onEdit(): void; onClose(): void }): ReactElement {
  return (
    <Dialog small title="Close this design?" describedBy="edit-warning" onClose={onClose}>
      <p id="edit-warning">
        An open design cannot change. Taking it back into edit closes it in the hall, and nobody can judge it
        any more.
      </p>
      <div className="mt-3 flex flex-wrap gap-2 *:flex-auto">
        <Button data-autofocus onClick={onClose}>
          Keep it open
        </Button>
        <Button look="primary" onClick={onEdit}>
          Close it and edit
        </Button>
      </div>
    </Dialog>
  );
}
