import { createRandom } from '@parlour/play';
import { expect, test } from 'vitest';
import { SCENARIOS } from '../content/scenarios.ts';
import { landOf, lotsOf } from '../rules/planner/land.ts';
import { Trial } from '../rules/planner/trial.ts';
import { cellAt, pointOf } from '../rules/terrain.ts';
import { BUILD_ORDERS, placements } from '../testing/build-orders.ts';
import { startGame } from '../testing/worlds.ts';
import { Building, Housing, Position, Settlement, Storage } from './traits.ts';

/** The rules are shared, but a trial times its carriers where the systems walk them. This compares every building on every tick. */
function playBoth(content, order, ticks) {
  const land = landOf(content);
  const trial = new Trial(land, lotsOf(land, order));
  const game = startGame(content);
  const waiting = [...order];
  const costOf = ({ kind }) => content.kinds.find(({ name }) => name === kind).cost;
  while (game.status() === 'ongoing' && game.now() < ticks) {
    while (waiting.length > 0 && costOf(waiting[0]) <= game.gold()) {
      const { kind, x, y } = waiting.shift();
      game.placeBuilding(kind, x, y);
    }
    game.step();
    trial.step();
    const real = game.world.query(Building).map((entity) => {
      const { x, y } = entity.get(Position);
      const held = content.goods.map((good) => entity.get(Storage).goods[good] ?? 0);
      return [
        cellAt(content.island, x, y),
        entity.get(Building).calledAt,
        entity.get(Housing)?.people ?? 0,
        held,
      ];
    });
    const tried = trial.sites.map(({ cell, calledAt, people, held }) => [cell, calledAt, people, held]);
    const { population, status } = game.world.get(Settlement);
    expect([trial.tick, trial.gold, trial.population, trial.status, ...tried].join(' ')).toBe(
      [game.now(), game.gold(), population, status, ...real.sort(([a], [b]) => a - b)].join(' '),
    );
  }
  return trial;
}

test.each(SCENARIOS)('a trial plays the stored order for $name as the game does', (content) => {
  expect(playBoth(content, placements(BUILD_ORDERS[content.id]), 2000).status).toBe('won');
});

test.each(Array.from({ length: 14 }, (_, seed) => seed))(
  'a trial plays careless order %i as the game does, through blocked ways and debt',
  (seed) => {
    const random = createRandom(seed);
    const scenario = SCENARIOS[seed % SCENARIOS.length];
    // Cheap buildings and a grant keep them going up, among carriers who are already walking.
    const kinds = scenario.kinds.map((kind) => ({ ...kind, cost: 8, upkeep: seed < 11 ? -4 : kind.upkeep }));
    const content = { ...scenario, kinds, start: { ...scenario.start, gold: 100 } };
    const { models } = landOf(content);
    const [home] = content.start.buildings;
    const spots = models[0].fits
      .map((_, cell) => ({ cell, ...pointOf(content.island, cell) }))
      .filter(({ x, y }) => x !== home.x || y !== home.y)
      .map((spot) => ({
        ...spot,
        rank: Math.abs(spot.x - home.x) + Math.abs(spot.y - home.y) + random.below(12),
      }))
      .sort((a, b) => a.rank - b.rank);
    const order = spots.flatMap(({ cell, x, y }) => {
      const fitting = models.filter(({ fits }) => fits[cell]);
      return fitting.length > 0 ? [{ kind: random.pick(fitting).kind.name, x, y }] : [];
    });
    expect(playBoth(content, order.slice(0, 60), 300).raised).toBeGreaterThan(10);
  },
);
