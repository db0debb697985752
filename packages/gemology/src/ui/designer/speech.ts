import { plural } from '@parlour/play';
import { faultsOf, type Advice, type Board } from '../../rules/index.ts';

export const READY = 'No faults. Solve it, to show that it can be cleared.';

/** A fault that has just arisen, if one has, and how many remain. */
export function describeFaults(board: Board, before?: Board): string {
  const faults = faultsOf(board).map(({ message }) => message);
  const known = new Set(before && faultsOf(before).map(({ message }) => message));
  const arisen = faults.find((message) => !known.has(message));
  if (faults.length === 0) return READY;
  if (!arisen) return `${plural(faults.length, 'fault')} to mend.`;
  return faults.length === 1 ? arisen : `${arisen} ${plural(faults.length - 1, 'more fault')}.`;
}

/** It gives a length, never the swaps: finding those is the designer's work. */
export function describeAdvice(advice: Advice): string {
  if (advice.type === 'shortest') return 'Adviser: there is no shorter solution.';
  if (advice.type === 'unknown') return 'Adviser: no shorter solution was found, though there may be one.';
  const length = plural(advice.swaps.length, 'swap');
  return `Adviser: a shorter solution exists, of ${length}${advice.shortest ? '' : ' or fewer'}.`;
}
