import type { Board } from '../board.ts';
import type { Advice, Marks } from '../coach/advice.ts';
import { advise } from '../coach/advise.ts';

export const NO_MARKS: Marks = { queens: [], crosses: [] };

function afterAdvice({ queens, crosses }: Marks, { remove, cross, place }: Advice): Marks {
  return {
    queens: [...queens.filter((cell) => cell !== remove), ...(place === null ? [] : [place])],
    crosses: [...crosses.filter((cell) => cell !== remove), ...cross],
  };
}

/** Everything that the coach says to a player who always takes its advice, with the marks it spoke of. */
export function followCoach(board: Board, start: Marks = NO_MARKS): (Advice & { marks: Marks })[] {
  const said = [];
  for (let marks = start; said.length <= 3 * board.regions.length;) {
    const advice = advise(board, marks);
    if (advice.kind === 'solved' || advice.kind === 'unsolvable') return said;
    said.push({ ...advice, marks });
    marks = afterAdvice(marks, advice);
  }
  throw new Error('The coach is going round in circles.');
}
