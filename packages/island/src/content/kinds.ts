import type { Clock, Dwelling, Kind } from '../rules/index.ts';

export const CLOCK: Clock = {
  ticksPerSecond: 2,
  graceTicks: 180,
  badgeTicks: 12,
  patienceTicks: 40,
  quietTicks: 120,
  sampleTicks: 20,
  samples: 3,
};

export const SPEEDS = [1, 2, 4];

export const LUMBERJACK: Kind = {
  name: 'Lumberjack',
  cost: 30,
  upkeep: 2,
  capacity: 6,
  recipe: { takes: {}, makes: { logs: 1 }, ticks: 10 },
};

export const SAWMILL: Kind = {
  name: 'Sawmill',
  cost: 50,
  upkeep: 3,
  capacity: 6,
  recipe: { takes: { logs: 1 }, makes: { planks: 1 }, ticks: 5 },
};

export const FISHERY: Kind = {
  name: 'Fishery',
  cost: 40,
  upkeep: 3,
  capacity: 6,
  recipe: { takes: {}, makes: { fish: 1 }, ticks: 10 },
};

export const COTTAGE: Dwelling = {
  growsOn: 'planks',
  growTicks: 8,
  mealTicks: 40,
  tiers: [{ name: 'Cottage', people: 5, tax: 3, eats: ['fish'] }],
};

export const HOUSE: Kind = { name: 'House', cost: 20, upkeep: 1, capacity: 6, dwelling: COTTAGE };

export const WAREHOUSE: Kind = {
  name: 'Warehouse',
  cost: 120,
  upkeep: 6,
  capacity: 30,
  carriers: { count: 3, load: 4 },
};
