import { t } from '@lingui/core/macro';
import { causeOf } from '@parlour/play/words';
import { seedAt, type Make } from '@parlour/play';
import { announce, useWorker } from '@parlour/ui';
import { useEffect, useState } from 'react';
import type { Order } from './order.ts';
import type { Printed } from './Sheets.tsx';

interface Making {
  made: number;
  /** Once all are made. */
  puzzles?: Printed[];
  problem?: string;
}

/** Generates an order's puzzles in the game's worker. A change of layout makes none anew. */
export function usePuzzles(
  { view, paper }: Pick<Printed, 'view' | 'paper'>,
  order: Order,
  isWanted: boolean,
): Making {
  const { run, cancel } = useWorker(view.solver as Required<Make<unknown>>, view.words.explain);
  const { size, difficulty, style, stars, count, seed } = order;
  const key = JSON.stringify([view.saves.game, size, difficulty, style, stars, count, seed]);
  const [making, setMaking] = useState<Making & { key?: string }>({ made: 0 });

  useEffect(() => {
    if (!isWanted) return undefined;
    void run(
      t`Making the puzzles`,
      async (solver) => {
        const puzzles: Printed[] = [];
        while (puzzles.length < count) {
          const setup = await solver.generate({
            size,
            difficulty,
            style,
            stars,
            seed: seedAt(seed, puzzles.length),
          });
          puzzles.push({ view, paper, setup, answer: await paper.answer?.(setup, solver) });
          setMaking({ key, made: puzzles.length });
        }
        return puzzles;
      },
      (puzzles) => {
        setMaking({ key, made: count, puzzles });
        announce(t`The sheets are ready to print.`, { spokenOnly: true });
      },
      (error) => {
        const problem =
          causeOf(error, view.words.explain) ?? t`The puzzles could not be made; reload to try again.`;
        setMaking({ key, made: 0, problem });
      },
    );
    return cancel;
  }, [run, cancel, view, paper, isWanted, key, size, difficulty, style, stars, count, seed]);

  return isWanted && making.key === key ? making : { made: 0 };
}
