import { replay } from '@parlour/play';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packedBreadthFirst } from '../bench/breadthFirst.ts';
import { check, formatBoard, hint, levels, parseBoard, solve, start, turn } from './library.ts';
import { solve as solveWithin } from './rules/solve.ts';
import { boards, indices } from './testing/boards.ts';
import { check as rulings, play } from './game.ts';

const wins = (board, turns) => replay(play, { ...board, par: 0 }, turns).state.won;

test('the solver agrees with breadth-first search, on no solution and on the fewest turns', () => {
  const agrees = (board) => {
    const { turns, shortest } = solve(board);
    expect(turns?.length ?? null).toBe(packedBreadthFirst(board));
    expect(turns === null || (shortest && wins(board, turns))).toBe(true);
  };
  fc.assert(fc.property(boards(5), agrees), { seed: 1, numRuns: 1500 });
});

test('an even pivot: a ring of three is solvable only from an even total', () => {
  const ring = { links: [[1], [2], [0]], pinned: [], target: 0 };
  expect(solve({ ...ring, start: [7, 0, 0] }).turns).toBeNull();
  expect(solve({ ...ring, start: [6, 0, 0] }).turns).toHaveLength(9);
});

test('24 vanes that all turn each other, or twelve geared pairs, are still proved', () => {
  const all = indices(24);
  const village = { start: all.map(() => 5), pinned: [], target: 0 };
  expect(solve({ ...village, links: all.map((vane) => all.filter((other) => other !== vane)) })).toEqual({
    turns: [0, 0, 0],
    shortest: true,
  });
  expect(solve({ ...village, links: all.map((vane) => [vane ^ 1]) })).toMatchObject({
    turns: { length: 36 },
    shortest: true,
  });
});

test('when the null space outlasts the budget, the answer still wins but is not called the fewest', () => {
  const board = { start: [2, 3, 4, 3], links: [[1], [2], [3], [0]], pinned: [], target: 0 };
  const { turns, shortest } = solveWithin(board, 1);
  expect([wins(board, turns), shortest]).toEqual([true, false]);
});

test.each(levels)(
  '$name is a sound board whose solution is proved the fewest, and hints find it',
  (level) => {
    expect(solve(parseBoard(formatBoard(level)))).toMatchObject({
      turns: { length: level.solution.length },
      shortest: true,
    });
    let state = start(level);
    for (const _ of level.solution) state = turn(state, hint(state).vane).state;
    expect([state.won, hint(state)]).toEqual([true, undefined]);
  },
);

test('a claimed solution is replayed, and scored by its turns', () => {
  const board = { start: [7, 6], links: [[1], []], pinned: [], target: 0 };
  expect(rulings.solution({ board: formatBoard(board) }, [0, 1])).toBe(2);
  expect(check(board, [0, 1])).toEqual({ ok: true });
  expect(check(board, [0])).toMatchObject({ ok: false, code: 'not-won' });
});
