// What the server's hall needs of the rules. Their faults are worded by `explain` in text.ts.
export { formatBoard, parseBoard } from './rules/board.ts';
export { checkSolution } from './rules/faults.ts';
export type { Swap } from './rules/moves.ts';
export { MAX_SWAPS } from './rules/puzzle.ts';
export { canonicalBoard } from './rules/seating.ts';
