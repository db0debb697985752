import { t } from '@lingui/core/macro';
import { queryOf } from '@parlour/play';
import type { Session } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { writeCredits } from '../../rules/credits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { BoardList } from '../library/BoardList.tsx';
import { creditsOfSheet } from '../library/myBoards.ts';
import type { Solver } from '../solver.worker.ts';

interface MoreLevelsProps {
  session: Session<Setup, Solver>;
  close(): void;
}

export default function MoreLevels({ session, close }: MoreLevelsProps): ReactElement {
  const { board, colours, credits } = session.setup;
  const query = queryOf({ board, ...writeCredits({ colours: colours?.slice(), ...credits }) });
  return (
    <>
      <p className="mb-4">
        <Link href={`/queener/editor?${query}`} className="link">
          {t`Open the current board in the editor`}
        </Link>
      </p>
      <BoardList
        finishedOnly
        onPick={(sheet) => {
          close();
          void session.open(async (solver) => {
            const solved = await solver.read(queryOf({ board: sheet.board }));
            return solved.id ? solved : { ...solved, credits: creditsOfSheet(sheet) };
          });
        }}
      />
    </>
  );
}
