import { plural } from '@parlour/play';
import { Banner, CommandButton } from '@parlour/ui';
import type { ReactElement } from 'react';
import { useIsInHall } from '../hall/closeDesign.ts';
import { Adviser } from './Adviser.tsx';
import type { Bench } from './bench.ts';
import { AllowanceField, TitleField } from './fields.tsx';

export function SolvedBanner({ bench }: { bench: Bench }): ReactElement {
  const { board, solution, stage } = bench;
  const isFixed = useIsInHall(board) || stage === 'open';
  return (
    <Banner
      title={stage === 'open' ? 'The test is open' : `Solved in ${plural(solution.length, 'swap')}`}
      actions={
        <CommandButton command="open" look="primary">
          {stage === 'open' ? 'Show the link' : 'Open the test'}
        </CommandButton>
      }
    >
      <Adviser key={`${board} ${solution.length}`} board={board} length={solution.length} />
      <div className="my-1 flex gap-2">
        <TitleField bench={bench} readOnly={isFixed} />
        <AllowanceField bench={bench} readOnly={isFixed} />
      </div>
    </Banner>
  );
}
