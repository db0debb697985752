// The sentences of a game in play. The table itself is put into words in table/reading.ts, and hints in hintWords.ts.
import { select, t } from '@lingui/core/macro';
import { capitalised, FULL_STOP } from '@parlour/play/words';
import type { Ledger } from '../game.ts';
import { gemsOf, type Board, type Cell, type Slot } from '../rules/board.ts';
import { isLift, type Account, type Move } from '../rules/moves.ts';
import {
  MAX_SWAPS,
  scarceKinds,
  sizeOf,
  statusOf,
  strandedCells,
  type Setup,
  type State,
  type Table,
} from '../rules/puzzle.ts';
import { describeShortage, inGems, inSwaps, nameOf, placeOf, recount } from '../words/gems.ts';
import { lessonOf } from '../words/levels.ts';

export const REAL_TABLE = t`This is the real table again.`;

export const goalOf = (table: Table): string =>
  lessonOf(table) ?? t`Swap neighbours into lines of three or more, until the table is clear.`;

export const describeSize = (table: Setup): string => t`${inGems(sizeOf(table))}, ${inSwaps(table.swaps)}`;

/** "6 gems and 2 swaps left." The designer's own solve has no allowance worth counting down. */
export function describeStanding({ board, allowance, used }: State): string {
  const gems = inGems(gemsOf(board).length);
  return allowance === MAX_SWAPS ? t`${gems} left.` : t`${gems} and ${inSwaps(allowance - used)} left.`;
}

/** One sentence for the move, and another only when it has won or lost the table. */
export function describeOutcome(before: Board, account: Account, state: State): string {
  const move = recount(account);
  const status = statusOf(state);
  if (status === 'cleared') return t`${move}. Table cleared in ${inSwaps(state.used)}.`;
  if (status === 'out-of-swaps') return t`${move}. Out of swaps: undo or reset.`;
  if (strandedCells(state.board).length > strandedCells(before).length)
    return `${move}${FULL_STOP} ${describeShortage(scarceKinds(state.board))}`;
  if (state.allowance === MAX_SWAPS) return `${move}${FULL_STOP}`;
  return t`${move}, with ${inSwaps(state.allowance - state.used)} to go.`;
}

export function describeSelection(slot: Slot, cell: Cell, isInstead: boolean): string {
  const [gem, place] = [capitalised(nameOf(slot)), placeOf(cell)];
  return isInstead
    ? t`${select(slot, { other: `${gem}` })} at ${place} selected instead: only neighbours swap.`
    : t`${select(slot, { other: `${gem}` })} at ${place} selected.`;
}

/** Follows "Undone:" or "Redone:". */
export const describeTravel = (move: Move, state: State): string =>
  isLift(move)
    ? t`the lift at ${placeOf(move.lift)}. ${describeStanding(state)}`
    : t`the swap at ${placeOf([move[0], move[1]])}. ${describeStanding(state)}`;

/** For a game that was helped. */
export function describeHelp({ hinted, lifted }: Ledger, isSpoiled: boolean): string {
  if (hinted && !lifted) return isSpoiled ? t`a hint or an earlier solve` : t`a hint`;
  return hinted ? t`a hint and a lift` : t`a lift`;
}

/** `listed` has the hall's allowance for a design, which a link may overstate. It is null for one that is not open. */
export function describeBrief(
  table: Table,
  ledger: Ledger,
  isSpoiled: boolean,
  listed?: { swaps: number } | null,
): string {
  if (ledger.hinted || ledger.lifted)
    return t`${goalOf(table)} Helped by ${describeHelp(ledger, isSpoiled)}.`;
  if (isSpoiled) return goalOf(table);
  if (listed === null)
    return t`${goalOf(table)} This design is not open in the hall, so it cannot be judged.`;
  const invitation = t`Clear this design without help, and you may judge it.`;
  if (listed && listed.swaps < table.swaps)
    return t`${invitation} The hall allows only ${inSwaps(listed.swaps)}.`;
  return table.design ? invitation : goalOf(table);
}
