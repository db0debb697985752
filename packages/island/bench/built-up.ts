import { TOWN } from '../src/content/kinds.ts';
import { FIRST_LANDING } from '../src/content/scenarios.ts';
import type { Content, Kind, Placement } from '../src/rules/content.ts';

const SIDE = 24;
const WAREHOUSES = 20;
const MIX = [
  'House',
  'Fishery',
  'Lumberjack',
  'House',
  'Sheep farm',
  'Sawmill',
  'House',
  'Fishery',
  'Weaver',
];

/** Blocks of four buildings between streets, with the warehouses spread among them. */
function streetPlan(): Placement[] {
  const lots = Array.from({ length: SIDE * SIDE }, (_, cell) => ({
    x: cell % SIDE,
    y: Math.floor(cell / SIDE),
  }));
  const built = lots.filter(({ x, y }) => x % 3 !== 0 && y % 3 !== 0);
  const spacing = Math.ceil(built.length / WAREHOUSES);
  return built.map((lot, at) => ({ ...lot, kind: at % spacing === 0 ? 'Warehouse' : MIX[at % MIX.length] }));
}

/** Goods are made and eaten quickly and carried singly, so that there is work for every carrier. */
const hurried = (kind: Kind): Kind => ({
  ...kind,
  capacity: 40,
  recipe: kind.recipe && { ...kind.recipe, ticks: 1 },
  dwelling: kind.dwelling && { ...kind.dwelling, mealTicks: 1 },
  carriers: kind.carriers && { ...kind.carriers, load: 1 },
});

/** A 24×24 island of 256 buildings that is never won or lost. */
export function builtUpIsland(carriers: number, pace: 'usual' | 'hurried'): Content {
  const usual = (kind: Kind): Kind => ({
    ...kind,
    beside: undefined,
    carriers: kind.carriers && { ...kind.carriers, count: carriers / WAREHOUSES },
  });
  return {
    ...FIRST_LANDING,
    ...TOWN,
    id: 'built-up',
    kinds: TOWN.kinds.map((kind) => (pace === 'usual' ? usual(kind) : hurried(usual(kind)))),
    island: { width: SIDE, height: SIDE },
    start: { gold: 1_000_000, goal: 1_000_000, buildings: streetPlan() },
  };
}
