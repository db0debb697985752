import { describe, expect, test } from 'vitest';
import { TOWN } from '../content/kinds.ts';
import { FIRST_LANDING } from '../content/scenarios.ts';
import { logOf } from '../testing/log.ts';
import { sandbox, startGame } from '../testing/worlds.ts';
import {
  Badge,
  Budget,
  GameClock,
  Housing,
  isResting,
  Ledger,
  Settlement,
  Stock,
  Treasury,
} from './traits.ts';

const VILLAGE = 'Warehouse 8,8; Lumberjack 6,8; Sawmill 8,6; Fishery 10,8; House 8,10';

const badgeOf = (game, name) => game.named(name).get(Badge);
const peopleOf = (game, name) => game.named(name).get(Housing).people;

describe('producers', () => {
  test('work by recipe until they are full', () => {
    const game = startGame(sandbox('Lumberjack 1,1'));
    game.run(29);
    expect(game.held('Lumberjack 1')).toEqual({ logs: 2 });
    game.run(200);
    expect(game.held('Lumberjack 1')).toEqual({ logs: 6 });
    expect(badgeOf(game, 'Lumberjack 1').problem).toBe('unreachable');
  });

  test('are marked when starved or full, and a lasting problem is logged once', () => {
    const game = startGame(sandbox('Warehouse 8,8; Sawmill 8,6; Fishery 10,8'));
    game.run(1000);
    expect(badgeOf(game, 'Sawmill 1')).toMatchObject({ problem: 'starved', good: 'logs' });
    expect(badgeOf(game, 'Fishery 1')).toMatchObject({ problem: 'full', good: 'fish' });
    expect(logOf(game)).toEqual(['Sawmill 1 is starved of logs.', 'Fishery 1 is full of fish.']);
  });

  test('many buildings with one problem make one message', () => {
    const game = startGame(sandbox('Warehouse 8,8; House 1,1; House 3,1; House 5,1'));
    game.run(200);
    expect(logOf(game)).toEqual(['House 1 is starved of fish.']);
  });
});

describe('carriers', () => {
  test('walk a cell a tick, round buildings, rock and water, and through forest', () => {
    const island = { width: 5, height: 4, terrain: ['..#..', '..~..', '.....', '..T..'] };
    const game = startGame(sandbox('Warehouse 0,0; Fishery 4,0; Sawmill 2,2', { island }));
    const walker = () => game.trips().find((trip) => trip.load);
    game.runUntil(walker);
    const cells = [];
    for (; walker(); game.step()) cells.push(`${walker().cell % 5},${Math.floor(walker().cell / 5)}`);
    expect(cells.slice(0, 10).join(' ')).toBe('4,0 4,1 4,2 4,3 3,3 2,3 1,3 1,2 1,1 1,0');
  });

  test('a long walk starves the same village of planks', () => {
    const planksWith = (sawmill) => {
      const game = startGame(sandbox(`Warehouse 0,0; Lumberjack 2,0; Lumberjack 0,2; Sawmill ${sawmill}`));
      game.run(150);
      return game.world.get(Stock).totals.planks;
    };
    expect(planksWith('2,2')).toBeGreaterThan(2 * planksWith('15,15'));
  });

  test('take goods between warehouses to where they are used, and then rest', () => {
    const game = startGame(
      sandbox('Warehouse 1,1; Lumberjack 1,3; Sawmill 3,1; Warehouse 14,1; Fishery 14,3; House 12,1'),
    );
    game.run(1500);
    expect(peopleOf(game, 'House 1')).toBe(5);
    expect(game.held('Warehouse 1').fish).toBeUndefined();
    game.demolishAt(14, 3);
    game.demolishAt(12, 1);
    game.run(300);
    expect(game.trips().every(isResting)).toBe(true);
  });

  test('bring a load home when its target is demolished', () => {
    const game = startGame(sandbox('Warehouse 8,8; Fishery 10,8; House 0,0'));
    game.runUntil(() => game.trips().some((trip) => trip.target === 0));
    game.demolishAt(0, 0);
    game.demolishAt(10, 8);
    game.runUntil(() => game.trips().every(isResting));
    expect(game.held('Warehouse 1')).toEqual({ fish: 1 });
  });

  test('go with their warehouse, and the last one leaves everything unreachable', () => {
    const game = startGame(sandbox(VILLAGE));
    game.runUntil(() => game.trips().some((trip) => trip.load));
    game.demolishAt(8, 8);
    game.run(50);
    expect(game.trips()).toEqual([]);
    expect(game.names().map((name) => badgeOf(game, name).problem)).toEqual(Array(4).fill('unreachable'));
    game.placeBuilding('Warehouse', 8, 8);
    game.run(300);
    expect(peopleOf(game, 'House 1')).toBe(5);
  });

  test('drop their load and climb home when walled in', () => {
    const game = startGame(sandbox('Warehouse 0,0; Fishery 6,0', { island: { width: 7, height: 1 } }));
    game.runUntil(() => game.trips().some((trip) => trip.load && trip.cell === 4));
    game.placeBuilding('House', 2, 0);
    game.run(3);
    expect(game.trips().every(isResting)).toBe(true);
    expect(game.world.get(Ledger).demolished).toEqual({ fish: 1 });
    expect(logOf(game)).toEqual(['A walled-in carrier climbed home, and dropped 1 fish.']);
  });
});

