// Every sentence that the designer says.
import { plural } from '@lingui/core/macro';
import { capitalised, isolated } from '@parlour/play/words';
import type { Edit, EditObstacle } from '../../ecs/layout.ts';
import { gemsOf, MAX_SIDE, slotAt, type Board } from '../../rules/board.ts';
import { faultsOf } from '../../rules/faults.ts';
import { TABLE_SIDE } from '../../rules/seating.ts';
import type { Advice } from '../../rules/solver/hint.ts';
import { quoted } from '../../rules/text/title.ts';
import { placeOf } from '../../words/gems.ts';
import type { Listing } from '../hall/listing.ts';
import { nameOf } from '../table/reading.ts';

export const SAY = {
  unready: 'It cannot be solved yet.',
  solve: 'Solve it yourself. The swaps that you take become the allowance.',
  earlierStands: 'Your earlier solve stands.',
  mayOpen: 'You may now open the test.',
  editing: 'Editing. The design must be solved again before the test can open.',
};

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

/** What becomes of a design in the hall once it has left the bench. */
const STAYS: Partial<Record<Listing['state'], string>> = {
  open: 'stays open in the hall',
  waiting: 'still waits to be sent to the hall',
};

/** Follows "Undone." or "Redone.". */
export const describeOtherLayout = (board: Board, { state }: Listing): string =>
  `The layout has changed. ${STAYS[state] ? `This is a copy: the design ${STAYS[state]}. ` : ''}${describeFaults(board)}`;

export const describeShelving = (title: string, { state }: Listing): string =>
  `${quoted(title)} ${STAYS[state] ? `${STAYS[state]}, and ` : ''}is kept in Drafts without its solve.`;

export const describeStart = (title: string, board: Board, shelved?: string): string =>
  `${shelved ? `${shelved} ` : ''}Editing ${isolated(title) || 'a new design'}. ${describeFaults(board)}`;

const STEPS = {
  editing: 'Editing',
  solving: 'Solving',
  solved: 'Solved',
  unsent: 'Not sent',
  waiting: 'Waiting',
  open: 'Open',
  closing: 'Closing',
  closed: 'Closed',
  refused: 'Refused',
};

export const describeStep = (step: keyof typeof STEPS, title = ''): string =>
  `${STEPS[step]}: ${isolated(title) || 'untitled'}`;

export function describeLoss(judgments = 0): string {
  const count = judgments > 0 ? ` (${judgments} so far)` : '';
  return `An open design cannot change, so this closes it in the hall, and its judgments${count} will be lost. Opened again, it starts from nothing.`;
}

/** It gives a length, never the swaps: finding those is the designer's work. */
export function describeAdvice(advice: Advice): string {
  if (advice.type === 'shortest') return 'Adviser: there is no shorter solution.';
  if (advice.type === 'unknown') return 'Adviser: no shorter solution was found, though there may be one.';
  const length = plural(advice.swaps.length, 'swap');
  return `Adviser: a shorter solution exists, of ${length}${advice.shortest ? '' : ' or fewer'}.`;
}
