import { listOf, plural } from '@parlour/play';
import { countOf, gemsOf, KIND_NAMES, KINDS } from './board.ts';
import { scarceKinds } from './puzzle.ts';
function tally(gems) {
  return listOf(
    KINDS.flatMap((kind) => {
      const count = gems.filter((gem) => gem.kind === kind).length;
      return count > 0 ? [countOf(count, kind)] : [];
    }),
  );
}
/** "Swapped ruby and opal: matched 3 rubies, then 4 opals; 6 gems left." */
export function describeMove({ handled, waves, board }) {
  const lifted = handled.length === 1;
  const names = listOf(handled.map(({ kind }) => KIND_NAMES[kind]));
  const matches = waves.slice(lifted ? 1 : 0).map(({ vanished }) => tally(vanished));
  const result = matches.length > 0 ? `matched ${matches.join(', then ')}` : 'no match';
  return `${lifted ? 'Lifted' : 'Swapped'} ${names}: ${result}; ${plural(gemsOf(board).length, 'gem')} left.`;
}
/** "Only 2 rubies left: too few for a line.", or undefined while every kind could still make one. */
export function describeScarcity(board) {
  const scarce = scarceKinds(board).map(({ kind, cells }) => countOf(cells.length, kind));
  return scarce.length > 0 ? `Only ${listOf(scarce)} left: too few for a line.` : undefined;
}
