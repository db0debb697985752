import { useStore } from '@parlour/ui';
import { useId, type ReactElement, type Ref } from 'react';
import { playerRecord } from './playerRecord.ts';

interface NameFieldProps {
  ref?: Ref<HTMLInputElement>;
  /** A dialog starts with focus here. */
  isFirst?: boolean;
}

export function NameField({ ref, isFirst }: NameFieldProps): ReactElement {
  const former = useStore(playerRecord);
  const noteId = useId();
  return (
    <div className="grid gap-1">
      <label className="grid gap-1 text-sm font-semibold">
        Your name in the hall
        <input
          ref={ref}
          data-autofocus={isFirst || undefined}
          name="name"
          required
          dir="auto"
          autoComplete="username"
          className="field"
          aria-describedby={noteId}
          defaultValue={former?.name}
        />
      </label>
      <p id={noteId} className="text-xs text-muted">
        {former
          ? 'This hall no longer knows your token. Choose a name to start again as a new player.'
          : 'You choose it once, and everyone sees it. No e-mail, no password.'}
      </p>
    </div>
  );
}
