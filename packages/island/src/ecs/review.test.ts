import { currentRound } from '@parlour/play';
import { describe, expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS } from '../content/scenarios.ts';
import { BUILD_ORDERS, placements } from '../testing/build-orders.ts';
import { refusing, sandbox, startGame } from '../testing/worlds.ts';
import { chronicleOf, history } from './history.ts';
import { bottleneckIn, flowsIn, reviewOf } from './review.ts';
import { snapshot } from './snapshot.ts';
import { formatTown, readTown } from './town-text.ts';

const attemptIn = ({ world }) => currentRound(history.actions(world).timeline());

function reviewAfter(buildings, ticks) {
  const game = startGame(sandbox(buildings));
  game.run(ticks);
  return reviewOf(attemptIn(game));
}

const HOUSES = 'House 7,7; House 9,7; House 7,9; House 9,9; House 10,10; House 6,6';
const FISH = 'Fishery 10,8; Fishery 8,10';

test.each([
  [`${FISH}; ${HOUSES}; Sawmill 8,6`, { good: 'planks', cause: { code: 'unmade', good: 'logs' } }],
  [
    `${FISH}; ${HOUSES}; Sawmill 8,6; Lumberjack 6,8`,
    { good: 'planks', cause: { code: 'flat-out', good: 'logs', names: ['Lumberjack 1'] } },
  ],
  [
    `${FISH}; ${HOUSES}; Sawmill 0,0; Lumberjack 6,8; Lumberjack 11,9`,
    { good: 'planks', cause: { code: 'far', name: 'Sawmill 1', steps: 16 } },
  ],
  [
    `${FISH}; ${HOUSES}; Sawmill 0,0; Lumberjack 1,0; Lumberjack 0,1`,
    { good: 'planks', cause: { code: 'unreachable', name: 'Sawmill 1' } },
  ],
  [`${FISH}; House 7,7; Sawmill 8,6; Lumberjack 6,8`, { good: null }],
])('the bottleneck is traced to its cause (%#)', (buildings, bottleneck) => {
  expect(bottleneckIn(reviewAfter(`Warehouse 8,8; ${buildings}`, 300))).toMatchObject(bottleneck);
});

test('rates are per minute, over the game or its last minute', () => {
  const review = reviewAfter('Lumberjack 1,1', 240);
  expect([flowsIn(review).made, flowsIn(review, 60).made]).toEqual([{ logs: 3 }, { logs: 0 }]);
  expect(review.samples).toHaveLength(25);
});

describe('a town in a link', () => {
  test.each([SCENARIOS[0], SCENARIOS[6]])('is short, and rebuilds $name to the tick', (content) => {
    const game = startGame(content);
    const order = placements(BUILD_ORDERS[content.id]);
    game.placeBuilding('House', order[0].x, order[0].y);
    game.run(3);
    game.demolishAt(order[0].x, order[0].y);
    game.planBuildings(order);
    game.runToEnd();
    const text = formatTown(content, chronicleOf(attemptIn(game)));
    expect(text.length).toBeLessThan(500);
    const town = readTown(content, text);
    const other = startGame();
    history.actions(other.world).load({ rounds: [town.attempt], current: 0 });
    expect([town.status, snapshot(other.world)]).toEqual([
      'won',
      { ...snapshot(game.world), plans: undefined },
    ]);
  });

  test('holds what is only planned', () => {
    const game = startGame(FIRST_LANDING);
    const order = placements(BUILD_ORDERS[FIRST_LANDING.id]);
    game.planBuildings(order);
    const town = readTown(FIRST_LANDING, formatTown(FIRST_LANDING, chronicleOf(attemptIn(game))));
    expect([town.works, town.plans]).toEqual([[], order]);
  });

  test.each([
    ['0-p300-p300-z', 'cannot be built on this island'],
    ['a-300-30', 'it may have been cut short'],
    ['', 'it may have been cut short'],
    ['a-300-300-z', 'cannot be built on this island'],
    ['a-3zz-z', 'cannot be built on this island'],
    ['a-800-z', 'cannot be built on this island'],
    ['a-300b-z', 'cannot be built on this island'],
    ['a-400-401-402-z', 'cannot be built on this island'],
    ['zzzzzz-z', 'took too long'],
  ])('%j is refused', (text, cause) => {
    expect(refusing(() => readTown(FIRST_LANDING, text))).toThrow(cause);
  });
});
