import { currentRound } from '@parlour/play';
import { describe, expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS } from '../content/scenarios.ts';
import { BUILD_ORDERS, placements } from '../testing/build-orders.ts';
import { refusing, sandbox, startGame } from '../testing/worlds.ts';
import { chronicleOf, history } from './history.ts';
import { findRemedy } from './remedy.ts';
import { flowsIn, reviewOf } from './review.ts';
import { snapshot } from './snapshot.ts';
import { formatTown, readTown } from './town-text.ts';

const attemptIn = ({ world }) => currentRound(history.actions(world).timeline());

function reviewAfter(buildings, ticks) {
  const game = startGame(sandbox(buildings));
  game.run(ticks);
  return reviewOf(attemptIn(game));
}

describe('why a run was slow', () => {
  const ORDER = placements(BUILD_ORDERS['first-landing']);
  const SAWMILL = ORDER.find(({ kind }) => kind === 'Sawmill');
  const RICH = { ...FIRST_LANDING, start: { ...FIRST_LANDING.start, gold: 1200 } };

  function withSawmillAt(tick) {
    const game = startGame(RICH);
    game.planBuildings(ORDER.filter((building) => building !== SAWMILL));
    game.run(tick);
    game.placeBuilding('Sawmill', SAWMILL.x, SAWMILL.y);
    game.runToEnd();
    return game;
  }

  test('a Sawmill built at 6:00 is blamed, by just as much as building it sooner saves', () => {
    const game = withSawmillAt(720);
    const { seconds, remedy } = findRemedy(attemptIn(game));
    expect(seconds).toBe(Math.floor(game.now() / 2));
    expect(remedy).toMatchObject({ code: 'sooner', building: SAWMILL, was: 720, at: 0 });
    expect(remedy.seconds).toBe(Math.floor(withSawmillAt(0).now() / 2));
  });

  test('a demolished building is not blamed, and the advice wins as it says when followed', () => {
    const play = (order) => {
      const game = startGame(RICH);
      game.placeBuilding('Sawmill', 1, 9);
      game.demolishAt(1, 9);
      game.planBuildings(order);
      game.runToEnd();
      return game;
    };
    const order = ORDER.filter((building) => building !== SAWMILL);
    const { seconds, remedy } = findRemedy(attemptIn(play(order)));
    expect([seconds, remedy]).toMatchObject([
      undefined,
      { code: 'add', building: { kind: 'Sawmill' }, at: 0 },
    ]);
    expect(Math.floor(play([...order, remedy.building]).now() / 2)).toBe(remedy.seconds);
  });

  test('nothing is named where no one change helps', () => {
    const game = startGame(FIRST_LANDING);
    game.runToEnd();
    expect(findRemedy(attemptIn(game))).toEqual({ seconds: undefined });
  });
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
