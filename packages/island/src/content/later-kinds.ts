import type { Content, Kind } from '../rules/index.ts';
import { CLOCK, COTTAGE, FISHERY, HOUSE, LUMBERJACK, SAWMILL, WAREHOUSE } from './kinds.ts';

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

/** The first five kinds, now particular about where they stand. */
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
