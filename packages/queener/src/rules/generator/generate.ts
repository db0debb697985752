import { createRandom, type Random, type Request } from '@parlour/play';
import { grade } from '../analyse.ts';
import { boardFromRows, formatBoard, rowsOf, withStars, type Board, type Solution } from '../board.ts';
import { fault } from '../faults.ts';
import { columnOf, queenCells } from '../geometry.ts';
import type { Difficulty } from '../offered.ts';
import type { Setup } from '../play/game.ts';
import { Growth } from './growth.ts';
import { harden } from './harden.ts';
import { MirroredPlot, scatterMirrored } from './mirrored.ts';
import { Plot } from './plot.ts';
import { scatterStars, sculpt } from './sculpt.ts';

/** The bound on work, as cells in all attempts: small boards get many tries, large ones fewer. */
const MAX_CELLS_TRIED = 100_000;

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

function attempt(size: number, limit: Difficulty, random: Random, style?: string): GeneratedBoard | null {
  const solution = (style ? scatterMirrored : scatterQueens)(size, random);
  const plot = new Growth(
    new (style ? MirroredPlot : Plot)(queenCells({ size }, solution)),
    limit,
    random,
  ).run();
  if (!plot) return null;
  if (limit === 'expert') harden(plot, random);
  const board = boardFromRows(rowsOf(plot));
  const difficulty = grade(board);
  if (!difficulty || (difficulty !== 'easy' && hasLoneCell(board))) return null;
  return { board, solution, difficulty };
}

function attemptStars(size: number, stars: number, limit: Difficulty, random: Random): GeneratedBoard | null {
  const queens = scatterStars(size, stars, random);
  const shaped = sculpt(size, queens, limit, random);
  const board = shaped && withStars(boardFromRows(rowsOf(shaped)), stars);
  const difficulty = board && grade(board);
  return difficulty && { board, solution: queens.map((cell) => columnOf(size, cell)), difficulty };
}

/**
 * A new board with one solution, for a request that has passed `checkOptions`. Without a difficulty it has
 * whichever comes first. The same request always gives the same board, or the same `InputError`.
 */
export function generate({ size, difficulty, style, stars = 1, seed }: Request): GeneratedBoard {
  const random = createRandom(
    `${stars > 1 ? `${stars} stars` : (style ?? 'queener')} ${size} ${difficulty ?? 'any'} ${seed}`,
  );
  for (let tried = 0; tried < MAX_CELLS_TRIED; tried += size * size) {
    const limit = (difficulty ?? 'hard') as Difficulty;
    const made = stars > 1 ? attemptStars(size, stars, limit, random) : attempt(size, limit, random, style);
    if (made && made.difficulty === (difficulty ?? made.difficulty)) return made;
  }
  throw fault({ code: 'not-made', size, difficulty });
}

export function generateSetup(request: Request): Setup {
  const { board, solution, difficulty } = generate(request);
  return { board: formatBoard(board), difficulty, solution, unique: true, mode: 'classic' };
}
