import { explained } from '@parlour/play/words';
import { expect, test } from 'vitest';
import { check, make, play, puzzle } from './game.ts';
import { explain } from './words/faults.ts';

const TWINS = { board: 'RE-ER-RE', swaps: 2 };

const roundOf = (moves, ledger = {}) => ({
  setup: TWINS,
  moves,
  played: moves.length,
  ledger: { ...play.freshLedger(TWINS), ...ledger },
});

test('a link gives back the table that wrote it, and a named table by any margin', () => {
  const table = { ...TWINS, title: 'Twins', design: '7' };
  expect(make.read(String(new URLSearchParams(puzzle.write(table))))).toEqual(table);
  expect(make.read('board=re.-er.-re.&swaps=3')).toBe(puzzle.first);
});

test('a win on the seated table is proved on the board as given, unless a gem was lifted', () => {
  const proof = play.prove(roundOf([[6, 0, 6, 1]], { hinted: true }));
  expect(proof).toEqual({ solution: [[1, 0, 1, 1]], score: 1, assisted: true });
  expect(check.solution(TWINS, proof.solution)).toBe(1);
  expect(play.prove(roundOf([{ lift: [7, 0] }]))).toBeUndefined();
});

test('progress counts the gems that have gone', () => {
  const start = play.start(TWINS);
  expect([start, play.apply(start, [6, 0, 6, 1]).state].map(play.progress)).toEqual([
    [0, 6],
    [6, 6],
  ]);
});

test('a table to race comes back in its standard text', () => {
  expect(check.puzzle({ board: ' re-er-re', swaps: 2 })).toEqual(TWINS);
});

test.each([
  [{ board: 'RE-ER-RE' }, 'needs its allowance'],
  [{ board: 'RE-ER-RE', swaps: '2' }, 'from 1 to 200'],
  [{ board: 'RE-ER-RT', swaps: 2 }, 'only 2 emeralds'],
  [{ board: 'RDR-RDD', swaps: 1 }, 'cannot be cleared in 1 swap,'],
])('%j cannot be raced', (terms, cause) => {
  expect(() => explained(explain, () => check.puzzle(terms))).toThrow(cause);
});

test.each([
  [null, 'must be a list of swaps'],
  [[[1, 0, 1]], 'must be a list of swaps'],
  [[[1, 0, 1, -1]], 'must be a list of swaps'],
  [[{ lift: [0, 0] }], 'must be a list of swaps'],
  [Array.from({ length: 201 }, () => [0, 0, 0, 1]), 'over 200 swaps'],
  [[], '6 gems left'],
])('claim %# is refused', (claimed, cause) => {
  expect(() => explained(explain, () => check.solution(TWINS, claimed))).toThrow(cause);
});
