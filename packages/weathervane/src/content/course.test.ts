import { expect, test } from 'vitest';
import { start, turn } from '../rules/game.ts';
import { stepsShort } from '../rules/level.ts';
import { course, retired } from './levels.ts';

const shortfall = ({ directions, target }, vane) => stepsShort(directions[vane], target);
const least = (vanes, cost) => vanes.toSorted((a, b) => cost(a) - cost(b))[0];

// Each picks one of the vanes that are off the wind and can be turned.
const SWEEPS = {
  'left to right, round and round': (off, { turns }) => off.find((vane) => vane >= turns.at(-1)) ?? off[0],
  'right to left, round and round': (off, { turns }) =>
    off.findLast((vane) => vane <= turns.at(-1)) ?? off.at(-1),
  'always the leftmost': (off) => off[0],
  'always the rightmost': (off) => off.at(-1),
};

const GREEDY = {
  'the nearest home': (off, state) => least(off, (vane) => shortfall(state, vane)),
  'the furthest out': (off, state) => least(off, (vane) => -shortfall(state, vane)),
  'whichever leaves the fewest steps in all': (off, state) =>
    least(off, (vane) =>
      state.directions.reduce((sum, _, each) => sum + shortfall(turn(state, vane).state, each), 0),
    ),
};

function makesPar(level, pick) {
  let state = start(level);
  while (!state.won && state.moves < level.par) {
    const off = [...level.start.keys()].filter(
      (vane) => shortfall(state, vane) > 0 && !level.pinned.includes(vane),
    );
    if (off.length === 0) return false;
    state = turn(state, pick(off, state)).state;
  }
  return state.won;
}

const beatenBy = (levels, pick) => levels.filter((level) => makesPar(level, pick)).map(({ id }) => id);
const levels = course.map(({ level }) => level);

test.each(Object.entries(SWEEPS))('from the third level to the last, %s never makes par', (_, pick) => {
  expect(beatenBy(levels.slice(2), pick)).toEqual([]);
  expect(beatenBy([levels[0], ...retired], pick)).toContain('first-breeze');
});

test.each(Object.entries(GREEDY))('from the third level to the tenth, %s never makes par', (_, pick) => {
  expect(beatenBy(levels.slice(0, 10), pick)).toEqual(['first-breeze', 'two-cogs']);
});
