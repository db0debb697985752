// Light enough for the page's first load.
export { boardFromRows, formatBoard, MAX_SIZE, MIN_SIZE, parseBoard, regionLetter, rowsOf } from './board.ts';
export type { Board, Cell, Solution } from './board.ts';
export { DIFFICULTIES, type Difficulty } from './difficulty.ts';
export {
  MAX_GENERATED_SIZE,
  MIN_GENERATED_SIZE,
  offeredDifficulties,
  STYLES,
  stylesFor,
  type Style,
} from './generator/offered.ts';
export {
  cellAt,
  cellsAttackedBy,
  clashBetween,
  columnOf,
  neighboursOf,
  queenCells,
  rowOf,
} from './geometry.ts';
export type { Clash } from './geometry.ts';

// For a worker. Arguments and results are plain data.
export { analyse, type Verdict } from './analyse.ts';
export type { Advice, Marks, Step } from './coach/advice.ts';
export { advise } from './coach/advise.ts';
export { daily } from './generator/daily.ts';
export { generate, type BoardRequest, type GeneratedBoard } from './generator/generate.ts';
export { solutionWith, solve } from './solver/solve.ts';

// Import and export, to be loaded when asked for.
export { readPicture } from './picture/read.ts';
export { toPuzzLink } from './reader/puzz-link.ts';
export { readBoard } from './reader/read.ts';
