// The steps from one stage of a design to the next.
import { t } from '@lingui/core/macro';
import { addRound, currentRound, legible, replay, standingMoves, type Timeline } from '@parlour/play';
import { announce, announceRefusal } from '@parlour/ui';
import type { World } from 'koota';
import { history } from '../../ecs/history.ts';
import { editing, layoutHistory } from '../../ecs/layout.ts';
import { pointAt, readBoard } from '../../ecs/sockets.ts';
import type { Ledger } from '../../game.ts';
import { formatBoard } from '../../rules/board.ts';
import { faultsOf } from '../../rules/faults.ts';
import { isSwap, type Move } from '../../rules/moves.ts';
import { MAX_SWAPS, type Table } from '../../rules/puzzle.ts';
import type { Design } from '../../rules/text/design.ts';
import { explain } from '../../words/faults.ts';
import { listingOf, UNTITLED } from '../hall/post/listing.ts';
import { saves } from '../saves.ts';
import { benchRecord, changeBench, designOf, isSolved, layoutSave, trialSave, type Bench } from './bench.ts';
import { restoreDraft } from './drafts.ts';
import { describeShelving, describeStart } from './words.ts';

/** A designer may take as many swaps as any allowance could hold. */
export const freshTrial = (board: string): Timeline<Table, Move, Ledger> =>
  history.opening({ board, swaps: MAX_SWAPS });

/** Undo reaches only a layout, so a solved design's title and allowance go to the drafts. Returns what to say. */
function shelve(bench: Bench): string | undefined {
  if (!isSolved(bench)) return undefined;
  const title = legible(bench.title) || UNTITLED;
  restoreDraft({ ...designOf(bench, bench.board), title });
  return describeShelving(title, listingOf(bench.board));
}

/** Takes up another design. Undo reaches the layout before it, and one that is open in the hall stays open. */
export function startDesign(world: World, design: Design): void {
  const seated = editing.start(design);
  const board = formatBoard(seated);
  const shelved = shelve(benchRecord.read());
  if (benchRecord.read().stage === 'editing') layoutHistory.actions(world).begin({ board });
  else layoutSave.update((timeline) => addRound(timeline, { board }, {}));
  const title = design.title ?? '';
  benchRecord.write({ title, stage: 'editing', board, solution: [], raised: design.swaps ?? 0 });
  announce(describeStart(title, seated, shelved), { sound: 'mark' });
}

export function startSolving(world: World): void {
  const layout = readBoard(world);
  const [fault] = faultsOf(layout);
  if (fault) {
    if (fault.cells.length > 0) pointAt(world, fault.cells[0]);
    return announceRefusal(t`It cannot be solved yet. ${explain(fault)}`);
  }
  const board = formatBoard(layout);
  const isChanged = board !== benchRecord.read().board;
  trialSave.write(freshTrial(board));
  changeBench({
    stage: 'solving',
    designId: undefined,
    board,
    ...(isChanged && { solution: [], raised: 0 }),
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

/** A layout missing from its save, as after an import of progress, is taken from the bench. */
export function returnToEditing(): void {
  const { board } = benchRecord.read();
  layoutSave.update((timeline) => {
    const round = timeline && currentRound(timeline);
    const held = round && formatBoard(replay(editing, round.setup, standingMoves(round)).state);
    return held === board ? timeline : addRound(timeline, { board }, {});
  });
  changeBench({ stage: 'editing' });
  announce(t`Editing. The design must be solved again before the test can open.`, { sound: 'undo' });
}
