import { t } from '@lingui/core/macro';
import { Pictures } from '@parlour/ui/guide';
import type { ReactElement } from 'react';
import { TablePicture } from './TablePicture.tsx';

/** A table before and after. */
function Change({ from, to }: { from: string; to: string }): ReactElement {
  return (
    <div className="table-change">
      <TablePicture board={from} />
      <TablePicture board={to} />
    </div>
  );
}

export default function Rules(): ReactElement {
  return (
    <Pictures
      rules={[
        [
          <Change key="swap" from="RS-ET" to="SR-ET" />,
          t`Swap two neighbours. It need not match, and counts either way.`,
        ],
        [
          <Change key="line" from="RE-ER-RE" to="RE-RE-RE" />,
          t`Lines of three or more vanish. Clear every gem within the swaps allowed.`,
        ],
        [
          <Change key="fall" from="O..-S.O-DDD" to="O..-S.O" />,
          t`The gems above slide down, and may match again. Nothing refills.`,
        ],
        [
          <TablePicture key="stranded" board="T.T" />,
          t`One or two of a kind can never be cleared. Undo is free.`,
        ],
      ]}
    />
  );
}
