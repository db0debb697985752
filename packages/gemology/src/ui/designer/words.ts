// Every sentence that the designer says.
import { capitalised, plural } from '@parlour/play';
import type { Edit, EditObstacle } from '../../ecs/layout.ts';
import {
  faultsOf,
  gemsOf,
  MAX_SIDE,
  placeOf,
  slotAt,
  TABLE_SIDE,
  type Advice,
  type Board,
} from '../../rules/index.ts';
import { nameOf } from '../table/reading.ts';

export const EDIT_OBSTACLES: Record<EditObstacle, string> = {
  size: `A table has ${TABLE_SIDE} to ${MAX_SIDE} rows and columns.`,
  'off-table': 'That is off the table.',
  'no-change': 'That changes nothing.',
};

export const READY = 'No faults. Solve it, to show that it can be cleared.';

/** What makes each of a board's faults the same one after an edit. A scarce gem may move and stay as scarce. */
const faultKeys = (board: Board): string[] =>
  faultsOf(board).map(({ type, cells }) =>
    [type, cells.length, cells[0] && slotAt(board, cells[0]), type !== 'scarce' && cells[0]].join(),
  );

/** A fault that has just arisen, if one has, and how many remain. */
export function describeFaults(board: Board, before?: Board): string {
  const faults = faultsOf(board);
  const known = new Set(before && faultKeys(before));
  const arisen = faults[faultKeys(board).findIndex((key) => !known.has(key))]?.message;
  if (faults.length === 0) return READY;
  if (!arisen) return `${plural(faults.length, 'fault')} to mend.`;
  return faults.length === 1 ? arisen : `${arisen} ${plural(faults.length - 1, 'more fault')}.`;
}

export function nameEdit(edit: Edit): string {
  if ('rows' in edit) return `${edit.rows} rows by ${edit.columns} columns`;
  const { paint, cells } = edit;
  return `${nameOf(paint)} ${cells.length === 1 ? `at ${placeOf(cells[0])}` : `in ${cells.length} slots`}`;
}

export function describeEdit(edit: Edit, before: Board, after: Board): string {
  const lost = 'rows' in edit ? gemsOf(before).length - gemsOf(after).length : 0;
  const loss = lost > 0 ? `: ${plural(lost, 'gem')} fell off, which undo brings back` : '';
  return `${capitalised(nameEdit(edit))}${loss}. ${describeFaults(after, before)}`;
}

/** Follows "Undone." or "Redone.". */
export const describeOtherLayout = (board: Board, isOpen: boolean): string =>
  `The layout has changed. ${isOpen ? 'This is a copy: the design stays open in the hall. ' : ''}${describeFaults(board)}`;

/** It gives a length, never the swaps: finding those is the designer's work. */
export function describeAdvice(advice: Advice): string {
  if (advice.type === 'shortest') return 'Adviser: there is no shorter solution.';
  if (advice.type === 'unknown') return 'Adviser: no shorter solution was found, though there may be one.';
  const length = plural(advice.swaps.length, 'swap');
  return `Adviser: a shorter solution exists, of ${length}${advice.shortest ? '' : ' or fewer'}.`;
}