describe('houses', () => {
  test('grow by a plank a person, and pay tax', () => {
    const game = startGame(sandbox(VILLAGE));
    game.run(300);
    expect(game.world.get(Settlement).population).toBe(5);
    expect(game.world.get(Ledger).consumed.planks).toBe(5);
    expect(game.world.get(Budget)).toEqual({ tax: 15, upkeep: 15 });
    expect(badgeOf(game, 'House 1')).toBeUndefined();
  });

  test('go hungry and empty when the fish stop', () => {
    const game = startGame(sandbox(VILLAGE));
    game.run(300);
    game.demolishAt(10, 8);
    game.runUntil(() => peopleOf(game, 'House 1') === 4);
    expect(badgeOf(game, 'House 1')).toMatchObject({ problem: 'hungry', good: 'fish' });
    expect(logOf(game)).toContain('People are leaving House 1 for want of fish.');
    expect(game.runUntil(() => peopleOf(game, 'House 1') === 0)).toBeGreaterThan(0);
  });

  test('rise to the second tier with cloth, and fall back without it', () => {
    const kinds = TOWN.kinds.map((kind) => ({ ...kind, beside: undefined }));
    const game = startGame(sandbox(`${VILLAGE}; Sheep farm 6,6`, { ...TOWN, kinds }));
    game.run(400);
    expect(peopleOf(game, 'House 1')).toBe(5);
    game.placeBuilding('Weaver', 10, 10);
    game.run(200);
    expect(game.world.get(Budget).tax).toBe(40);
    game.demolishAt(10, 10);
    game.run(3000);
    expect(peopleOf(game, 'House 1')).toBe(5);
  });
});

describe('gold and stock', () => {
  test('upkeep is paid by the minute', () => {
    const game = startGame();
    game.run(1200);
    expect(game.gold()).toBe(300 - 10 * 6);
  });

  test('a lasting debt loses, after a warning, and stops the clock', () => {
    const game = startGame();
    game.world.set(Treasury, { gold: 0 });
    game.runUntil(() => game.gold() < 0);
    expect(logOf(game)).toEqual([expect.stringContaining('bankrupt in 90 seconds')]);
    expect(game.runUntil(() => game.status() === 'lost')).toBe(FIRST_LANDING.clock.graceTicks - 1);
    expect([game.step(), game.setPaused(false), game.world.get(GameClock).paused]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('a debt that is being paid off does not lose', () => {
    const game = startGame(sandbox(`${VILLAGE}; House 6,6`));
    game.run(400);
    game.world.set(Treasury, { gold: -100 });
    game.runUntil(() => game.gold() >= 0);
    expect(game.status()).toBe('ongoing');
  });

  test('stock adds up the warehouses, and shows which way it is going', () => {
    const game = startGame(sandbox('Warehouse 1,1; Fishery 1,3; Warehouse 14,1; Fishery 14,3'));
    game.run(150);
    const { totals, trend } = game.world.get(Stock);
    expect(totals.fish).toBe(game.held('Warehouse 1').fish + game.held('Warehouse 2').fish);
    expect([Math.sign(trend.fish), trend.logs]).toEqual([1, 0]);
  });
});
