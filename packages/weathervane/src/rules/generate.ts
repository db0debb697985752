import { createRandom, type Request } from '@parlour/play';
import { gradedVillage, meetsGrade } from './graded.ts';
import { fault, parFor, type Board, type Difficulty, type Level } from './level.ts';
import { plainVillage } from './plain.ts';
import { solve } from './solve.ts';

/** Gives a board its solution and par. Throws an `InputError` if there is nothing to play. */
export function levelFrom(board: Board): Level {
  const { turns, shortest } = solve(board);
  if (!turns) throw fault({ code: 'unsolvable' });
  if (turns.length === 0) throw fault({ code: 'already-won' });
  return {
    ...board,
    solution: turns,
    par: parFor(turns.length),
    ...(shortest ? {} : { unproved: true }),
  };
}

/** Expert villages are always graded. The other difficulties are with the style `graded`. */
export function generate({ size, difficulty = 'medium', style, seed }: Request): Level {
  const known = difficulty as Difficulty;
  const isPlain = !style && known !== 'expert';
  const random = createRandom(`weathervane ${size} ${known} ${seed}`);
  for (;;) {
    const board = isPlain ? plainVillage(size, known, random) : gradedVillage(size, known, random);
    const astray = board.start.filter((direction) => direction !== board.target).length;
    if (astray * 2 > size && (isPlain || meetsGrade(board, known)))
      return { ...levelFrom(board), difficulty: known };
  }
}
