import type { Clock, Content, Difficulty, Dwelling, Kind } from '../rules/content.ts';
import type { Terms } from '../rules/generator/generate.ts';

const CLOCK: Clock = {
  ticksPerSecond: 2,
  graceTicks: 180,
  badgeTicks: 12,
  patienceTicks: 40,
  quietTicks: 120,
  sampleTicks: 20,
  samples: 3,
};

export const SPEEDS = [1, 2, 4];

const LUMBERJACK: Kind = {
  name: 'Lumberjack',
  cost: 30,
  upkeep: 2,
  capacity: 6,
  recipe: { takes: {}, makes: { logs: 1 }, ticks: 10 },
};

const SAWMILL: Kind = {
  name: 'Sawmill',
  cost: 50,
  upkeep: 3,
  capacity: 6,
  recipe: { takes: { logs: 1 }, makes: { planks: 1 }, ticks: 5 },
};

const FISHERY: Kind = {
  name: 'Fishery',
  cost: 40,
  upkeep: 3,
  capacity: 6,
  recipe: { takes: {}, makes: { fish: 1 }, ticks: 10 },
};

const COTTAGE: Dwelling = {
  growsOn: 'planks',
  growTicks: 8,
  mealTicks: 40,
  tiers: [{ name: 'Cottage', people: 5, tax: 3, eats: ['fish'] }],
};

const HOUSE: Kind = { name: 'House', cost: 20, upkeep: 1, capacity: 6, dwelling: COTTAGE };

const WAREHOUSE: Kind = {
  name: 'Warehouse',
  cost: 120,
  upkeep: 6,
  capacity: 30,
  carriers: { count: 3, load: 4 },
};

type Economy = Pick<Content, 'goods' | 'kinds' | 'clock'>;

const WOODLAND_LUMBERJACK: Kind = { ...LUMBERJACK, beside: 'forest' };
const COASTAL_FISHERY: Kind = { ...FISHERY, beside: 'water' };

const GROWING_HOUSE: Kind = {
  ...HOUSE,
  dwelling: {
    ...COTTAGE,
    tiers: [...COTTAGE.tiers, { name: 'Townhouse', people: 10, tax: 4, eats: ['fish', 'cloth'] }],
  },
};

const SHEEP_FARM: Kind = {
  name: 'Sheep farm',
  cost: 40,
  upkeep: 3,
  capacity: 6,
  recipe: { takes: {}, makes: { wool: 1 }, ticks: 10 },
};

const WEAVER: Kind = {
  name: 'Weaver',
  cost: 80,
  upkeep: 6,
  capacity: 6,
  recipe: { takes: { wool: 1 }, makes: { cloth: 1 }, ticks: 5 },
};

/** The first five kinds, which stand anywhere. */
export const LANDING_KINDS = [LUMBERJACK, SAWMILL, FISHERY, HOUSE, WAREHOUSE];

/** The same, now particular about where they stand. */
export const VILLAGE: Economy = {
  goods: ['logs', 'planks', 'fish'],
  kinds: [WOODLAND_LUMBERJACK, SAWMILL, COASTAL_FISHERY, HOUSE, WAREHOUSE],
  clock: CLOCK,
};

/** Adds cloth, which turns cottages into townhouses. */
export const TOWN: Economy = {
  goods: [...VILLAGE.goods, 'wool', 'cloth'],
  kinds: [WOODLAND_LUMBERJACK, SAWMILL, COASTAL_FISHERY, GROWING_HOUSE, WAREHOUSE, SHEEP_FARM, WEAVER],
  clock: CLOCK,
};

/** What each difficulty of generated island is given. */
export const TERMS: Record<Difficulty, Terms> = {
  easy: { economy: VILLAGE, gold: 420, tightGold: 300, people: 4.1, leeway: 1.5 },
  medium: { economy: TOWN, gold: 450, tightGold: 240, people: 5.4, leeway: 1.35 },
  hard: { economy: TOWN, gold: 420, tightGold: 200, people: 7.5, leeway: 1.2 },
};
