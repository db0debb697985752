import { InputError, plural } from '@parlour/play';
import { gemsOf, parseBoard } from './board.ts';
import { faultsOf } from './faults.ts';
import { gemology, MAX_SWAPS } from './puzzle.ts';
/** Throws an `InputError` unless `swaps` is a whole number from 1 to `MAX_SWAPS`. */
export function checkAllowance(swaps) {
  if (Number.isInteger(swaps) && swaps >= 1 && swaps <= MAX_SWAPS) return;
  throw new InputError(`The allowance must be a whole number of swaps from 1 to ${MAX_SWAPS}.`);
}
/** Throws an `InputError` for a board that play could never reach. A scarce kind is lost, but playable. */
export function checkPlayable(board) {
  const fault = faultsOf(board).find(({ type }) => type !== 'scarce');
  if (fault) throw new InputError(fault.message);
}
/** Throws an `InputError` naming the cause unless this is a faultless design with a valid allowance. */
export function checkDesign({ board, swaps }) {
  const [fault] = faultsOf(parseBoard(board));
  if (fault) throw new InputError(fault.message);
  checkAllowance(swaps);
}
/** Throws an `InputError` naming the cause unless the design is valid and `solution` clears it in its allowance. */
export function checkSolution(setup, solution) {
  checkDesign(setup);
  if (solution.length > setup.swaps) {
    throw new InputError(
      `The solution takes ${plural(solution.length, 'swap')}, but the allowance is ${setup.swaps}.`,
    );
  }
  let state = gemology.start(setup);
  for (const [index, swap] of solution.entries()) {
    const outcome = gemology.apply(state, swap);
    if (!outcome.ok) throw new InputError(`Swap ${index + 1} of the solution is refused. ${outcome.reason}`);
    state = outcome.state;
  }
  const left = gemsOf(state.board).length;
  if (left > 0) throw new InputError(`The solution does not clear the table: ${plural(left, 'gem')} left.`);
}
