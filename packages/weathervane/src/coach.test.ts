import fc from 'fast-check';
import { expect, test } from 'vitest';

import { course, retired } from './content/levels.ts';
import { grade, hint, levels, solve, start, turn } from './library.ts';
import { boards, indices } from './testing/boards.ts';

const ideas = levels.slice(levels.findIndex(({ id }) => id === 'spot-the-difference'));

const after = (id, ...vanes) => vanes.reduce((state, vane) => turn(state, vane).state, start(id));

test.each([
  [
    'rusted-fast',
    [],
    'Turn vane 1 three times. Lone mover: nothing else moves vane 1, which is three steps short.',
  ],
  [
    'tug-of-war',
    [],
    'Turn vane 2 three times. Lone mover: only vane 2 moves vane 3, which is three steps short.',
  ],
  [
    'bell-rope',
    [0],
    'Turn vane 2 twice. Lone mover: with vane 1 done, nothing else moves vane 2, which is two steps short.',
  ],
  [
    'two-cogs',
    [0, 0, 0],
    'Turn vane 1 seven times, or undo, as it has gone too far. Lone mover: nothing else moves vane 1, which is seven steps short.',
  ],
  [
    'spot-the-difference',
    [],
    'Turn vane 3 once. Comparing: vane 2 has the same movers as vane 1, plus vane 3. Counting clockwise, it is one step behind.',
  ],
  [
    'odd-one-out',
    [],
    'Turn vane 4 once. Odd and even: vanes 1, 2 and 3 are five steps short in all, an odd number. Every mover but vane 4 must give them an even number, so vane 4 takes an odd number.',
  ],
  [
    'round-dance',
    [],
    'Turn vane 1 once. Round the loop: if vane 1 takes no turns, setting vanes 1 and 2 leaves vane 3 short by six. Only a count of one or five closes the loop.',
  ],
  [
    'many-hands',
    [],
    'Turn vane 1 once. The cheaper way: eight counts for vane 1 would work. With one turn, it and the vanes that follow take 9 in all; the next best, with none, takes 10.',
  ],
])('the hint on %s after %j', (id, turns, text) => {
  expect(hint(after(id, ...turns)).text).toBe(text);
});

test('an argument gives its grounds first', () => {
  expect(hint(after('bell-rope', 0)).argument).toEqual([
    'Lone mover: nothing else moves vane 1, which is on the wind. Vane 1 is done: it needs no turns.',
    'Lone mover: with vane 1 done, nothing else moves vane 2, which is two steps short. Turn vane 2 twice.',
  ]);
});

test('where no deduction applies, the answer is called the solver’s, and the board has no grade', () => {
  // Two pairs of twins drag a fifth vane, which takes two guesses at once.
  const board = { start: [6, 6, 7, 7, 4], links: [[1, 4], [0], [3, 4], [2], []], pinned: [], target: 0 };
  const { steps, text } = hint(start(board));
  expect([steps.map(({ rule }) => rule), grade(board)]).toEqual([['solver'], null]);
  expect(text).toMatch(
    /No deduction was found here, so this is the solver’s answer: the shortest finish takes 4 more turns/,
  );
});

/** Every way to win, as a count for each vane, by trying them all. */
function allSolutions({ start: directions, links, pinned, target }) {
  return indices(8 ** links.length)
    .map((code) => links.map((_, vane) => (code >> (3 * vane)) & 7))
    .filter(
      (counts) =>
        pinned.every((vane) => counts[vane] === 0) &&
        directions.every(
          (direction, vane) =>
            links.reduce(
              (sum, linked, mover) => sum + (mover === vane || linked.includes(vane) ? counts[mover] : 0),
              direction,
            ) %
              8 ===
            target,
        ),
    );
}

/** Whether a step is true of every solution. The cheaper way need only be true of a cheapest. */
function holds({ rule, vane, turns, unit, fits }, solutions) {
  const total = (counts) => counts.reduce((sum, count) => sum + count);
  const least = Math.min(...solutions.map(total));
  if (rule === 'cheaper')
    return solutions.some((counts) => total(counts) === least && counts[vane] === turns);
  const allowed =
    rule === 'parity' ? indices(8).filter((count) => count % (2 * unit) === turns) : (fits ?? [turns]);
  return solutions.every((counts) => allowed.includes(counts[vane]));
}

test('every deduction agrees with trying all the counts', () => {
  const used = new Set();
  const sample = fc.sample(boards(4), { seed: 3, numRuns: 1500 });
  for (const board of [...sample, ...ideas].filter(({ links }) => links.length <= 4)) {
    const steps = hint(start(board))?.steps.filter(
      ({ rule }) => !['suppose', 'follow', 'solver'].includes(rule),
    );
    if (!steps?.some(({ rule }) => rule !== 'lone')) continue;
    const solutions = allSolutions(board);
    expect(steps.filter((step) => !holds(step, solutions))).toEqual([]);
    for (const { rule } of steps) used.add(rule);
  }
  expect(used.size).toBe(5);
});

test('on any board, hints win in the fewest turns', () => {
  const solvable = fc
    .sample(boards(8), { seed: 4, numRuns: 400 })
    .filter((board) => solve(board).turns?.length);
  expect(solvable.length).toBeGreaterThan(100);
  for (const board of solvable) {
    const end = solve(board).turns.reduce((state) => turn(state, hint(state).vane).state, start(board));
    expect(end.won).toBe(true);
  }
});

test('the page offers or has retired every level once, First Breeze first and the largest last', () => {
  expect([...course.map(({ level }) => level), ...retired].map(({ id }) => id).sort()).toEqual(
    levels.map(({ id }) => id).sort(),
  );
  expect(course[0].level).toMatchObject({ id: 'first-breeze' });
  expect(course.map(({ level }) => level.start.length > 9)).toEqual(
    course.map(({ chapter }) => chapter === 'extra'),
  );
});

test('the coach finishes every level, and each stands under its hardest step', () => {
  const graded = course.filter(({ chapter }) => chapter !== 'extra');
  expect(graded.map(({ level }) => [level.id, grade(level)])).toEqual(
    graded.map(({ level, chapter }) => [level.id, chapter]),
  );
  expect(levels.filter((level) => !grade(level))).toEqual([]);
});

test('at least 16 levels of 4 to 9 vanes need more than the lone mover', () => {
  const small = ideas.filter(
    (level) => level.start.length >= 4 && level.start.length <= 9 && grade(level) !== 'lone',
  );
  expect(small.length).toBeGreaterThanOrEqual(16);
});
