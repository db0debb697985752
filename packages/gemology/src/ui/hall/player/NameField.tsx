import { t } from '@lingui/core/macro';
import { asCallError } from '@parlour/protocol';
import { playerHere } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import { useStore, useTask, type Task } from '@parlour/ui';
import { useId, type ReactElement, type Ref } from 'react';
import { describeTrouble } from '../words.ts';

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
        {t`Your name in the hall`}
        <input
          ref={ref}
          data-autofocus={isFirst || undefined}
          name="name"
          required
          dir="auto"
          autoComplete="username"
          className="field"
          aria-describedby={noteId}
          defaultValue={former?.name ?? playerHere().name}
        />
      </label>
      <p id={noteId} className="text-xs text-muted">
        {former
          ? t`This hall no longer knows your token. Choose a name to start again as a new player. Settings can bring back the old one.`
          : t`Everyone sees it, and Settings can change it. No e-mail, no password.`}
      </p>
    </div>
  );
}

export const useHallTask = (): Task => useTask((error) => describeTrouble(asCallError(error).trouble));
