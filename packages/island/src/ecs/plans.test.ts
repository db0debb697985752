import { describe, expect, test } from 'vitest';
import { FIRST_LANDING, SCENARIOS } from '../content/scenarios.ts';
import { BUILD_ORDERS, placements } from '../testing/build-orders.ts';
import { playOut, sandbox, startGame } from '../testing/worlds.ts';
import { history } from './history.ts';
import { snapshot } from './snapshot.ts';
import { Drafting, GameClock, Treasury } from './traits.ts';

/** The tick of each build order's win, and the gold then, in the first release. */
const RELEASED = [
  [434, 19],
  [444, 62],
  [691, 104],
  [392, 171],
  [720, 121],
  [888, 394],
  [1302, 1917],
];

test.each(SCENARIOS.map((content, at) => ({ content, at })))(
  'a plan for $content.name wins on the very tick that building by hand always has',
  ({ content, at }) => {
    const game = startGame(content);
    game.planBuildings(placements(BUILD_ORDERS[content.id]));
    game.runToEnd();
    expect([game.status(), game.now(), game.gold()]).toEqual(['won', ...RELEASED[at]]);
  },
);

describe('plans', () => {
  test('cost nothing until the clock runs, and then go up in order as gold allows', () => {
    const game = startGame();
    game.world.set(Treasury, { gold: 60 });
    game.planBuildings(placements('House 1,1; Sawmill 2,2; House 3,3'));
    expect([game.gold(), game.names()]).toEqual([60, ['Warehouse 1']]);
    game.step();
    expect([game.gold(), game.plans()]).toEqual([40, placements('Sawmill 2,2; House 3,3')]);
    expect(game.placeBuilding('Sawmill', 2, 2)).toBe(false);
  });

  test('pass over cells that cannot take them, and are refused only if all are such', () => {
    const game = startGame();
    expect(game.planBuildings(placements('House 7,8; House 8,8; House 9,8'))).toBeUndefined();
    expect(game.plans()).toEqual(placements('House 7,8; House 9,8'));
    expect(game.planBuildings(placements('Sawmill 7,8'))).toEqual({ code: 'planned', kind: 'House' });
    expect(game.planBuildings(placements('House 16,0'))).toEqual({ code: 'outside' });
  });

  test('keep their turn when moved, can be dropped, and give way to a building', () => {
    const game = startGame();
    game.planBuildings(placements('House 0,0; Sawmill 2,2; House 3,3; Fishery 4,4'));
    game.liftAtCursor();
    game.setCursor(8, 8);
    expect(game.shiftToCursor()).toEqual({ code: 'occupied', occupant: 'Warehouse 1' });
    game.setCursor(5, 5);
    game.shiftToCursor();
    game.setCursor(3, 3);
    game.dropAtCursor();
    game.placeBuilding('House', 4, 4);
    expect(game.plans()).toEqual(placements('House 5,5; Sawmill 2,2'));
    expect(game.world.get(Drafting).lifted).toBeNull();
  });

  test('one that goes up while it is held is let go', () => {
    const game = startGame();
    game.planBuildings(placements('House 0,0'));
    game.liftAtCursor();
    game.step();
    expect(game.shiftToCursor()).toEqual({ code: 'nothing-planned' });
  });

  test('trying again keeps what stood, in the order that it went up, and any help taken', () => {
    const game = startGame();
    const order = placements(BUILD_ORDERS['first-landing']);
    history.actions(game.world).amend({ hinted: true });
    game.placeBuilding('House', 0, 0);
    game.demolishAt(0, 0);
    playOut(game, FIRST_LANDING, order);
    game.tryAgain();
    expect([game.now(), game.gold(), game.plans()]).toEqual([0, 300, order]);
    expect(history.actions(game.world).round().ledger).toEqual({ hinted: true });
  });
});

describe('time', () => {
  const VILLAGE = placements('Lumberjack 6,8; Sawmill 8,6; Fishery 10,8; House 8,10; House 9,9');

  /** Builds one of the village every 30 ticks, and gives the world as each tick left it. */
  function playVillage(game) {
    return Array.from({ length: 200 }, (_, tick) => {
      const next = VILLAGE[tick / 30];
      if (next) game.placeBuilding(next.kind, next.x, next.y);
      const moment = snapshot(game.world);
      game.step();
      return moment;
    });
  }

  test('goes to any moment, back or forth, and finds it as it was', () => {
    const game = startGame();
    const moments = playVillage(game);
    for (const tick of [150, 61, 60, 59, 0, 199, 1, 120, 121]) {
      expect(game.goTo(tick)).toBe(true);
      expect(snapshot(game.world)).toEqual(moments[tick]);
    }
    game.step();
    expect([game.goTo(199), game.now()]).toEqual([false, 122]);
  });

  test('undo goes back to just before the last move, though the clock runs, and redo returns', () => {
    const game = startGame();
    const { undo, redo } = history.actions(game.world);
    const moments = playVillage(game);
    game.demolishAt(8, 8);
    game.setSpeed(4);
    game.advance(1000);
    const ruined = snapshot(game.world);
    undo();
    expect(game.world.get(GameClock)).toMatchObject({ tick: 200, paused: true });
    expect(game.names()).toContain('Warehouse 1');
    undo();
    expect([game.now(), game.gold()]).toEqual([120, moments[120].gold + 20]);
    redo();
    redo();
    expect(snapshot(game.world)).toEqual(ruined);
  });

  test('the next event is a message or a plan going up, and a town without an end stops after 15 minutes', () => {
    const game = startGame(sandbox('Warehouse 8,8; Sawmill 8,6'));
    game.runToEvent();
    expect(game.now()).toBe(FIRST_LANDING.clock.patienceTicks);
    game.planBuildings(placements('House 1,1'));
    game.runToEvent();
    game.runToEnd();
    expect([game.now(), game.status()]).toEqual([41 + 1800, 'ongoing']);
  });

  test('after an hour the history starts anew from a snapshot, which holds facts and no sentences', () => {
    const game = startGame(sandbox('Warehouse 8,8; Sawmill 8,6'));
    for (let jump = 0; jump < 5; jump++) game.runToEnd();
    const stored = JSON.stringify(history.actions(game.world).timeline());
    expect(stored).not.toContain('is starved');
    const other = startGame();
    history.actions(other.world).load(JSON.parse(stored));
    expect(snapshot(other.world)).toEqual(snapshot(game.world));
    expect([other.goTo(0), other.now()]).toEqual([false, 9000]);
  });
});

test('trying again keeps a building that took the first warehouse’s cell, and founds the new warehouse first', () => {
  const game = startGame();
  game.demolishAt(8, 8);
  game.placeBuilding('House', 8, 8);
  game.placeBuilding('Warehouse', 5, 5);
  game.run(2);
  game.tryAgain();
  expect([game.now(), game.names(), game.plans()]).toEqual([0, [], placements('Warehouse 5,5; House 8,8')]);
});
