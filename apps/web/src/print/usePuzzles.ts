import { isInputError, seedAt } from '@parlour/play';
import { announce, useWorker, type Paper } from '@parlour/ui';
import { useEffect, useState } from 'react';
import type { Order } from './order.ts';

interface Making {
  made: number;
  /** Once all are made. */
  setups?: unknown[];
  problem?: string;
}

/** Generates an order's puzzles in the game's worker. A change of layout makes none anew. */
export function usePuzzles({ game, rules }: Paper, order: Order, isWanted: boolean): Making {
  const { run, cancel } = useWorker<unknown>(game.spawnSolver);
  const { size, difficulty, style, count, seed } = order;
  const key = JSON.stringify([rules, size, difficulty, style, count, seed]);
  const [making, setMaking] = useState<Making & { key?: string }>({ made: 0 });

  useEffect(() => {
    if (!isWanted) return undefined;
    void run(
      'Making the puzzles',
      async (solver) => {
        const setups: unknown[] = [];
        while (setups.length < count) {
          const request = { size, difficulty, style: style || undefined, seed: seedAt(seed, setups.length) };
          setups.push(await game.endless?.generate(request, solver));
          setMaking({ key, made: setups.length });
        }
        return setups;
      },
      (setups) => {
        setMaking({ key, made: count, setups });
        announce('The sheets are ready to print.', { spokenOnly: true });
      },
      (error) => {
        const problem = isInputError(error)
          ? error.message
          : 'The puzzles could not be made; reload to try again.';
        setMaking({ key, made: 0, problem });
      },
    );
    return cancel;
  }, [run, cancel, game, isWanted, key, size, difficulty, style, count, seed]);

  return isWanted && making.key === key ? making : { made: 0 };
}
