import { createRandom, InputError, type Random, type Seed } from '@parlour/play';
import { boardFromRows, rowsOf, type Board, type Solution } from '../board.ts';
import { grade } from '../coach/grade.ts';
import type { Difficulty } from '../difficulty.ts';
import { queenCells } from '../geometry.ts';
import { Growth } from './growth.ts';
import { harden } from './harden.ts';
import { MirroredPlot, scatterMirrored } from './mirrored.ts';
import {
  MAX_GENERATED_SIZE,
  MAX_STYLED_SIZE,
  MIN_GENERATED_SIZE,
  MIN_STYLED_SIZE,
  offeredDifficulties,
  stylesFor,
  type Style,
} from './offered.ts';
import { Plot } from './plot.ts';

/** The bound on work, as cells in all attempts: small boards get many tries, large ones fewer. */
const MAX_CELLS_TRIED = 100_000;

export interface BoardRequest {
  size: number;
  /** Left out, the board has whichever difficulty comes first. */
  difficulty?: Difficulty;
  /** `symmetric` is the same after a half turn. */
  style?: Style;
  seed: Seed;
}

export interface GeneratedBoard {
  board: Board;
  solution: Solution;
  difficulty: Difficulty;
}

/** About one shuffle in eight has no two queens touching. */
export function scatterQueens(size: number, random: Random): Solution {
  const columns = [...Array(size).keys()];
  for (;;) {
    const solution = random.shuffled(columns);
    if (solution.every((column, row) => row === 0 || Math.abs(column - solution[row - 1]) > 1))
      return solution;
  }
}

const hasLoneCell = ({ regions }: Board): boolean =>
  regions.some((region) => regions.indexOf(region) === regions.lastIndexOf(region));

function attempt(size: number, limit: Difficulty, random: Random, style?: Style): GeneratedBoard | null {
  const solution = (style ? scatterMirrored : scatterQueens)(size, random);
  const plot = new Growth(new (style ? MirroredPlot : Plot)(queenCells(solution)), limit, random).run();
  if (!plot) return null;
  if (limit === 'expert') harden(plot, random);
  const board = boardFromRows(rowsOf(plot));
  const difficulty = grade(board);
  if (!difficulty || (difficulty !== 'easy' && hasLoneCell(board))) return null;
  return { board, solution, difficulty };
}

/** A new board with one solution. The same request always gives the same board, or the same `InputError`. */
export function generate({ size, difficulty, style, seed }: BoardRequest): GeneratedBoard {
  if (offeredDifficulties(size).length === 0) {
    throw new InputError(
      `Cannot make a board of size ${size}: sizes run from ${MIN_GENERATED_SIZE} to ${MAX_GENERATED_SIZE}.`,
    );
  }
  if (style && !stylesFor(size).includes(style)) {
    throw new InputError(
      `Cannot make a ${style} board of size ${size}: the one style is symmetric, at sizes ${MIN_STYLED_SIZE} to ${MAX_STYLED_SIZE}.`,
    );
  }
  const random = createRandom(`${style ?? 'queener'} ${size} ${difficulty ?? 'any'} ${seed}`);
  for (let tried = 0; tried < MAX_CELLS_TRIED; tried += size * size) {
    const made = attempt(size, difficulty ?? 'hard', random, style);
    if (made && made.difficulty === (difficulty ?? made.difficulty)) return made;
  }
  throw new InputError(
    `Could not make a board at ${size}×${size}, ${difficulty ?? 'any difficulty'}, from this seed.`,
  );
}
