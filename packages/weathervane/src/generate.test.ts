import { addDays, fingerprint, replay } from '@parlour/play';
import { expect, test } from 'vitest';
import { daily, formatBoard, generate, grade, levels, parseBoard, start } from './library.ts';
import { indices } from './testing/boards.ts';
import { play } from './game.ts';
import { DIFFICULTIES } from './rules/level.ts';

const SIZES = indices(25).slice(2);
const print = (boards) => fingerprint(boards.map(formatBoard).join());
const dailies = (first, count) => indices(count).map((later) => daily(addDays(first, later)));

test.each(DIFFICULTIES)('%s generates a sound, solvable level at every size', (difficulty) => {
  for (const size of SIZES) {
    const level = generate({ size, difficulty, seed: 'test' });
    expect(parseBoard(formatBoard(level)).start).toHaveLength(size);
    expect([start(level).won, replay(play, level, level.solution).state.won]).toEqual([false, true]);
  }
});

// The fingerprints in the next three tests were taken from the first release.
test.each([
  ['easy', '1849vdjkk3mpv'],
  ['medium', 'lt8dmlnoxzu1'],
  ['hard', '1fokhimywn2xm'],
])('released %s seeds keep their boards', (difficulty, released) => {
  const boards = SIZES.flatMap((size) => [1, 2, 'gale'].map((seed) => generate({ size, difficulty, seed })));
  expect(print(boards)).toBe(released);
});

test('every daily from 2025 to the end of January 2027 keeps its board', () => {
  expect(print(dailies('2025-01-01', 761))).toBe('1ct3zisij44g0');
});

test('the released levels keep their numbers, ids, names, boards and pars', () => {
  const released = indices(28).map((number) => start(number).level);
  expect(
    fingerprint(released.map((level) => [level.id, level.name, formatBoard(level), level.par]).join()),
  ).toBe('1a4jqw4gucvb4');
  expect(start(28).level).toBe(levels[28]);
});

test('later dailies are graded through the week, and never change', () => {
  const weeks = dailies('2027-02-01', 28);
  expect(weeks.slice(0, 7).map(grade)).toMatchInlineSnapshot(`
    [
      "lone",
      "compare",
      "compare",
      "loop",
      "loop",
      "cheaper",
      "cheaper",
    ]
  `);
  expect(print(weeks)).toMatchInlineSnapshot(`"4x8kpp1oidrsh"`);
});

test.each([
  ['easy', ['lone'], '12c1raxkx498d'],
  ['medium', ['compare'], '17saqa618gvvea'],
  ['hard', ['parity', 'loop'], 'fgn1ff12neqc7'],
  ['expert', ['loop', 'cheaper'], 'crgkhe84w6q6'],
])(
  'a graded %s village has the hardest step %j, links near neighbours, and never changes',
  (difficulty, hardest, pinned) => {
    const boards = [4, 5, 6, 9, 16].flatMap((size) =>
      [1, 2].map((seed) => generate({ size, difficulty, style: 'graded', seed })),
    );
    expect(boards.map(grade).filter((rule) => !hardest.includes(rule))).toEqual([]);
    const reaches = boards.flatMap(({ links }) =>
      links.flatMap((linked, vane) => linked.map((to) => Math.abs(to - vane))),
    );
    expect(Math.max(...reaches)).toBe(3);
    expect(print(boards)).toBe(pinned);
  },
);

/** The one rule, apart from the coach: turn whatever a vane with a single undecided mover asks for. */
function loneMoverWins({ start: directions, links, pinned, target }) {
  const short = directions.map((direction) => (target - direction) & 7);
  const open = new Set([...links.keys()].filter((vane) => !pinned.includes(vane)));
  const moversOf = (vane) => [...open].filter((mover) => mover === vane || links[mover].includes(vane));
  for (;;) {
    const vane = short.findIndex((_, each) => moversOf(each).length === 1);
    if (vane < 0) return short.every((steps) => steps === 0);
    const [[mover], turns] = [moversOf(vane), short[vane]];
    for (const moved of [mover, ...links[mover]]) short[moved] = (short[moved] - turns) & 7;
    open.delete(mover);
  }
}

test('the lone mover solves 25 of the levels, and no expert village', () => {
  expect(levels.filter(loneMoverWins)).toHaveLength(25);
  const experts = [2, 3, 4, 6, 9].flatMap((size) =>
    indices(12).map((seed) => generate({ size, difficulty: 'expert', seed })),
  );
  expect(experts.filter(loneMoverWins)).toEqual([]);
});

test.each([
  [{ difficulty: 'silly' }, new RegExp(DIFFICULTIES.join('.*'))],
  [{ style: 'round' }, 'must be plain or graded'],
  [{ style: 'graded', size: 3 }, 'sizes from 4 to 24'],
])('%j is refused', (request, cause) => {
  expect(() => generate({ seed: 1, ...request })).toThrow(cause);
});
