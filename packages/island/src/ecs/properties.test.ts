import fc from 'fast-check';
import { createWorld } from 'koota';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { TOWN } from '../content/kinds.ts';
import { SCENARIOS } from '../content/scenarios.ts';
import { minus, plus } from '../rules/needs.ts';
import { contentSchema, firstVersionSchema, stepSchema } from '../saves/schema.ts';
import { gameIn, sandbox, setUp, wholeOf } from '../testing/worlds.ts';
import { history } from './history.ts';
import { goodsIn } from './layout.ts';
import { snapshot } from './snapshot.ts';
import { Building, GameClock, isResting, Ledger, Position, Storage } from './traits.ts';

// Small, quick and cramped, so that random commands often hit carriers, their targets and their way home.
const kinds = TOWN.kinds.map((kind) => ({
  ...kind,
  beside: undefined,
  capacity: kind.carriers ? 8 : 5,
  recipe: kind.recipe && { ...kind.recipe, ticks: 2 },
}));
const CRAMPED = sandbox('Warehouse 2,2; Lumberjack 0,0; Sawmill 5,0; Fishery 0,4; House 5,4; Warehouse 4,3', {
  ...TOWN,
  kinds,
  island: { width: 6, height: 5, terrain: ['...T..', '...#..', '......', '.~....', '......'] },
});

const cell = { x: fc.integer({ min: -1, max: 6 }), y: fc.integer({ min: 0, max: 4 }) };
const place = fc.record({
  do: fc.constant('place'),
  kind: fc.constantFrom(...kinds.map(({ name }) => name)),
  ...cell,
});
const demolish = fc.record({ do: fc.constant('demolish'), ...cell });
const run = fc.record({ do: fc.constant('run'), ticks: fc.integer({ min: 1, max: 15 }) });
const travel = fc.record({ do: fc.constantFrom('undo', 'redo') });
const commands = fc.array(fc.oneof(place, place, demolish, demolish, run, run, run, travel), {
  minLength: 20,
  maxLength: 70,
});

function obey(game, command, pass = game.run) {
  if (command.do === 'place') game.placeBuilding(command.kind, command.x, command.y);
  if (command.do === 'demolish') game.demolishAt(command.x, command.y);
  if (command.do === 'undo') game.undo();
  if (command.do === 'redo') game.redo();
  if (command.do === 'run') pass(command.ticks);
}

function withGame(play, content = CRAMPED) {
  const world = createWorld();
  try {
    setUp(world, content);
    return play(gameIn(world));
  } finally {
    world.destroy();
  }
}

const check = (property, numRuns) => fc.assert(property, { seed: 6, numRuns });
const copyOf = (value) => JSON.parse(JSON.stringify(value));
const reread = ({ rounds, current }) => ({
  current,
  rounds: copyOf(rounds).map((round) => ({
    ...round,
    setup: v.parse(contentSchema, round.setup),
    moves: v.parse(v.array(stepSchema), round.moves),
  })),
});

function faultsOf(game) {
  const { made, consumed, demolished } = game.world.get(Ledger);
  const carried = game.trips().reduce((sum, trip) => plus(sum, goodsIn(trip.load)), {});
  const unaccounted = [game.stored(), carried, consumed, demolished].reduce(
    (left, part) => minus(left, part),
    made,
  );
  const buildings = game.world.query(Building);
  const cells = new Set(buildings.map((entity) => entity.get(Position)).map(({ x, y }) => y * 6 + x));
  const isOverfull = ({ goods, capacity }) =>
    Object.values(goods).some((held) => held < 0 || held > capacity);
  return [
    Object.values(unaccounted).some((amount) => amount !== 0) &&
      `unaccounted: ${JSON.stringify(unaccounted)}`,
    cells.size < buildings.length && 'two buildings share a cell',
    buildings.some((entity) => isOverfull(entity.get(Storage))) && 'storage is out of bounds',
    game.trips().some(({ home, target }) => !cells.has(home) || !cells.has(target ?? home)) &&
      'a stranded trip',
  ].filter(Boolean);
}

