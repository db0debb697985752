// Every sentence that the designer says.
import { plural, select, t } from '@lingui/core/macro';
import { capitalised, FULL_STOP, isolated } from '@parlour/play/words';
import type { Verdict } from '@parlour/ui/editor';
import type { Edit, EditObstacle } from '../../ecs/layout.ts';
import { gemsOf, MAX_SIDE, type Board } from '../../rules/board.ts';
import { faultsOf } from '../../rules/faults.ts';
import { TABLE_SIDE } from '../../rules/seating.ts';
import type { Advice } from '../../rules/solver/hint.ts';
import type { Verdict as Finding } from '../../rules/solver/solve.ts';
import { explain } from '../../words/faults.ts';
import { inGems, inSwaps, nameOf, placeOf } from '../../words/gems.ts';
import { quotedTitle } from '../../words/levels.ts';
import type { Listing } from '../hall/post/listing.ts';

export const EDIT_OBSTACLES: Record<EditObstacle, string> = {
  size: t`A table has ${TABLE_SIDE} to ${MAX_SIDE} rows and columns.`,
  'off-table': t`That is off the table.`,
  'no-change': t`That changes nothing.`,
};

export const READY = t`No faults. Solve it, to show that it can be cleared.`;

const INVITATION = t`Pick a gem and tap a slot, or tap to cycle through the kinds.`;

// Only the designer's own solve makes a table playable.
export function glance(board: Board): Verdict | undefined {
  const faults = faultsOf(board);
  if (faults[0]?.code === 'empty')
    return { title: t`An empty table`, detail: INVITATION, isUnplayable: true };
  return faults[0] && { title: t`Faults: ${faults.length}`, detail: explain(faults[0]), isUnplayable: true };
}

/** Like the adviser, it gives a length and never the swaps. */
export function verdict({ status, swaps, shortest }: Finding): Verdict {
  if (status === 'unsolvable')
    return { title: t`It cannot be cleared`, detail: t`No swaps clear this table. Move a gem or two.` };
  if (!swaps)
    return { title: t`No solution found`, detail: t`There may be one, and your own solve would prove it.` };
  const length = inSwaps(swaps.length);
  const detail = shortest
    ? t`It takes ${length}. Solve it yourself to open it.`
    : t`It takes ${length} or fewer. Solve it yourself to open it.`;
  return { title: t`It can be cleared`, detail, isSound: true };
}

/** What makes each of a board's faults the same one after an edit. A scarce gem may move and stay as scarce. */
const faultKeys = (board: Board): string[] =>
  faultsOf(board).map(({ code, kind, cells }) =>
    [code, cells.length, kind, code !== 'scarce' && cells[0]].join(),
  );

/** A fault that has just arisen, if one has, and how many remain. */
export function describeFaults(board: Board, before?: Board): string {
  const faults = faultsOf(board);
  if (faults[0]?.code === 'empty') return INVITATION;
  const known = new Set(before && faultKeys(before));
  const arisen = faults[faultKeys(board).findIndex((key) => !known.has(key))];
  if (faults.length === 0) return READY;
  if (!arisen) return plural(faults.length, { one: '# fault to mend.', other: '# faults to mend.' });
  const told = explain(arisen);
  if (faults.length === 1) return told;
  return plural(faults.length - 1, { one: `${told} # more fault.`, other: `${told} # more faults.` });
}

export function nameEdit(edit: Edit): string {
  if ('rows' in edit) return t`${edit.rows} rows by ${edit.columns} columns`;
  const { paint, cells } = edit;
  return cells.length === 1
    ? t`${nameOf(paint)} at ${placeOf(cells[0])}`
    : t`${nameOf(paint)} in ${cells.length} slots`;
}

export function describeEdit(edit: Edit, before: Board, after: Board): string {
  const lost = 'rows' in edit ? gemsOf(before).length - gemsOf(after).length : 0;
  const [what, faults] = [capitalised(nameEdit(edit)), describeFaults(after, before)];
  return lost > 0
    ? t`${what}: ${inGems(lost)} fell off, which undo brings back. ${faults}`
    : `${what}${FULL_STOP} ${faults}`;
}

/** Whether a design is in the hall, or on its way, once it has left the bench. */
const stays = (state: Listing['state']): boolean => state === 'open' || state === 'waiting';

export const describeOtherLayout = (board: Board, { state }: Listing): string =>
  stays(state)
    ? t`This is a copy: the design ${select(state, { open: 'stays open in the hall', other: 'still waits to be sent to the hall' })}. ${describeFaults(board)}`
    : describeFaults(board);

export const describeShelving = (title: string, { state }: Listing): string =>
  stays(state)
    ? t`${quotedTitle(title)} ${select(state, { open: 'stays open in the hall', other: 'still waits to be sent to the hall' })}, and is kept in My boards without its solve.`
    : t`${quotedTitle(title)} is kept in My boards without its solve.`;

const STEPS = {
  editing: t`Editing`,
  solving: t`Solving`,
  solved: t`Solved`,
  unsent: t`Not sent`,
  waiting: t`Waiting`,
  open: t`Open`,
  closing: t`Closing`,
  closed: t`Closed`,
  refused: t`Refused`,
};

export const describeStep = (step: keyof typeof STEPS, title = ''): string =>
  `${STEPS[step]}: ${isolated(title) || t`untitled`}`;

export const describeLoss = (judgments = 0): string =>
  judgments > 0
    ? t`An open design cannot change, so this closes it in the hall, and its judgments (${judgments} so far) will be lost. Opened again, it starts from nothing.`
    : t`An open design cannot change, so this closes it in the hall, and its judgments will be lost. Opened again, it starts from nothing.`;

/** It gives a length, never the swaps: finding those is the designer's work. */
export function describeAdvice(advice: Advice): string {
  if (advice.type === 'shortest') return t`Adviser: there is no shorter solution.`;
  if (advice.type === 'unknown') return t`Adviser: no shorter solution was found, though there may be one.`;
  const length = inSwaps(advice.swaps.length);
  return advice.shortest
    ? t`Adviser: a shorter solution exists, of ${length}.`
    : t`Adviser: a shorter solution exists, of ${length} or fewer.`;
}
