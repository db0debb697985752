export {
  countOf,
  EMPTY,
  formatBoard,
  gemsOf,
  KIND_NAMES,
  KINDS,
  MAX_SIDE,
  parseBoard,
  placeOf,
  slotAt,
  withSlots,
} from './board.ts';
export { checkAllowance, checkDesign, checkPlayable, checkSolution } from './check.ts';
export { describeMove, describeScarcity } from './describe.ts';
export { faultsOf } from './faults.ts';
export { accountOf, isLift, objectionTo } from './moves.ts';
export { gemology, MAX_SWAPS, scarceKinds, statusOf } from './puzzle.ts';
export {
  canonicalBoard,
  resizeBoard,
  seatBoard,
  seatTable,
  shiftSwaps,
  TABLE_SIDE,
  trimBoard,
  trimTable,
} from './seating.ts';
export { DIFFICULTIES, MAX_GEMS, MIN_GEMS } from './difficulty.ts';
// A page loads the reader lazily, and calls what follows it only from a worker.
export { MAX_TITLE, readDesign, writeDesign } from './text/design.ts';
export { daily, generate } from './generator/generate.ts';
export { advise, hint } from './solver/hint.ts';
export { solve } from './solver/solve.ts';
