import type { Session } from '@parlour/ui';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { writeCredits } from '../../rules/credits.ts';
import type { Setup } from '../../rules/play/game.ts';
import { BoardList } from '../library/BoardList.tsx';
import { creditsOfSheet } from '../library/colours.ts';
import type { Solver } from '../solver.worker.ts';
import { inPreferredMode } from './preferences.ts';

export default function MoreLevels({
  session,
  close,
}: {
  session: Session<Setup, Solver>;
  close(): void;
}): ReactElement {
  const { board, colours, credits } = session.setup;
  const query = new URLSearchParams({ board, ...writeCredits({ colours: colours?.slice(), ...credits }) });
  return (
    <>
      <p className="mb-4">
        <Link href={`/queener/editor?${query}`} className="link">
          Open the current board in the editor
        </Link>
      </p>
      <BoardList
        finishedOnly
        onPick={(sheet) => {
          close();
          void session.open(async (solver) => {
            const solved = await solver.open(sheet.board);
            return inPreferredMode(solved.id ? solved : { ...solved, credits: creditsOfSheet(sheet) });
          });
        }}
      />
    </>
  );
}
