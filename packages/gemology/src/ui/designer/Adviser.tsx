import { announce, useWorker } from '@parlour/ui';
import { useEffect, useState, type ReactElement } from 'react';
import type { Advice } from '../../rules/solver/hint.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../spawnSolver.ts';
import { describeAdvice } from './words.ts';

/** Says whether the board can be cleared in fewer than `length` swaps. Give it a new key for another question. */
export function Adviser({ board, length }: { board: string; length: number }): ReactElement {
  const { run, progress } = useWorker<Solver>(spawnSolver);
  const [advice, setAdvice] = useState<Advice>();

  useEffect(() => {
    let isWanted = true;
    // Deferred, so that no worker is started for a view that goes at once.
    queueMicrotask(() => {
      if (!isWanted) return;
      void run<Advice>(
        'The adviser is looking',
        (solver) => solver.advise(board, length),
        (found) => {
          setAdvice(found);
          if (found.type === 'shorter') announce(describeAdvice(found), { spokenOnly: true });
        },
      );
    });
    return () => void (isWanted = false);
  }, [run, board, length]);

  return (
    <div className={`min-h-5 lg:min-h-10 ${advice?.type === 'shorter' ? 'font-semibold' : 'text-muted'}`}>
      {advice ? describeAdvice(advice) : progress}
    </div>
  );
}
