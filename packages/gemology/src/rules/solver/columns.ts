import { LINE, MAX_SIDE } from '../board.ts';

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

/** A spread is one kind's counts per column as a single number: the sum of this over its gems. */
export const SPREAD_UNIT = Float64Array.from({ length: MAX_SIDE }, (_, column) => 16 ** column);

const counts = new Uint8Array(MAX_SIDE);

/** Whether carrying gems over at most `steps` column borders lets those from `column` on vanish. */
function canGather(column: number, state: number, carried: number, ahead: number, steps: number): boolean {
  if (ahead + carried === 0 && ahead === 0) return advance(state, 0) !== STUCK;
  if (column === MAX_SIDE) return false;
  const held = counts[column] + carried;
  const beyond = ahead - counts[column];
  // What is passed on is negative when gems are fetched from the columns beyond.
  for (let passed = Math.min(held, steps); passed >= -Math.min(beyond, steps); passed--) {
    const next = advance(state, held - passed);
    if (next !== STUCK && canGather(column + 1, next, passed, beyond, steps - Math.abs(passed))) return true;
  }
  return false;
}

function measureTravel(spread: number): number {
  let total = 0;
  for (let column = 0, rest = spread; column < MAX_SIDE; column++) {
    const higher = Math.floor(rest / 16);
    total += counts[column] = rest - higher * 16;
    rest = higher;
  }
  let steps = 0;
  while (!canGather(0, START, 0, total, steps)) steps++;
  return steps;
}

const CACHE_BITS = 17;
const cachedSpreads = new Float64Array(2 ** CACHE_BITS);
const cachedTravels = new Uint8Array(2 ** CACHE_BITS);

/** The fewest sideways steps before a kind could all vanish. The kind must not be down to one or two. */
export function travelOf(spread: number): number {
  const slot =
    Math.imul((spread | 0) ^ Math.imul(spread / 2 ** 32, 0x85ebca6b), 0x9e3779b1) >>> (32 - CACHE_BITS);
  if (cachedSpreads[slot] !== spread) {
    cachedSpreads[slot] = spread;
    cachedTravels[slot] = measureTravel(spread);
  }
  return cachedTravels[slot];
}
