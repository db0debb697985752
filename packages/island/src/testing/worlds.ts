import { createWorld } from 'koota';
import { onTestFinished } from 'vitest';
import { FIRST_LANDING } from '../content/index.ts';
import {
  Building,
  Carrier,
  clockActions,
  GameClock,
  islandActions,
  Name,
  planActions,
  Plans,
  Settlement,
  setupSettlement,
  Storage,
  timeActions,
  Treasury,
} from '../ecs/index.ts';
import { kindNamed, plus } from '../rules/index.ts';

/** "House 3,4; Sawmill 5,6" */
export function placements(text) {
  return [...text.matchAll(/([A-Z][a-z ]+) (\d+),(\d+)/g)].map(([, kind, x, y]) => ({ kind, x: +x, y: +y }));
}

/** The first scenario with other starting buildings, ample gold and a goal out of reach. */
export function sandbox(buildings, changes = {}) {
  return {
    ...FIRST_LANDING,
    start: { gold: 10_000, goal: 1000, buildings: placements(buildings) },
    ...changes,
  };
}

export function gameIn(world) {
  const game = {
    world,
    ...islandActions(world),
    ...clockActions(world),
    ...planActions(world),
    ...timeActions(world),
    now: () => world.get(GameClock).tick,
    plans: () => world.get(Plans).queue,
    gold: () => world.get(Treasury).gold,
    status: () => world.get(Settlement).status,
    names: () =>
      world
        .query(Name)
        .map((entity) => entity.get(Name).value)
        .toSorted(),
    named: (name) => world.query(Name).find((entity) => entity.get(Name).value === name),
    held: (name) => game.named(name).get(Storage).goods,
    trips: () => world.query(Carrier).map((carrier) => carrier.get(Carrier)),
    stored: () => world.query(Building).reduce((sum, entity) => plus(sum, entity.get(Storage).goods), {}),
    run(ticks) {
      for (let tick = 0; tick < ticks; tick++) game.step();
    },
    runUntil(isDone, most = 20_000) {
      for (let tick = 0; tick < most; tick++) {
        if (isDone()) return tick;
        game.step();
      }
      throw new Error(`Still waiting after ${most} ticks for ${isDone}`);
    },
  };
  return game;
}

export function startGame(content) {
  const world = createWorld();
  onTestFinished(() => world.destroy());
  setupSettlement(world, content);
  return gameIn(world);
}

/** Places each building as soon as it can be paid for, and runs to the end of the game. */
export function playOut(game, content, order) {
  for (const { kind, x, y } of order) {
    game.runUntil(() => game.gold() >= kindNamed(content, kind).cost || game.status() !== 'ongoing');
    if (game.status() !== 'ongoing') return;
    if (!game.placeBuilding(kind, x, y)) throw new Error(`${kind} was refused at ${x},${y}`);
  }
  game.runUntil(() => game.status() !== 'ongoing');
}
