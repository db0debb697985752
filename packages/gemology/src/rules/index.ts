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
  type Board,
  type Cell,
  type Gem,
  type Kind,
  type Slot,
} from './board.ts';
export type { Slide, Wave } from './cascade.ts';
export { checkAllowance, checkDesign, checkPlayable, checkSolution } from './check.ts';
export { describeMove, describeScarcity, objectionTo } from './describe.ts';
export { faultsOf, type Fault } from './faults.ts';
export { accountOf, isLift, type Account, type Lift, type Move, type Swap } from './moves.ts';
export {
  gemology,
  MAX_SWAPS,
  scarceKinds,
  statusOf,
  type ScarceKind,
  type Setup,
  type SolvedSetup,
  type State,
  type Status,
} from './puzzle.ts';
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
export { DIFFICULTIES, MAX_GEMS, MIN_GEMS, type Difficulty } from './difficulty.ts';

// A page loads the reader lazily, and calls what follows it only from a worker.
export { MAX_TITLE } from './text/title.ts';
export { readDesign, writeDesign, type Design } from './text/design.ts';
export { daily, generate, type TableRequest } from './generator/generate.ts';
export { advise, hint, type Advice, type Hint } from './solver/hint.ts';
export { solve, type SolveOptions, type Verdict } from './solver/solve.ts';
