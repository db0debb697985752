import type { Session } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Setup } from '../../rules/play/game.ts';
import { BoardList } from '../library/BoardList.tsx';
import type { Solver } from '../solver.worker.ts';
import { inPreferredMode } from './game.ts';

export function MoreLevels({
  session,
  close,
}: {
  session: Session<Setup, Solver>;
  close(): void;
}): ReactElement {
  return (
    <>
      <p className="mb-4">
        <Link href={`/queener/editor?board=${session.setup.board}`} className="link">
          Open the current board in the editor
        </Link>
      </p>
      <BoardList
        finishedOnly
        onPick={({ name, board }) => {
          close();
          void session.open((solver) => solver.open(board, name).then(inPreferredMode));
        }}
      />
    </>
  );
}
