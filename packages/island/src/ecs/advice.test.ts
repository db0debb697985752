import { expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS } from '../content/index.ts';
import { pointOf } from '../rules/index.ts';
import { placements, sandbox, startGame } from '../testing/worlds.ts';
import { adviceFor } from './advice.ts';
import { Badge } from './index.ts';
import { nextSpot } from './spots.ts';

const WORKS = 'Warehouse 8,8; Lumberjack 6,8; Sawmill 8,6; Fishery 10,8';
const houses = (count) => Array.from({ length: count }, (_, x) => `House ${x},12`).join('; ');

test.each([
  ['', 'Build a warehouse'],
  ['Warehouse 8,8; House 0,0; House 1,0; House 0,1', 'No carrier can reach House 1.'],
  ['Warehouse 8,8; Lumberjack 6,8', 'Nothing makes planks, and houses need planks. Build a Sawmill.'],
  [
    `${WORKS}; ${houses(5)}`,
    'Full houses will use 15 fish a minute, and you make 12 fish. Build another Fishery.',
  ],
  [`${WORKS}; ${houses(4)}`, 'Your houses have room for 20 of 50 people.'],
  [`${WORKS}; Fishery 1,1; Fishery 3,1; ${houses(10)}`, 'You have all that you need.'],
])('advice names the first thing in the way (%#)', (buildings, advice) => {
  const { world } = startGame({
    ...FIRST_LANDING,
    start: { ...FIRST_LANDING.start, buildings: placements(buildings) },
  });
  expect(adviceFor(world)).toContain(advice);
});

test.each(SCENARIOS)('building on suggested spots cuts nothing off in $name', (content) => {
  const game = startGame({ ...content, start: { ...content.start, gold: 1000 } });
  for (const kind of ['Lumberjack', 'Fishery', 'Sawmill', 'House', 'House', 'House']) {
    const { x, y } = pointOf(content.island, nextSpot(game.world, kind, 0));
    expect(game.placeBuilding(kind, x, y)).toBe(true);
  }
  expect(game.world.query(Badge)).toHaveLength(0);
});

test('a warehouse is suggested where no other reaches', () => {
  const island = { width: 9, height: 3, terrain: ['.....~...', '.....~...', '.....~...'] };
  const { world } = startGame(sandbox('Warehouse 0,0', { island }));
  expect(pointOf(island, nextSpot(world, 'Warehouse', 0))).toEqual({ x: 7, y: 1 });
});
