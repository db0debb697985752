import type { Cell } from '../board.ts';
import type { Advice } from './advice.ts';

export const cellsOf = ({ place, cross }: Advice): Cell[] => (place === null ? cross : [place]);

/** Of a drill's answers, the begun one that is nearest to done, or else the first, and how many cells it lacks. */
export function nearestAnswer(
  answers: Advice[],
  found: readonly Cell[],
): { answer: Advice; lacking: number } {
  const all = answers.map((answer) => ({
    answer,
    lacking: cellsOf(answer).filter((cell) => !found.includes(cell)).length,
  }));
  const begun = all.filter(({ answer, lacking }) => lacking < cellsOf(answer).length);
  return begun.sort((a, b) => a.lacking - b.lacking)[0] ?? all[0];
}
