import { t } from '@lingui/core/macro';
import { syncRecord } from '@parlour/protocol/records';
import { useStore } from '@parlour/ui';
import type { ReactElement } from 'react';
import { trouble } from './schedule.ts';
import { explainTrouble, formatMoment } from './words.ts';

/** When a linked device last synced, and why it cannot now. */
export function Status(): ReactElement {
  const at = useStore(syncRecord)?.at;
  const error = useStore(trouble);
  const last = at && t`Last synced ${formatMoment(at)}.`;
  return (
    <p className="text-sm">
      {error && t`Cannot sync. ${explainTrouble(error)} Your games are still here, and it will keep trying.`}{' '}
      {last || (!error && t`Syncing…`)}
    </p>
  );
}
