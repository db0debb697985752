import { replay } from '@parlour/play';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packedBreadthFirst } from '../bench/breadthFirst.ts';
import {
  daily,
  DIFFICULTIES,
  formatBoard,
  generate,
  hint,
  levels,
  parseBoard,
  puzzle,
  solve,
  start,
  turn,
} from './index.ts';

const indices = (count) => [...Array(count).keys()];
const direction = fc.integer({ min: 0, max: 7 });
const boards = (most) =>
  fc.integer({ min: 1, max: most }).chain((count) =>
    fc.record({
      start: fc.array(direction, { minLength: count, maxLength: count }),
      links: fc.tuple(
        ...indices(count).map((vane) => fc.subarray(indices(count).filter((other) => other !== vane))),
      ),
      pinned: fc.subarray(indices(count), { maxLength: 1 }),
      target: direction,
    }),
  );
const wins = (board, turns) => replay(puzzle, { ...board, par: 0 }, turns).state.won;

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
  const { turns, shortest } = solve(board, 1);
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

test('a hint gives its reason where there is one, and owns up where there is none', () => {
  expect(hint(start('rusted-fast')).text).toBe(
    'Nothing else moves the bakery’s vane, which is three steps short. Turn vane 1.',
  );
  expect(hint(start('tug-of-war')).text).toBe(
    'Only the chapel’s vane moves the mill’s, which is three steps short. Turn vane 2.',
  );
  expect(hint(turn(start('bell-rope'), 0).state).text).toMatch(
    /^Turning the bakery’s would spoil a vane that is right\. So nothing else moves the chapel’s/,
  );
  expect(hint(start('round-dance')).text).toMatch(
    /^No one vane gives it away\. The shortest finish takes 6 more turns/,
  );
});

test('every size and difficulty generates a sound, solvable level, the same for the same seed', () => {
  for (const size of indices(25).slice(2)) {
    for (const difficulty of DIFFICULTIES) {
      const level = generate({ size, difficulty, seed: 'test' });
      expect(parseBoard(formatBoard(level)).start).toHaveLength(size);
      expect([start(level).won, wins(level, level.solution)]).toEqual([false, true]);
      expect(generate({ size, difficulty, seed: 'test' })).toEqual(level);
    }
  }
});

test('published dailies never change', () => {
  const days = ['2026-12-21', '2026-12-25', '2026-12-27', '2028-02-29'];
  expect(days.map((day) => formatBoard(daily(day)))).toMatchInlineSnapshot(`
    [
      "{"start":[1,3,2,2,0],"links":[[],[0],[1],[2,4],[]],"pinned":[],"target":3}",
      "{"start":[5,5,5,3,5,5,3,5,3,0],"links":[[8],[],[1,4,5,7],[],[9],[],[],[0,4],[3,6],[3,6,8]],"pinned":[1,5],"target":0}",
      "{"start":[0,7,6,6,6,5,0,0,1,0,6,7],"links":[[2,4],[3,10,11],[6,8,9,11],[5,10],[1],[],[1,7],[],[],[2,5,6],[],[]],"pinned":[8,10],"target":2}",
      "{"start":[1,5,4,3,3,2,4],"links":[[],[6],[1],[2],[0,5],[3],[]],"pinned":[],"target":5}",
    ]
  `);
});

test.each([
  [{ start: [0, 8] }, 'start[1] must be a direction from 0 to 7, but is 8.'],
  [{ start: [0, '1'] }, 'start[1] must be a direction from 0 to 7, but is "1".'],
  [{ start: Array(25).fill(0) }, 'start has 25 vanes; the most is 24.'],
  [{ links: [[0], []] }, 'links[0] links vane 0 to itself.'],
  [{ links: [[1, 1], []] }, 'links[0] repeats vane 1.'],
  [{ links: [[], [2]] }, 'links[1][0] must be a vane from 0 to 1, but is 2.'],
  [{ links: [[]] }, 'links must hold a list for each vane in start: 2, not 1.'],
  [{ pinned: [-1] }, 'pinned[0] must be a vane from 0 to 1, but is -1.'],
  [{ target: undefined }, 'target must be a direction from 0 to 7, but is missing.'],
])('a level with %j names the field', (fault, message) => {
  expect(() => parseBoard(JSON.stringify({ start: [7, 6], links: [[1], []], target: 0, ...fault }))).toThrow(
    message,
  );
});

test('a level as people type it reads like a clean one', () => {
  const typed = '\ufeff{\r\n “start”: [7, 6,],\r\n\t"links":\u00a0[[1], []], "target": 0,\r\n}\r\n';
  const clean = { start: [7, 6], links: [[1], []], pinned: [], target: 0 };
  expect(parseBoard(typed)).toEqual(clean);
  expect(parseBoard(`\`\`\`json\n// Tuesday\n${typed}\`\`\`\n`)).toEqual(clean);
});

test('board text round-trips, and mangled text gives a board or a named refusal', () => {
  const survives = (board, at, length, junk) => {
    const text = formatBoard(board);
    expect(parseBoard(text)).toEqual(board);
    let verdict = 'read';
    try {
      solve(parseBoard(text.slice(0, at) + junk + text.slice(at + length)));
    } catch (error) {
      verdict = error.name;
    }
    expect(['read', 'InputError']).toContain(verdict);
  };
  const junk = fc.oneof(fc.string({ maxLength: 3 }), fc.json({ maxDepth: 2 }));
  fc.assert(fc.property(boards(8), fc.nat(80), fc.nat(4), junk, survives), { seed: 2, numRuns: 1000 });
});

test('a list nested too deep to print is still refused by name', () => {
  expect(() => parseBoard(`{"start":[${'['.repeat(100_000)}${']'.repeat(100_000)}]}`)).toThrow(
    'start[0] must be a direction',
  );
});
