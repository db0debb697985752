// The steps from one stage of a design to the next.
import { t } from '@lingui/core/macro';
import { legible, standingMoves, type Timeline } from '@parlour/play';
import { announce, announceRefusal } from '@parlour/ui';
import type { World } from 'koota';
import { history } from '../../ecs/history.ts';
import type { Layout } from '../../ecs/layout.ts';
import { pointAt, readBoard } from '../../ecs/sockets.ts';
import type { Ledger } from '../../game.ts';

import { faultsOf } from '../../rules/faults.ts';
import { isSwap, type Move } from '../../rules/moves.ts';
import { MAX_SWAPS, type Table } from '../../rules/puzzle.ts';

import { explain } from '../../words/faults.ts';
import { listingOf, UNTITLED } from '../hall/post/listing.ts';
import { saves } from '../saves.ts';
import { allowanceOf, benchRecord, changeBench, isSolved, trialSave } from './bench.ts';
import { boards } from './boards.tsx';
import { describeShelving } from './words.ts';

/** A designer may take as many swaps as any allowance could hold. */
export const freshTrial = (board: string): Timeline<Table, Move, Ledger> =>
  history.opening({ board, swaps: MAX_SWAPS });

/** Makes way for another draft. A solved design is kept with its allowance, and one that is open in the hall stays open. */
export function clearBench(): void {
  const bench = benchRecord.read();
  if (bench === benchRecord.spec.empty) return;
  benchRecord.clear();
  if (!isSolved(bench)) return;
  const name = legible(bench.title) || UNTITLED;
  boards.kept.keep({ name, board: bench.board, swaps: allowanceOf(bench) });
  announce(describeShelving(name, listingOf(bench.board)), { sound: 'mark' });
}

export function startSolving(world: World, { name, board, swaps = 0 }: Layout): void {
  const [fault] = faultsOf(readBoard(world));
  if (fault) {
    if (fault.cells.length > 0) pointAt(world, fault.cells[0]);
    return announceRefusal(t`It cannot be solved yet. ${explain(fault)}`);
  }

  const isChanged = board !== benchRecord.read().board;
  trialSave.write(freshTrial(board));
  changeBench({
    stage: 'solving',
    designId: undefined,
    title: name,
    board,
    ...(isChanged && { solution: [], raised: swaps }),
  });
  announce(t`Solve it yourself. The swaps that you take become the allowance.`, { sound: 'good' });
}

/** Keeps the swaps that have just cleared the table, unless a better solve stands. Returns what to say. */
export function acceptSolve(world: World): string {
  const solution = standingMoves(history.actions(world).round()).filter(isSwap);
  const bench = benchRecord.read();
  saves.knowledge(history.actions(world).round().setup)?.noteShown();
  if (bench.stage === 'open') return '';
  if (bench.stage === 'solved' && bench.solution.length <= solution.length)
    return t`Your earlier solve stands.`;
  changeBench({ stage: 'solved', solution });
  return t`You may now open the test.`;
}

export function returnToEditing(): void {
  changeBench({ stage: 'editing' });
  announce(t`Editing. The design must be solved again before the test can open.`, { sound: 'undo' });
}
