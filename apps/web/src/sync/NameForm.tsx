import { t } from '@lingui/core/macro';
import { playerHere } from '@parlour/play/storage';
import { playerRecord } from '@parlour/protocol/records';
import { Button, useTask } from '@parlour/ui';
import type { ReactElement } from 'react';
import { explainTrouble } from './words.ts';

interface NameFormProps {
  note: string;
  action: string;
  onName(name: string): Promise<unknown>;
}

export function NameForm({ note, action, onName }: NameFormProps): ReactElement {
  const { submit, alert } = useTask(explainTrouble);
  return (
    <form className="grid gap-3" onSubmit={submit((field) => onName(field('name')))}>
      <label className="grid gap-1 text-sm font-semibold">
        {t`Your name`}
        <input
          data-autofocus
          name="name"
          required
          dir="auto"
          autoComplete="username"
          className="field"
          defaultValue={playerRecord.read()?.name ?? playerHere().name}
        />
      </label>
      <p className="text-sm text-muted">{note}</p>
      {alert}
      <Button type="submit" look="primary">
        {action}
      </Button>
    </form>
  );
}
