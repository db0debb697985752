import { explained } from '@parlour/play/words';
import { createWorld } from 'koota';
import { onTestFinished } from 'vitest';
import { SQUARE_LANDING } from '../content/scenarios.ts';
import { islandActions } from '../ecs/actions.ts';
import { clockActions } from '../ecs/clock.ts';
import { history } from '../ecs/history.ts';
import { snapshot } from '../ecs/snapshot.ts';
import { Building, Carrier, GameClock, Name, Plans, Settlement, Storage, Treasury } from '../ecs/traits.ts';
import { kindNamed } from '../rules/content.ts';
import { plus } from '../rules/needs.ts';
import { explain } from '../words/faults.ts';
import { placements } from './build-orders.ts';

/** Open ground, with other starting buildings, ample gold and a goal out of reach. */
export function sandbox(buildings, changes = {}) {
  return {
    ...SQUARE_LANDING,
    start: { gold: 10_000, goal: 1000, buildings: placements(buildings) },
    ...changes,
  };
}

export const setUp = (world, content = SQUARE_LANDING) =>
  history.actions(world).load(history.opening(content));

/** The island as it stands, and all that led to it. */
export const wholeOf = (world) => ({ timeline: history.actions(world).timeline(), now: snapshot(world) });

/** The sentence for what `work` refuses. */
export const refusing = (work) => () => explained(explain, work);

export function gameIn(world) {
  const { play, undo, redo } = history.actions(world);
  const game = {
    world,
    ...islandActions(world),
    ...clockActions(world),
    undo,
    redo,
    placeBuilding: (kind, x, y) => !play({ type: 'place', kind, x, y }),
    demolishAt: (x, y) => !play({ type: 'demolish', x, y }),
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
  setUp(world, content);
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
