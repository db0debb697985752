import { expect, test } from 'vitest';
import { solveForPlay } from '../analyse.ts';
import { parseBoard } from '../board.ts';
import { review } from './review.ts';

/** Its queens are on 0, 7, 14, 16 and 23. */
const GATE = solveForPlay(parseBoard('AAABC-AABBC-DDDEC-DDDEE-DDDEE'));
const reviewed = (mode, moves, began) =>
  review(
    { ...GATE, mode },
    moves.map(([at, type, ...cells]) => ({ at, type, cells })),
    began,
  );
const flagged = ({ beats }, flag) => [...beats.keys()].filter((step) => beats[step][flag]);

test('a long pause and a wrong queen each have the deduction that was waiting, and the time adds up', () => {
  const game = reviewed(
    'classic',
    [
      [140, 'cross', 19, 24],
      [142, 'miss', 1],
      [143, 'queen', 0],
      [145, 'queen', 7],
      [147, 'queen', 14],
    ],
    100,
  );
  expect([flagged(game, 'isPause'), flagged(game, 'isMistake')]).toEqual([[0], [1]]);
  expect(game.beats[0]).toMatchObject({ seconds: 40, waiting: { kind: 'confined', cross: [19, 24] } });
  expect(game.spent[0].on).toBe('confined');
  expect(game.spent.reduce((sum, { seconds }) => sum + seconds, 0)).toBe(47);
  expect(game.beats.map(({ waiting }) => waiting.kind)).not.toContain('queen');
});

test('a steady slow game has no pauses, and one saved without times has no time', () => {
  expect(
    flagged(
      reviewed('classic', [
        [20, 'cross', 1],
        [45, 'cross', 2],
        [70, 'cross', 3],
      ]),
      'isPause',
    ),
  ).toEqual([]);
  expect(
    reviewed('classic', [
      [undefined, 'cross', 1],
      [90, 'cross', 2],
    ]).spent,
  ).toEqual([]);
});

test('each wrong mark is a mistake once, but not in passing or in pencil', () => {
  const game = reviewed('relaxed', [
    [1, 'cross', 0],
    [1, 'queen', 0],
    [2, 'suppose', 8],
    [30, 'discard', 8],
    [31, 'cross', 7],
    [32, 'queen', 24],
    [33, 'cross', 1],
  ]);
  expect(flagged(game, 'isMistake')).toEqual([4, 5]);
  expect(game.beats[6].waiting.kind).toBe('mistake');
  expect(game.spent[0]).toEqual({ on: 'trial', seconds: 28 });
});
