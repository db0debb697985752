import { expect, test } from 'vitest';
import { nextSteps } from '../rules/planner/next.ts';
import { plan } from '../rules/planner/plan.ts';
import { sidesOf, terrainAt } from '../rules/terrain.ts';
import { BUILD_ORDERS, placements } from '../testing/build-orders.ts';
import { playOut, refusing, startGame } from '../testing/worlds.ts';
import { FIRST_LANDING, SCENARIOS } from './scenarios.ts';

function played(content, order) {
  const game = startGame(content);
  playOut(game, content, order);
  return { status: game.status(), ticks: game.now() };
}

function openSides({ island, start }, order) {
  const buildings = [...start.buildings, ...order];
  const isOpen = ({ x, y }) =>
    ['ground', 'forest'].includes(terrainAt(island, x, y)) &&
    !buildings.some((lot) => lot.x === x && lot.y === y);
  return buildings
    .filter(({ kind }) => kind === 'Warehouse')
    .map(({ x, y }) => sidesOf(x, y).filter(isOpen).length);
}

test('the plan for Three Sisters wins when it says, and beats the stored order', () => {
  const content = SCENARIOS[5];
  const { order, ticks } = plan(content);
  expect(played(content, order)).toEqual({ status: 'won', ticks });
  expect(ticks).toBeLessThanOrEqual(played(content, placements(BUILD_ORDERS[content.id])).ticks);
  expect(openSides(content, order)).not.toContain(0);
});

test('a plan follows what stands, and leaves a warehouse its last side', () => {
  const standing = placements('House 7,8; House 9,8; Fishery 8,7');
  const order = nextSteps({ content: FIRST_LANDING, standing });
  expect(played(FIRST_LANDING, [...standing, ...order]).status).toBe('won');
  expect(openSides(FIRST_LANDING, [...standing, ...order])).not.toContain(0);
});

test('there is no plan where the goal cannot be housed', () => {
  expect(plan({ ...FIRST_LANDING, start: { ...FIRST_LANDING.start, goal: 1e6 } })).toBeNull();
  expect(plan({ ...FIRST_LANDING, kinds: [], start: { gold: 9, goal: 1, buildings: [] } })).toBeNull();
});

test('buildings that cannot stand together are refused', () => {
  expect(refusing(() => nextSteps({ content: FIRST_LANDING, standing: placements('House 8,8') }))).toThrow(
    'overlap',
  );
});
