import { expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS, SQUARE_LANDING } from '../content/scenarios.ts';
import { kindNamed } from '../rules/content.ts';
import { pointOf } from '../rules/terrain.ts';
import { placements } from '../testing/build-orders.ts';
import { sandbox, startGame } from '../testing/worlds.ts';
import { adviceFor, spotsFor } from './advice.ts';
import { openSidesOf, outlookIn } from './outlook.ts';
import { Badge, Settlement } from './traits.ts';

const bestSpot = (world, kind) => spotsFor(outlookIn(world), kind)[0];

const WORKS = 'Warehouse 8,8; Lumberjack 6,8; Sawmill 8,6; Fishery 10,8';
const houses = (count) => Array.from({ length: count }, (_, x) => `House ${x},12`).join('; ');

test.each([
  ['', { code: 'no-warehouse' }],
  ['Warehouse 8,8; House 0,0; House 1,0; House 0,1', { code: 'stranded', name: 'House 1' }],
  ['Warehouse 0,0; House 1,0; House 0,1', { code: 'walled-in', name: 'Warehouse 1' }],
  ['Warehouse 8,8; Lumberjack 6,8', { code: 'unmade', good: 'planks', maker: { name: 'Sawmill' } }],
  [`${WORKS}; ${houses(5)}`, { code: 'short', good: 'fish', used: 15, made: 12 }],
  [`${WORKS}; ${houses(4)}`, { code: 'room', room: 20 }],
  [`${WORKS}; Fishery 1,1; Fishery 3,1; ${houses(10)}`, { code: 'enough' }],
])('advice names the first thing in the way (%#)', (buildings, advice) => {
  const { world } = startGame({
    ...SQUARE_LANDING,
    start: { ...SQUARE_LANDING.start, buildings: placements(buildings) },
  });
  expect(adviceFor(outlookIn(world))).toMatchObject(advice);
});

test.each(SCENARIOS)('building on suggested spots cuts nothing off in $name', (content) => {
  const game = startGame({ ...content, start: { ...content.start, gold: 1000 } });
  for (const kind of ['Lumberjack', 'Fishery', 'Sawmill', 'House', 'House', 'House']) {
    const { x, y } = pointOf(content.island, bestSpot(game.world, kindNamed(content, kind)));
    expect(game.placeBuilding(kind, x, y)).toBe(true);
  }
  expect(game.world.query(Badge)).toHaveLength(0);
});

test.each(SCENARIOS.slice(0, 2))('following the advice, on suggested spots, wins $name', (content) => {
  const game = startGame(content);
  const house = content.kinds.find((kind) => kind.dwelling);
  for (let advice; (advice = adviceFor(outlookIn(game.world))).code !== 'enough';) {
    const kind = advice.maker ?? house;
    const { x, y } = pointOf(content.island, bestSpot(game.world, kind));
    game.runUntil(() => game.placeBuilding(kind.name, x, y), 3000);
  }
  game.runUntil(() => game.status() !== 'ongoing', 4000);
  const outlook = outlookIn(game.world);
  expect(game.world.get(Settlement).status).toBe('won');
  expect(openSidesOf(outlook, outlook.warehouses[0]).length).toBeGreaterThanOrEqual(2);
});

test('a warehouse is suggested where no other reaches', () => {
  const island = { width: 9, height: 3, terrain: ['.....~...', '.....~...', '.....~...'] };
  const { world } = startGame(sandbox('Warehouse 0,0', { island }));
  expect(pointOf(island, bestSpot(world, kindNamed(FIRST_LANDING, 'Warehouse')))).toEqual({ x: 7, y: 1 });
});
