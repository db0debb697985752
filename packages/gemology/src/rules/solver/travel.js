import { MAX_SIDE } from '../board.ts';
import { advance, START, STUCK } from './columns.ts';
/** A spread is one kind's counts per column as a single number: the sum of this over its gems. */
export const SPREAD_UNIT = Float64Array.from({ length: MAX_SIDE }, (_, column) => 16 ** column);
const counts = new Uint8Array(MAX_SIDE);
/** Whether carrying gems over at most `steps` column borders lets those from `column` on vanish. */
function canGather(column, state, carried, ahead, steps) {
  if (carried === 0 && ahead === 0) return advance(state, 0) !== STUCK;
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
function measureTravel(spread) {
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
const CACHE_BITS = 15;
const cachedSpreads = new Float64Array(2 ** CACHE_BITS);
const cachedTravels = new Uint8Array(2 ** CACHE_BITS);
/** The fewest sideways steps before a kind could all vanish. The kind must not be down to one or two. */
export function travelOf(spread) {
  const slot =
    Math.imul((spread | 0) ^ Math.imul(spread / 2 ** 32, 0x85ebca6b), 0x9e3779b1) >>> (32 - CACHE_BITS);
  if (cachedSpreads[slot] !== spread) {
    cachedSpreads[slot] = spread;
    cachedTravels[slot] = measureTravel(spread);
  }
  return cachedTravels[slot];
}
