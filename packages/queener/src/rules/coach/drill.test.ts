import { expect, test } from 'vitest';
import { parseBoard } from '../board.ts';
import { queenCells } from '../geometry.ts';
import { cellsOf, DEDUCTIONS, nearestAnswer, STAR_DEDUCTIONS } from './advice.ts';
import { advise } from './advise.ts';
import { makeDrill } from './drill.ts';

test.each(DEDUCTIONS)('in a drill of %s exactly that step is next, and every answer is true', (kind) => {
  const drills = [1, 2, 3, 4, 5, 6].map((seed) => makeDrill(kind, seed));
  for (const { setup, marks, answers } of drills) {
    const queens = queenCells({ size: setup.solution.length }, setup.solution);
    expect(advise(parseBoard(setup.board), marks)).toEqual({ ...answers[0], kind });
    for (const answer of answers) {
      expect(cellsOf(answer).length).toBeGreaterThan(0);
      expect(cellsOf(answer).filter((cell) => [...marks.queens, ...marks.crosses].includes(cell))).toEqual(
        [],
      );
      expect(cellsOf(answer).map((cell) => queens.includes(cell))).not.toContain(kind !== 'last-cell');
    }
    // The search for every answer finds the coach's own too.
    expect(
      kind === 'queen' ||
        answers.slice(1).some((other) => String(cellsOf(other)) === String(cellsOf(answers[0]))),
    ).toBe(true);
  }
  expect(new Set(drills.map(({ setup }) => setup.board)).size).toBe(6);
  expect(makeDrill(kind, 1)).toEqual(drills[0]);
});

test.each(STAR_DEDUCTIONS)('a drill of %s has two stars, that step next, and only true answers', (kind) => {
  for (const seed of [1, 2, 3]) {
    const { setup, marks, answers } = makeDrill(kind, seed);
    const board = parseBoard(setup.board);
    const queens = queenCells(board, setup.solution);
    expect([board.stars, advise(board, marks)]).toEqual([2, { ...answers[0], kind }]);
    const cells = new Set(answers.slice(1).flatMap(cellsOf));
    expect([...cells]).toEqual(expect.arrayContaining(cellsOf(answers[0])));
    expect([...cells].map((cell) => queens.includes(cell))).not.toContain(answers[0].place === null);
  }
});

test('a drill follows whichever answer the player has begun', () => {
  const answers = [[1, 2, 3], [3, 4], [9]].map((cross) => ({ cross, place: null }));
  expect(nearestAnswer(answers, [])).toEqual({ answer: answers[0], lacking: 3 });
  expect(nearestAnswer(answers, [3])).toEqual({ answer: answers[1], lacking: 1 });
  expect(nearestAnswer(answers, [3, 1, 2])).toEqual({ answer: answers[0], lacking: 0 });
});
