import { createRandom, fingerprint } from '@parlour/play';
import { expect, test } from 'vitest';
import { tidy } from '../rules/generator/harbour.ts';
import { chartOf } from '../rules/generator/problems.ts';
import { formatScenario, readScenario } from '../rules/scenario-text.ts';
import { playOut, startGame } from '../testing/worlds.ts';
import { command } from './command.ts';
import { daily, generate } from './endless.ts';
import { FIRST_LANDING } from './index.ts';

test.each([
  [8, 'easy'],
  [12, 'hard'],
])('a generated %i, %s, is read back and won within par by its plan', (size, difficulty) => {
  const answer = command.generate({ size, difficulty, seed: 'test' });
  const content = readScenario(answer.board);
  expect(formatScenario(content)).toBe(answer.board);
  expect(content.island).toMatchObject({ width: size, height: size });
  const game = startGame(content);
  playOut(game, content, answer.plan);
  expect([game.status(), Math.floor(game.now() / 2)]).toEqual(['won', answer.seconds]);
  expect(content.medals.gold).toBeGreaterThan(answer.seconds);
  expect(content.medals.silver).toBeGreaterThan(content.medals.gold);
  const { kind, x, y } = answer.plan[0];
  expect(command.draw(answer)).toContain(`1  ${kind} at ${x},${y}`);
});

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
  const answer = command.solve(JSON.stringify(penniless));
  expect(answer).toMatchObject({ status: 'unknown', plan: null, seconds: null });
  expect(command.draw(answer)).toContain('No winning plan was found');
});

test('what cannot be made is refused by name', () => {
  expect(() => generate({ size: 7, seed: 1 })).toThrow('from 8 to 24, not 7');
  expect(() => generate({ difficulty: 'silly', seed: 1 })).toThrow('easy, medium or hard');
  expect(() => daily('2027-02-30')).toThrow('real date');
});
