import { Cursor, cursorActions } from '@parlour/play/ecs';
import { describe, expect, test } from 'vitest';
import { SQUARE_LANDING, SCENARIOS } from '../content/scenarios.ts';
import { sandbox, startGame, wholeOf } from '../testing/worlds.ts';
import { history } from './history.ts';
import { snapshot } from './snapshot.ts';
import {
  Builder,
  Carrier,
  GameClock,
  Position,
  Producer,
  Settlement,
  Storage,
  Treasury,
  Warehouse,
} from './traits.ts';

describe('setting up', () => {
  test('the first scenario opens paused, with one warehouse and 300 gold', () => {
    const { world, named, names, gold, cursorPoint } = startGame();
    expect(world.get(Settlement)).toStrictEqual({ population: 0, goal: 50, status: 'ongoing' });
    expect(world.get(GameClock)).toEqual({ tick: 0, speed: 1, paused: true });
    expect([gold(), names(), cursorPoint()]).toEqual([300, ['Warehouse 1'], { x: 0, y: 0 }]);
    expect(named('Warehouse 1').get(Position)).toEqual({ x: 8, y: 8 });
    expect(named('Warehouse 1').has(Warehouse)).toBe(true);
    expect(world.query(Carrier)).toHaveLength(3);
  });
});

describe('building', () => {
  test('costs gold, and exactly enough is enough', () => {
    const { world, placeBuilding, gold, named } = startGame();
    world.set(Treasury, { gold: 50 });
    expect(placeBuilding('Sawmill', 3, 2)).toBe(true);
    expect(gold()).toBe(0);
    expect(named('Sawmill 1').has(Producer)).toBe(true);
    expect(named('Sawmill 1').get(Storage)).toEqual({ goods: {}, capacity: 6 });
  });

  test.each([
    ['an unknown kind', ['Castle', 1, 1]],
    ['a cell out of bounds', ['House', 16, 0]],
    ['a negative cell', ['House', -1, 1]],
    ['half a cell', ['House', 0.5, 1]],
    ['an occupied cell', ['House', 8, 8]],
    ['too little gold', ['Sawmill', 1, 1], (world) => world.set(Treasury, { gold: 49 })],
    [
      'a game won',
      ['House', 1, 1],
      (world) => world.set(Settlement, { population: 0, goal: 50, status: 'won' }),
    ],
    [
      'a game lost',
      ['House', 1, 1],
      (world) => world.set(Settlement, { population: 0, goal: 50, status: 'lost' }),
    ],
  ])('%s is refused and changes nothing', (_, request, prepare = undefined) => {
    const { world, placeBuilding } = startGame();
    prepare?.(world);
    const before = wholeOf(world);
    expect(placeBuilding(...request)).toBe(false);
    expect(wholeOf(world)).toEqual(before);
  });

  test('terrain decides what may stand where', () => {
    const island = { width: 5, height: 3, terrain: ['.....', 'T..#.', '...~.'] };
    const { placeBuilding } = startGame(sandbox('', { island, kinds: SCENARIOS[1].kinds }));
    expect(
      [
        [0, 1],
        [3, 1],
        [3, 2],
      ].map((cell) => placeBuilding('House', ...cell)),
    ).toEqual([false, false, false]);
    expect([placeBuilding('Lumberjack', 2, 1), placeBuilding('Fishery', 2, 1)]).toEqual([false, false]);
    expect([placeBuilding('Lumberjack', 1, 1), placeBuilding('Fishery', 2, 0)]).toEqual([true, true]);
  });

  test('names count from 1 for each kind and world, and are never reused', () => {
    const game = startGame();
    game.placeBuilding('House', 0, 0);
    game.placeBuilding('House', 0, 0);
    game.placeBuilding('House', 1, 0);
    game.demolishAt(1, 0);
    game.placeBuilding('House', 1, 0);
    game.placeBuilding('Fishery', 2, 0);
    expect(game.names()).toEqual(['Fishery 1', 'House 1', 'House 3', 'Warehouse 1']);
    const other = startGame();
    other.placeBuilding('House', 0, 0);
    expect(other.names()).toEqual(['House 1', 'Warehouse 1']);
  });

  test('demolishing needs a building, and refunds nothing', () => {
    const { placeBuilding, demolishAt, gold } = startGame();
    placeBuilding('House', 0, 1);
    expect([demolishAt(16, 0), demolishAt(2, 2), demolishAt(0, 1), demolishAt(0, 1)]).toEqual([
      false,
      false,
      true,
      false,
    ]);
    expect(gold()).toBe(280);
  });
});

describe('the builder', () => {
  test('the cursor stops at the edges', () => {
    const { setCursor, cursorPoint, world } = startGame();
    const { moveCursor } = cursorActions(world);
    expect([moveCursor(-1, 0), moveCursor(0, -1), moveCursor(1, 0)]).toEqual([false, false, true]);
    expect([setCursor(16, 0), setCursor(0, -1), setCursor(15, 15)]).toEqual([false, false, true]);
    expect([moveCursor(1, 0), moveCursor(0, 1)]).toEqual([false, false]);
    expect([cursorPoint(), world.get(Cursor)]).toEqual([{ x: 15, y: 15 }, { index: 255 }]);
  });

  test('places the selected kind at the cursor, and demolishes there', () => {
    const game = startGame();
    game.setCursor(3, 2);
    expect([game.placeAtCursor(), game.selectBuilding('Castle')]).toEqual([
      { code: 'nothing-chosen' },
      false,
    ]);
    game.selectBuilding('Sawmill');
    expect(game.placeAtCursor()).toBeUndefined();
    expect(game.named('Sawmill 1').get(Position)).toEqual({ x: 3, y: 2 });
    expect([game.demolishAtCursor(), game.demolishAtCursor()]).toEqual([
      undefined,
      { code: 'nothing-built' },
    ]);
    game.selectBuilding(null);
    expect(game.world.get(Builder)).toEqual({ kind: null });
  });
});

describe('undo', () => {
  test('takes back building work, with the carriers and loads that it cost', () => {
    const game = startGame();
    game.placeBuilding('Fishery', 8, 5);
    game.runUntil(() => game.trips().some((trip) => trip.load));
    const before = snapshot(game.world);
    game.placeBuilding('House', 2, 2);
    game.demolishAt(8, 8);
    const after = snapshot(game.world);
    expect([game.undo(), game.undo()].map(({ move }) => move.move.type)).toEqual(['demolish', 'place']);
    expect(snapshot(game.world)).toEqual(before);
    expect([game.redo().move.move.type, game.redo().move.move.type, game.redo().ok]).toEqual([
      'place',
      'demolish',
      false,
    ]);
    expect(snapshot(game.world)).toEqual(after);
  });

  test('a tick or a new edit leaves nothing to redo', () => {
    const game = startGame();
    for (const interrupt of [game.step, () => game.placeBuilding('House', 1, 1)]) {
      game.placeBuilding('House', 2, 2);
      game.undo();
      interrupt();
      expect(game.redo().ok).toBe(false);
    }
  });

  test('a restart and a change of scenario can be undone', () => {
    const { world, placeBuilding, run, names, undo } = startGame();
    placeBuilding('House', 2, 2);
    run(30);
    const before = snapshot(world);
    history.actions(world).restart();
    expect([names(), snapshot(world).tick, snapshot(world).content]).toEqual([
      ['Warehouse 1'],
      0,
      SQUARE_LANDING,
    ]);
    history.actions(world).begin(SCENARIOS[3]);
    undo();
    undo();
    expect(snapshot(world)).toEqual(before);
  });
});
