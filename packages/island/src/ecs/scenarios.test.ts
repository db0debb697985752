import { describe, expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS } from '../content/scenarios.ts';
import { medalFor, roleOf, secondsAt } from '../rules/content.ts';
import { BUILD_ORDERS, placements } from '../testing/build-orders.ts';
import { logOf } from '../testing/log.ts';
import { playOut, startGame } from '../testing/worlds.ts';
import { GameClock, Settlement } from './traits.ts';

const secondsIn = (game, content) => secondsAt(content, game.world.get(GameClock).tick);

describe.each(SCENARIOS)('$name', (content) => {
  test('is won within par by its build order', () => {
    const game = startGame(content);
    playOut(game, content, placements(BUILD_ORDERS[content.id]));
    expect(game.status()).toBe('won');
    expect(secondsIn(game, content)).toBeLessThanOrEqual(content.medals.gold);
    expect(logOf(game).at(-1)).toMatch(/^Victory!.* gold medal\.$/);
  });

  test('is lost by doing nothing', () => {
    const game = startGame(content);
    playOut(game, content, []);
    expect(game.world.get(Settlement)).toMatchObject({ status: 'lost', population: 0 });
  });
});

test('the first scenario is lost by building only houses', () => {
  const game = startGame();
  playOut(
    game,
    FIRST_LANDING,
    Array.from({ length: 15 }, (_, x) => ({ kind: 'House', x, y: 5 })),
  );
  expect(game.status()).toBe('lost');
  expect(secondsIn(game, FIRST_LANDING)).toBeLessThan(120);
});

const STAGES = [
  { buildings: { logs: 1, planks: 1, fish: 1, house: 4 }, people: 12 },
  { buildings: { fish: 2, house: 8 } },
  { buildings: { fish: 3, house: 10 }, people: Infinity },
];

test.each([
  ['close by', 2],
  ['loosely', 3],
])('a newcomer who builds %s and slowly, wins in five to ten minutes', (_, gap) => {
  const game = startGame();
  const secondsToPlace = 25;
  let secondsPaused = 0;
  const spots = [-2, -1, 0, 1, 2]
    .flatMap((y) => [-2, -1, 0, 1, 2].map((x) => ({ x, y })))
    .toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .slice(1);
  for (const { buildings = {}, people = 0 } of STAGES) {
    for (const [role, count] of Object.entries(buildings)) {
      const kind = FIRST_LANDING.kinds.find((each) => roleOf(each) === role).name;
      while (game.names().filter((name) => name.startsWith(kind)).length < count) {
        const { x, y } = spots.shift();
        game.runUntil(() => game.placeBuilding(kind, 8 + x * gap, 8 + y * gap));
        if (game.world.get(GameClock).tick > 0) game.run(secondsToPlace * FIRST_LANDING.clock.ticksPerSecond);
        else secondsPaused += secondsToPlace;
      }
    }
    game.runUntil(() => game.world.get(Settlement).population >= people || game.status() !== 'ongoing');
  }
  expect(game.status()).toBe('won');
  expect(secondsPaused + secondsIn(game, FIRST_LANDING)).toBeGreaterThan(5 * 60);
  expect(secondsPaused + secondsIn(game, FIRST_LANDING)).toBeLessThan(10 * 60);
});

test('time earns a medal', () => {
  const medals = [240, 241, 360, 361].map((seconds) => medalFor(FIRST_LANDING, seconds));
  expect(medals).toEqual(['gold', 'silver', 'silver', 'bronze']);
});
