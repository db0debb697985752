import { Button, Dialog } from '@parlour/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useRoomTask } from './useRoomTask.ts';

export interface Question {
  /** Heads the dialog and names its button. */
  action: string;
  consequence: ReactNode;
  act(): Promise<unknown>;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ action, consequence, act, onClose }: Question & { onClose(): void }): ReactElement {
  const { run, alert } = useRoomTask();
  const id = useId();
  return (
    <Dialog small title={`${action}?`} describedBy={id} onClose={onClose}>
      <div className="grid gap-3">
        <p id={id}>{consequence}</p>
        {alert}
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <Button data-autofocus onClick={onClose}>
            Cancel
          </Button>
          <Button look="primary" onClick={() => run(() => act().then(onClose))}>
            {action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
