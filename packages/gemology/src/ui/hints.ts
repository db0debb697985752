import { plural, standingMoves } from '@parlour/play';
import { need } from '@parlour/play/ecs';
import { announce, announceRefusal, type WorkerTask } from '@parlour/ui';
import type { World } from 'koota';
import { tableActions } from '../ecs/actions.ts';
import { isSameCell } from '../ecs/journeys.ts';
import { Plan } from '../ecs/traits.ts';
import { placeOf, seatTable, type Board, type Cell, type Hint, type Swap } from '../rules/index.ts';
import type { Solver } from './solver.worker.ts';
import { nameOf, neighbourOf, WAYS, type Way } from './table/reading.ts';

const NO_HINT = {
  cleared: 'The table is already clear.',
  unsolvable: 'This table cannot be cleared in the swaps allowed.',
  unknown: 'No way to clear this table was found, though there may be one.',
};

function describeSwap(board: Board, [row, column, otherRow, otherColumn]: Swap): string {
  const cell: Cell = [row, column];
  const ways = Object.keys(WAYS) as Way[];
  const [way] = ways.filter((each) => isSameCell(neighbourOf(cell, each), [otherRow, otherColumn]));
  const [gem, other] = [board[row][column], board[otherRow][otherColumn]].map(nameOf);
  return `Swap the ${gem} at ${placeOf(cell)} with the ${other} ${WAYS[way].word}.`;
}

/** Points to the next swap, or says how far back to undo. */
export async function giveHint(world: World, worker: WorkerTask<Solver>): Promise<void> {
  const actions = tableActions(world);
  const round = actions.round();
  const table = seatTable(round.setup);
  const known = need(world, Plan).moves ?? table.solution;
  const found = await worker.run<Hint>('Thinking', (solver) =>
    solver.hint(table, standingMoves(round), known),
  );
  // The player may have moved on while the worker thought.
  if (!found || actions.round() !== round) return;
  if (found.type === 'none') return announceRefusal(NO_HINT[found.reason]);
  if (found.type === 'swap') {
    actions.takeHint(found.plan, found.swap);
    return announce(describeSwap(actions.state().board, found.swap), { sound: 'hint' });
  }
  actions.takeHint(found.plan);
  const why = found.proved ? 'The table cannot be cleared from here.' : 'No win was found from here.';
  announce(`${why} Undo ${plural(found.count, 'move')}.`, { sound: 'hint' });
}
