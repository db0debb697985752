export { grade } from './coach/advise.ts';
export { isPerfect, puzzle, restart, start, turn, undo, type State } from './game.ts';
export { daily, generate, levelFrom } from './generate.ts';
export { hint, type Hint } from './hint.ts';
export { DIFFICULTIES, type Board, type Difficulty, type Level } from './level.ts';
export { solve, type Solution } from './solve.ts';
export { formatBoard, parseBoard } from './text.ts';
