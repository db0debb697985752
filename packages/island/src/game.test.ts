import { createRandom, fingerprint } from '@parlour/play';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS, SQUARE_LANDING } from './content/scenarios.ts';
import { check, help, make, puzzle } from './game.ts';
import { check as checkPlan, daily, formatBoard, generate, levels, readBoard, solve } from './library.ts';
import { tidy } from './rules/generator/generate.ts';
import { BRIEFS } from './rules/generator/names.ts';
import { chartOf } from './rules/generator/problems.ts';
import { formatScenario } from './rules/scenario-shape.ts';
import { readScenario } from './rules/scenario-text.ts';
import { BUILD_ORDERS, placements } from './testing/build-orders.ts';
import { followHints } from './testing/hints.ts';
import { playOut, refusing, startGame } from './testing/worlds.ts';
import { island } from './text.ts';
import { briefOf, nameOf } from './words/levels.ts';

const islands = new Map();

/** Generating is the slow part, so tests share their islands. */
function generated(size, difficulty, seed) {
  const key = `${size} ${difficulty} ${seed}`;
  if (!islands.has(key)) islands.set(key, make.generate({ size, difficulty, seed }));
  return islands.get(key);
}

/** On each of these a hint once cut a building off, and the next went round in a circle. */
const ONCE_LOOPED = [
  [10, 'hard', 'island5'],
  [12, 'medium', 'five'],
];

test.each(ONCE_LOOPED)('hints alone win side %i, %s, seed %s, and cut nothing off', async (...request) => {
  expect(await followHints(startGame(generated(...request)).world)).toBe('won');
});

test('hints alone win a generated island, however the clock runs between them', async () => {
  const request = fc.constantFrom([8, 'easy', 'a'], [9, 'medium', 'a'], [16, 'hard', 'a']);
  const isWon = async (asked, waits) => {
    const { world } = startGame(generated(...asked));
    expect(await followHints(world, () => waits.next().value)).toBe('won');
  };
  await fc.assert(fc.asyncProperty(request, fc.infiniteStream(fc.nat(6)), isWon), {
    seed: 27,
    numRuns: 2,
    endOnFailure: true,
  });
});

test.each(ONCE_LOOPED)(
  'a generated %i, %s, is read back and won within par by its plan',
  (size, difficulty, seed) => {
    const answer = help.answer(generated(size, difficulty, seed));
    const content = readScenario(answer.board);
    expect(formatScenario(content)).toBe(answer.board);
    expect(content.island).toMatchObject({ width: size, height: size });
    const game = startGame(content);
    playOut(game, content, answer.plan);
    expect([game.status(), Math.floor(game.now() / 2)]).toEqual(['won', answer.seconds]);
    expect(content.medals.gold).toBeGreaterThan(answer.seconds);
    expect(content.medals.silver).toBeGreaterThan(content.medals.gold);
    expect(check.solution(answer, answer.plan)).toBe(answer.seconds);
    const { kind, x, y } = answer.plan[0];
    expect(island.terminal.draw(answer)).toContain(`1  ${kind} at ${x},${y}`);
  },
);

test('a day keeps its island and par, and Sunday asks more than Monday', () => {
  const [monday, sunday] = ['2027-01-04', '2027-01-10'].map(daily);
  expect(sunday.start.goal).toBeGreaterThan(monday.start.goal * 2);
  expect([monday, sunday].map((day) => fingerprint(formatScenario(day)))).toMatchInlineSnapshot(`
    [
      "lwjsivo19yk3",
      "e6018mxuhg62",
    ]
  `);
});

test.each([1, 2, 3, 4, 5])('chart %i has the problem that its brief names', (seed) => {
  const random = createRandom(seed);
  const drawn = (problem) => {
    const chart = chartOf(problem, 16, random);
    return tidy(chart, problem) ? chart : drawn(problem);
  };
  expect(drawn('twins').isles()).toHaveLength(2);
  expect(drawn('copse').cellsOf('T')).toHaveLength(4);
  const cliffs = drawn('cliffs');
  const toShore = cliffs.walksFrom(cliffs.edgeOf('water'));
  expect(Math.min(...cliffs.edgeOf('forest').map((cell) => toShore[cell]))).toBeGreaterThan(3);
});

