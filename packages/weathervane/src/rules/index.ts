export { isPerfect, puzzle, restart, start, turn, undo, type State } from './game.ts';
export { daily, DIFFICULTIES, generate, levelFrom, type Difficulty } from './generate.ts';
export { hint, type Hint } from './hint.ts';
export type { Board, Level } from './level.ts';
export { solve, type Solution } from './solve.ts';
export { formatBoard, parseBoard } from './text.ts';