test('goods are conserved, cells are not shared and storage stays within capacity, on every tick', () => {
  const play = (script) =>
    withGame((game) => {
      const runChecked = (ticks) => {
        for (let tick = 0; tick < ticks; tick++) {
          game.step();
          expect(faultsOf(game)).toEqual([]);
        }
      };
      for (const command of script) {
        obey(game, command, runChecked);
        expect(faultsOf(game)).toEqual([]);
      }
    });
  check(fc.property(commands, play), 80);
});

test('on a layout left alone, reservations are exact: nothing is ever dropped', () => {
  const play = (script) =>
    withGame((game) => {
      for (const command of script) obey(game, command);
      game.run(300);
      expect(game.world.get(Ledger).demolished).toEqual({});
    });
  check(fc.property(fc.array(place, { maxLength: 12 }), play), 40);
});

test('whatever was done, every carrier comes to rest once only warehouses are left', () => {
  const play = (script) =>
    withGame((game) => {
      for (const command of script) obey(game, command);
      for (const { kind, x, y } of snapshot(game.world).buildings)
        if (kind !== 'Warehouse') game.demolishAt(x, y);
      game.run(40);
      expect(game.trips().filter((trip) => !isResting(trip))).toEqual([]);
    });
  check(fc.property(commands, play), 40);
});

const outcomeOf = (script) =>
  withGame((game) => {
    for (const command of script) obey(game, command);
    return wholeOf(game.world);
  });

test('speed and frame rate do not change the result', () => {
  const play = (script, speed, frameMs) =>
    withGame((game) => {
      const tickNow = () => game.world.get(GameClock).tick;
      const passFrames = (ticks) => {
        const until = tickNow() + ticks;
        game.setSpeed(speed);
        while (tickNow() < until) game.advance(frameMs);
      };
      for (const command of script) obey(game, command, passFrames);
      expect(wholeOf(game.world)).toEqual(outcomeOf(script));
    });
  check(
    fc.property(commands, fc.constantFrom(1, 2, 4), fc.double({ min: 4, max: 120, noNaN: true }), play),
    25,
  );
});

test('one long frame runs as many ticks as many short ones, up to a second', () => {
  const ticksAfter = (frames) =>
    withGame((game) => {
      game.setSpeed(4);
      frames.forEach((ms) => game.advance(ms));
      return game.world.get(GameClock).tick;
    });
  expect([[1000], Array(100).fill(10), [60_000]].map(ticksAfter)).toEqual([8, 8, 8]);
});

test('saving and reloading at any moment does not change the result', () => {
  const play = (script, cut) => {
    const resumed = withGame((game) => {
      history.actions(game.world).load(reread(outcomeOf(script.slice(0, cut)).timeline));
      for (const command of script.slice(cut)) obey(game, command);
      return wholeOf(game.world);
    }, SCENARIOS[1]);
    expect(resumed).toEqual(outcomeOf(script));
  };
  check(fc.property(commands, fc.nat(40), play), 50);
});

test('a mangled save is refused, or else plays on', () => {
  const base = outcomeOf([{ do: 'run', ticks: 40 }]).now;
  const save = { base, done: [{ type: 'place', kind: 'House', x: 2, y: 0 }], undone: [] };
  const pathsIn = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];
  const junk = fc.constantFrom(
    undefined,
    null,
    -1,
    0,
    1,
    29,
    0.5,
    1e9,
    '',
    'fish',
    'House',
    'constructor',
    [],
    {},
  );
  let refusals = 0;
  const play = (path, value) => {
    const mangled = JSON.parse(JSON.stringify(save));
    path.slice(0, -1).reduce((parent, key) => parent[key], mangled)[path.at(-1)] = value;
    const read = v.safeParse(firstVersionSchema, mangled);
    if (!read.success) return void refusals++;
    withGame((game) => {
      history.actions(game.world).load(read.output);
      game.run(20);
      expect(Number.isInteger(game.gold())).toBe(true);
    });
  };
  check(fc.property(fc.constantFrom(...pathsIn(JSON.parse(JSON.stringify(save)))), junk, play), 800);
  expect(refusals).toBeGreaterThan(400);
});