test('an island that cannot be won is an answer, and claims nothing', () => {
  const penniless = { ...FIRST_LANDING, start: { ...FIRST_LANDING.start, gold: 0 } };
  const answer = help.solve(JSON.stringify(penniless));
  expect(answer).toMatchObject({ status: 'unknown', plan: null, seconds: null });
  expect(island.terminal.draw(answer)).toContain('No winning plan was found');
});

test('what cannot be made is refused by name', () => {
  expect(() => generate({ size: 7, seed: 1 })).toThrow('from 8 to 24, not “7”');
  expect(() => generate({ difficulty: 'silly', seed: 1 })).toThrow('easy, medium or hard');
  expect(() => daily('2027-02-30')).toThrow('like 2026-12-25');
});

test.each([
  [8, 'easy', '1c5drvs1pgcyx0'],
  [9, 'medium', 'in85hf1timnun'],
  [16, 'hard', '1kss0xa17hukb6'],
])('seed a at %i, %s, keeps its released board, plan and time', (size, difficulty, print) => {
  const answer = help.answer(generated(size, difficulty, 'a'));
  expect(fingerprint(JSON.stringify(answer))).toBe(print);
});

test('a thorough search keeps its released plan', () => {
  const board = formatBoard(levels[3]);
  expect(fingerprint(JSON.stringify({ board, ...solve(readBoard(board)) }))).toBe('11xguxta7ss59');
});

test('a drawing of a generated island is read back, one at a time', () => {
  const { draw, undraw } = island.terminal;
  const answer = help.answer(generated(8, 'easy', 'a'));
  expect(undraw(draw(answer))).toBe(answer.board);
  expect(refusing(() => undraw(`${draw(answer)}\n${draw(answer)}`))).toThrow('more than one board');
});

test('a plan that wins is accepted with its time, and an island with no room is refused', () => {
  const order = placements(BUILD_ORDERS['first-landing']);
  expect(checkPlan(FIRST_LANDING, order)).toEqual({ ok: true });
  expect(check.solution(puzzle.write(FIRST_LANDING), order)).toBe(217);
  const crowded = { ...FIRST_LANDING, start: { ...FIRST_LANDING.start, goal: 1e6 } };
  expect(() => check.puzzle(puzzle.write(crowded))).toThrow('unwinnable');
});

test.each([
  [null, 'malformed-solution', 'must be a list of buildings'],
  [[{ kind: 'House', x: '1', y: 1 }], 'malformed-solution', 'must be a list of buildings'],
  [
    placements('House 4,4; House 8,8'),
    'misplaced-step',
    'building 2 (House at 8,8) cannot be placed: it would overlap Warehouse.',
  ],
  [placements('Castle 1,1'), 'misplaced-step', 'no kind called Castle'],
  [placements('House 4,4'), 'not-won', 'does not settle enough people'],
])('a claimed plan is refused with its cause (%#)', (claimed, code, reason) => {
  expect(checkPlan(FIRST_LANDING, claimed)).toEqual({
    ok: false,
    code,
    reason: expect.stringContaining(reason),
  });
});

test('a town’s link keeps the First Landing that it was built on', () => {
  expect(fingerprint(formatScenario(SQUARE_LANDING))).toMatchInlineSnapshot(`"1cq5kgve62avf"`);
  expect(make.read('board=first-landing&town=0-z')).toBe(SQUARE_LANDING);
  expect(make.read('board=first-landing-2&town=0-z')).toBe(FIRST_LANDING);
  expect(make.read('board=first-landing')).toBe(FIRST_LANDING);
});

test('the English shown for a scenario is that of its board text', () => {
  const made = Object.values(BRIEFS).map((brief) => ({ name: 'Gannet Isle', brief }));
  for (const content of [...SCENARIOS, ...made, { name: 'constructor', brief: 'Mine.' }])
    expect([nameOf(content), briefOf(content)]).toEqual([content.name, content.brief]);
});
