// Every sentence of a game in play. The table itself is put into words in table/reading.ts, and hints in hintWords.ts.
import { plural } from '@lingui/core/macro';
import { capitalised, isolated, listOf } from '@parlour/play/words';
import type { Ledger, Table } from '../ecs/history.ts';
import { gemsOf, parseBoard, type Board, type Cell, type Slot } from '../rules/board.ts';
import { describeScarcity } from '../rules/index.ts';
import { isLift, type Account, type Move } from '../rules/moves.ts';
import { MAX_SWAPS, scarceKinds, statusOf, type State } from '../rules/puzzle.ts';
import { placeOf, recount } from '../words/gems.ts';
import { nameOf } from './table/reading.ts';

export const GOAL = 'Swap neighbours into lines of three or more, until the table is clear.';
const HALL_GOAL = 'Clear this design without help, and you may judge it.';

export const SAY = {
  unselected: 'Unselected.',
  noGem: 'There is no gem there.',
  spent: 'There are no swaps left: undo or reset.',
  noLifts: 'There are no lifts left today.',
  chooseLift: 'Select the gem to lift. The game will not count for judging or records.',
  noLift: 'No lift.',
  noLesson: 'Ask for a hint first: Show why then steps through its reasons.',
  realTable: 'This is the real table again.',
  resetOffer: 'Reset the table? Undo takes a reset back.',
  best: 'A new best!',
};

export const titleOf = ({ name, difficulty, seed }: Table): string =>
  isolated(name ?? '') ||
  (seed === undefined ? 'A shared table' : `Endless, ${difficulty}, seed ${isolated(seed)}`);

export const describeSize = ({ board, swaps }: Table): string =>
  `${plural(gemsOf(parseBoard(board)).length, 'gem')}, ${plural(swaps, 'swap')}`;

export const describeScore = (used: number, allowance: number): string =>
  `${used} of ${plural(allowance, 'swap')}`;

/** "6 gems and 2 swaps left." The designer's own solve has no allowance worth counting down. */
export function describeStanding({ board, allowance, used }: State): string {
  const gems = plural(gemsOf(board).length, 'gem');
  return allowance === MAX_SWAPS ? `${gems} left.` : `${gems} and ${plural(allowance - used, 'swap')} left.`;
}

const countStranded = (board: Board): number => scarceKinds(board).flatMap(({ cells }) => cells).length;

/** One sentence for the move, and another only when it has won or lost the table. */
export function describeOutcome(before: Board, account: Account, state: State): string {
  const move = recount(account);
  const status = statusOf(state);
  if (status === 'cleared') return `${move}. Table cleared in ${plural(state.used, 'swap')}.`;
  if (status === 'out-of-swaps') return `${move}. Out of swaps: undo or reset.`;
  if (countStranded(state.board) > countStranded(before)) return `${move}. ${describeScarcity(state.board)}`;
  if (state.allowance === MAX_SWAPS) return `${move}.`;
  return `${move}, with ${plural(state.allowance - state.used, 'swap')} to go.`;
}

export const describeSelection = (slot: Slot, cell: Cell, isInstead: boolean): string =>
  `${capitalised(nameOf(slot))} at ${placeOf(cell)} selected${isInstead ? ' instead: only neighbours swap' : ''}.`;

/** Follows "Undone:" or "Redone:". */
export function describeTravel(move: Move, state: State): string {
  const what = isLift(move) ? `lift at ${placeOf(move.lift)}` : `swap at ${placeOf([move[0], move[1]])}`;
  return `the ${what}. ${describeStanding(state)}`;
}

/** "a hint and a lift", or nothing for a game played unaided. */
export const describeHelp = ({ hinted, lifted }: Ledger): string =>
  listOf([...(hinted ? ['a hint'] : []), ...(lifted ? ['a lift'] : [])]);

/** `inHall` is the hall's allowance for a design, which a link may overstate. */
export function describeBrief({ teaches, design, swaps }: Table, ledger: Ledger, inHall = swaps): string {
  if (ledger.hinted || ledger.lifted) return `${teaches ?? GOAL} Helped by ${describeHelp(ledger)}.`;
  if (inHall < swaps) return `${HALL_GOAL} The hall allows only ${plural(inHall, 'swap')}.`;
  return design ? HALL_GOAL : (teaches ?? GOAL);
}
