import { Button, freshSeed, useStore, useWorker } from '@parlour/ui';
import type { ReactElement } from 'react';
import { MAX_GENERATED_SIZE, MIN_GENERATED_SIZE } from '../../rules/generator/offered.ts';
import type { Sheet } from '../../rules/play/draft.ts';
import { BoardList } from '../library/BoardList.tsx';
import { myBoards } from '../library/myBoards.ts';
import type { Solver } from '../solver.worker.ts';
import { spawnSolver } from '../spawnSolver.ts';
import { blankSheet, untitled } from './savedDraft.ts';

/** Boards to start from: blank, generated, or the player's own. */
export function Shelf({ size, onPick }: { size: number; onPick(sheet: Sheet): void }): ReactElement {
  const worker = useWorker<Solver>(spawnSolver);
  const isEmpty = useStore(myBoards).length === 0;

  async function generate(): Promise<void> {
    const request = {
      size: Math.min(Math.max(size, MIN_GENERATED_SIZE), MAX_GENERATED_SIZE),
      seed: freshSeed(),
    };
    const made = await worker.run('Laying out a board', (solver) => solver.endless(request));
    if (made) onPick(untitled(made.board));
  }

  return (
    <div className="grid gap-4">
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => onPick(blankSheet(size))}>New blank board</Button>
        <Button onClick={() => void generate()}>New generated board</Button>
      </div>
      {worker.progress}
      <BoardList onPick={onPick} />
      {isEmpty && <p className="text-muted">Boards that you keep are listed here, finished or not.</p>}
    </div>
  );
}
