import type { ReactElement } from 'react';
import { countOf, type Board } from '../../rules/index.ts';
import { countKinds } from './reading.ts';

/** How many of each kind are on the table. */
export function Tray({ board }: { board: Board }): ReactElement {
  return (
    <div role="group" aria-label="Gems on the table" className="tray">
      {countKinds(board).map(({ kind, count }) => (
        <span key={kind} title={countOf(count, kind)} data-scarce={count < 3 || undefined}>
          <span role="img" aria-label={countOf(count, kind)} className="gem" data-kind={kind} />
          <span aria-hidden="true">{count}</span>
        </span>
      ))}
    </div>
  );
}
