import { plural } from '@parlour/play';
import { faultsOf, type Advice, type Board } from '../../rules/index.ts';

export const READY = 'No faults: it is ready to solve.';

/** The faults that have just arisen, or else how many remain. */
export function describeFaults(board: Board, before?: Board): string {
  const faults = faultsOf(board).map(({ message }) => message);
  const known = new Set(before && faultsOf(before).map(({ message }) => message));
  const arisen = faults.filter((message) => !known.has(message));
  if (faults.length === 0) return READY;
  if (arisen.length === 0) return `${plural(faults.length, 'fault')} to mend.`;
  const rest = faults.length - Math.min(arisen.length, 2);
  return [...arisen.slice(0, 2), ...(rest > 0 ? [`${plural(rest, 'more fault')}.`] : [])].join(' ');
}

/** It gives a length, never the swaps: finding those is the designer's work. */
export function describeAdvice(advice: Advice): string {
  if (advice.type === 'shortest') return 'Adviser: there is no shorter solution.';
  if (advice.type === 'unknown') return 'Adviser: no shorter solution was found, though there may be one.';
  const length = plural(advice.swaps.length, 'swap');
  return `Adviser: a shorter solution exists, of ${length}${advice.shortest ? '' : ' or fewer'}.`;
}
