import { queryOf, replay } from '@parlour/play';
import { expect, test } from 'vitest';
import { check, make, options, play, puzzle } from './game.ts';
import * as library from './library.ts';
import { worded } from './testing/refusals.ts';

const { first } = puzzle;
const TWO_WAYS = 'AABB-AABB-CCDD-CCDD';

function playedWith(mode, cells, ledger) {
  const setup = { ...first, mode };
  const moves = [{ type: 'queen', cells }];
  const round = { setup, moves, played: 1, ledger: { ...play.freshLedger(setup), ...ledger } };
  return [replay(play, setup, moves).state, round];
}

test('a link’s board comes back with its credits, and a level stays itself', () => {
  const fields = { board: TWO_WAYS, title: 'Quilt', author: 'Zoë' };
  expect(puzzle.write(make.read(queryOf(fields)))).toEqual(fields);
  expect(make.read(queryOf({ ...fields, board: first.board }))).toBe(first);
});

test('the page’s daily is the library’s', () => {
  const { board, solution } = library.daily('2027-02-03');
  expect(make.generate(options.daily('2027-02-03'))).toMatchObject({
    board: library.formatBoard(board),
    solution,
  });
});

test('a win is proved in the form that is checked, and its result holds hearts only in Classic', () => {
  const [state, round] = playedWith('classic', [23, 0, 14, 7, 16], { seconds: 9, helped: true });
  expect(play.prove(round)).toEqual({ solution: first.solution, score: 9, assisted: true });
  expect(check.solution({ board: first.board }, first.solution)).toBe(0);
  expect([play.progress(state), play.result(state, round).facts]).toEqual([[5, 5], { hearts: 3 }]);
  expect(play.result(...playedWith('relaxed', [0, 7, 14, 16, 23])).facts).toBeUndefined();
});

test('a full board that is wrong stops one short on the bar, and has no result', () => {
  const [state, round] = playedWith('relaxed', [0, 1, 2, 3, 4]);
  expect([play.progress(state), play.result(state, round)]).toEqual([[4, 5], undefined]);
});

test('a race takes a board in its standard text, unless nobody could finish it', () => {
  expect(check.puzzle({ board: 'wwbb-wwbb-ccdd-ccdd' })).toEqual({ board: TWO_WAYS });
  expect(worded(() => check.puzzle({ board: 'ABCC-CCCC-CCDD-DDDD' }))).toThrow('nobody could finish');
});

test.each([
  ['1302', 'malformed-solution', 'must be a list of columns'],
  [[1, 3, 0, -2], 'malformed-solution', 'whole numbers from 0'],
  [[1], 'queen-count', 'The solution has 1 queen, but the board needs 4.'],
  [[1, 3, 0, 4], 'queen-off-board', 'off the board'],
  [[1, 3, 1, 2], 'queens-clash', 'The queens of rows 0 and 2, counting from 0, share a column.'],
  [[1, 2, 0, 3], 'queens-clash', 'The queens of rows 0 and 1, counting from 0, touch.'],
])('the solution %j is refused', (solution, code, reason) => {
  expect(library.check(library.readBoard(TWO_WAYS), solution)).toEqual({
    ok: false,
    code,
    reason: expect.stringContaining(reason),
  });
});

test('the library solves what it reads and what it generates', () => {
  const { board, solution, difficulty } = library.generate({ size: 7, seed: 'library' });
  expect(library.solve(board)).toEqual([solution]);
  expect(library.analyse(board)).toEqual({ solutions: [solution], difficulty });
  expect(library.check(board, solution)).toEqual({ ok: true });
  expect(library.solve(library.readBoard(TWO_WAYS))).toHaveLength(2);
  expect(library.solutionWith(library.readBoard(TWO_WAYS), [], [1])).toEqual([2, 0, 3, 1]);
});

test('a two-star solution is refused in its own terms', () => {
  const board = library.readBoard(
    '2*AAABBBCC-AAABBCCC-AAABBDDC-EEEBEDDD-FEEEEGGD-FEEEGGGG-FEEEHHGG-FFHHHHHH',
  );
  const [rows] = library.solve(board);
  const refusal = (solution) => JSON.stringify(library.check(board, solution));
  expect(refusal(rows.flat())).toContain('a list of 2 different columns for each row');
  expect(refusal(rows.with(0, [0, 1]))).toMatch(
    /Two queens of row 0, counting from 0, touch|a region that has more than 2/,
  );
  expect(refusal(rows.map(() => [0, 7]))).toContain('in a column that has more than 2');
});
