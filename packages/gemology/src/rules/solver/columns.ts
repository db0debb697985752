import { LINE } from '../board.ts';

/*
 * Gems never change column by falling, so much can be told from counts per column alone. Gems can all
 * vanish from their columns only if each column holding one or two of them is crossed by that many
 * horizontal runs, each at least three columns long. A taller column may go as an upright run, and lends
 * gems to runs that cross it. Two such runs at a time always suffice, so a small automaton decides it.
 */

/** Horizontal runs under way: those one column long, two long, and long enough to stop. */
type Runs = readonly [one: number, two: number, long: number];

function extend([one, two, long]: Runs, crossing: number): Runs[] {
  const spare = crossing - one - two;
  return spare < 0 ? [] : [[Math.max(0, spare - long), one, two + Math.min(long, spare)]];
}

const COUNTS = LINE + 1;
export const STUCK = 0;
export const START = 1;

/** The subset construction: a state is every way in which runs could have crossed the columns so far. */
function buildAutomaton(): Uint8Array {
  const states: Runs[][] = [[], [[0, 0, 0]]];
  const names = states.map(String);
  const table: number[] = [];
  for (const state of states) {
    for (const crossings of [[0], [1], [2], [0, 1, 2]]) {
      const reached = state.flatMap((runs) => crossings.flatMap((crossing) => extend(runs, crossing)));
      const next = [...new Map(reached.map((runs) => [String(runs), runs])).values()].toSorted();
      if (!names.includes(String(next))) {
        names.push(String(next));
        states.push(next);
      }
      table.push(names.indexOf(String(next)));
    }
  }
  return Uint8Array.from(table);
}

const AUTOMATON = buildAutomaton();

/** The automaton's state after a column holding `count` gems. */
export const advance = (state: number, count: number): number =>
  AUTOMATON[state * COUNTS + (count < LINE ? count : LINE)];

/** False when gems standing so many to a column could never all vanish, whatever their kinds. */
export function canVanish(counts: ArrayLike<number>): boolean {
  let state = START;
  for (let column = 0; column < counts.length; column++) state = advance(state, counts[column]);
  return advance(state, 0) !== STUCK;
}
