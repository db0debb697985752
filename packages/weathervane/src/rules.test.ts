import { describe, expect, test } from 'vitest';
import { levels, restart, start, turn, undo } from './library.ts';

function frozen(value) {
  if (typeof value === 'object') Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

// Everything is frozen, so a call that changed its input would throw.
const level = frozen({
  name: 'Test',
  start: [7, 6, 7, 0],
  links: [[1], [2], [], []],
  pinned: [2],
  target: 0,
  solution: [0, 1],
  par: 10,
});
const play = (state, vanes) =>
  vanes.reduce((before, vane) => frozen(turn(before, vane).state), frozen(state));
const fresh = frozen(start(level));

test('a state reports its level, moves, par, directions and target, as plain data', () => {
  expect(fresh).toMatchObject({ level, moves: 0, par: 10, directions: [7, 6, 7, 0], target: 0, won: false });
  expect(JSON.parse(JSON.stringify(fresh))).toEqual(fresh);
});

test('start takes a level’s number or id', () => {
  expect(start(3).level).toBe(levels[3]);
  expect(start('bell-rope').level.name).toBe('Bell Rope');
  expect(start(3).directions).not.toBe(levels[3].start);
});

test.each([-1, 999, 1.5, NaN, 'nowhere', 'length', null, undefined, {}])(
  'start(%s) falls back to level 0',
  (unknown) => {
    expect(start(unknown)).toEqual(start(0));
  },
);

test('a turn moves the vane and its links one step, wraps 7 to 0, counts a move, and does not chain', () => {
  expect(turn(fresh, 0)).toMatchObject({ ok: true, state: { directions: [0, 7, 7, 0], moves: 1 } });
});

test('links are one-way, and move a pinned vane', () => {
  expect(play(fresh, [1]).directions).toEqual([7, 7, 0, 0]);
});

describe('a refusal gives a reason and the very same state', () => {
  const won = play(fresh, [0, 1]);
  test.each([
    ...[-1, 4, 0.5, NaN, Infinity, '0', null, undefined].map((vane) => [vane, 'whole number', fresh]),
    [2, 'pinned', fresh],
    [0, 'over', won],
  ])('vane %s: %s', (vane, reason, state) => {
    const outcome = turn(state, vane);
    expect(outcome).toMatchObject({ ok: false, reason: expect.stringContaining(reason) });
    expect(outcome.state).toBe(state);
  });
});

test.each([
  [0, '2 moves against a par of 10: under par'],
  [1, '10 moves against a par of 10: on par'],
  [2, '18 moves against a par of 10: over par'],
])('winning after %i wasted circles says "%s"', (circles, words) => {
  const won = play(fresh, [...Array(circles * 8).fill(3), 0, 1]);
  expect([won.won, won.winLine]).toEqual([true, `All on the wind in ${words}`]);
});

test('undo restores the exact previous state, even from a win', () => {
  const once = play(fresh, [0]);
  expect(undo(play(once, [1]))).toEqual(once);
  expect(undo(once)).toEqual(fresh);
  expect(undo(fresh)).toBe(fresh);
});

test('restart gives the level fresh', () => {
  expect(restart(play(fresh, [3, 0]))).toEqual(fresh);
});

test('there are at least 24 levels, each with its own name and id', () => {
  expect(levels.length).toBeGreaterThanOrEqual(24);
  expect(new Set(levels.flatMap(({ id, name }) => [id, name])).size).toBe(levels.length * 2);
});

test.each(levels)('the solution of $name wins under par', (fixed) => {
  const end = play(start(fixed), fixed.solution);
  expect([end.won, end.moves]).toEqual([true, fixed.solution.length]);
  expect(end.moves).toBeLessThan(fixed.par);
});
