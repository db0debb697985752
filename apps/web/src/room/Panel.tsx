import { t } from '@lingui/core/macro';
import { Button, Dialog } from '@parlour/ui';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { useRoomTask } from './requests.ts';

interface PanelProps {
  title: ReactNode;
  /** Stands across from the title. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, aside, children }: PanelProps): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="card grid min-w-0 grid-cols-1 content-start gap-3 p-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 id={id} className="min-w-0 font-display text-xl">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

interface DoorProps {
  to: string;
  isPrimary?: boolean;
  /** Where its text alone would not tell it from others. */
  label?: string;
  children: string;
}

/** A link that looks like a button. */
export const Door = ({ to, isPrimary, label, children }: DoorProps): ReactElement => (
  <Link href={to} aria-label={label} className={`button ${isPrimary ? 'button-primary' : 'button-plain'}`}>
    {children}
  </Link>
);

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
    <Dialog small title={t`${action}?`} describedBy={id} onClose={onClose}>
      <div className="grid gap-3">
        <p id={id}>{consequence}</p>
        {alert}
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <Button data-autofocus onClick={onClose}>{t`Cancel`}</Button>
          <Button look="primary" onClick={() => run(() => act().then(onClose))}>
            {action}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
