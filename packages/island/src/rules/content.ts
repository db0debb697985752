/** Amounts by the name of the good. A good that is left out counts as none. */
export type Goods = Readonly<Record<string, number>>;

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export type Terrain = 'ground' | 'water' | 'rock' | 'forest';

export interface Recipe {
  takes: Goods;
  makes: Goods;
  ticks: number;
}

export interface Tier {
  name: string;
  /** The most people that a house of this tier holds. */
  people: number;
  /** Gold a minute from each of them. */
  tax: number;
  /** The house uses one of each at every meal. */
  eats: string[];
}

export interface Dwelling {
  /** One of these is used up for each person who moves in. */
  growsOn: string;
  growTicks: number;
  /** Between meals in a full house. An emptier one eats less often. */
  mealTicks: number;
  tiers: Tier[];
}

export interface Kind {
  name: string;
  cost: number;
  /** Gold a minute. */
  upkeep: number;
  /** The most that it holds of each good. */
  capacity: number;
  /** What must lie on one of its four sides. */
  beside?: Terrain;
  recipe?: Recipe;
  dwelling?: Dwelling;
  /** Makes it a warehouse, with this many carriers who each take up to `load` of one good. */
  carriers?: { count: number; load: number };
}

export interface Island {
  width: number;
  height: number;
  /** Rows from the top: `.` ground, `~` water, `#` rock, `T` forest. Open ground when left out. */
  terrain?: string[];
}

export interface Clock {
  /** A carrier walks one cell a tick. */
  ticksPerSecond: number;
  /** How long a debt may last while it is not being paid off. */
  graceTicks: number;
  /** How long a stoppage lasts before it gets a badge, and any problem before it is logged. */
  badgeTicks: number;
  patienceTicks: number;
  /** How long the log keeps off a subject that it has just raised. */
  quietTicks: number;
  /** How often stock is sampled, and how many samples back its trend looks. */
  sampleTicks: number;
  samples: number;
}

export interface Placement {
  kind: string;
  x: number;
  y: number;
}

/** A scenario's whole description. */
export interface Content {
  id: string;
  name: string;
  brief: string;
  goods: string[];
  /** In palette order. */
  kinds: Kind[];
  island: Island;
  clock: Clock;
  /** Each warehouse among `buildings` begins with `stock`. */
  start: { gold: number; goal: number; buildings: Placement[]; stock?: Goods };
  /** The slowest times, in seconds, that earn gold and silver. The first is par. */
  medals: { gold: number; silver: number };
}

export const kindNamed = (content: Content, name: string | null): Kind | undefined =>
  content.kinds.find((kind) => kind.name === name);

/** What a kind is for, whatever it is called: `warehouse`, `house`, or the good that it makes. */
export function roleOf({ carriers, dwelling, recipe }: Kind): string | undefined {
  if (carriers) return 'warehouse';
  return dwelling ? 'house' : Object.keys(recipe?.makes ?? {})[0];
}

/** The most of one good that any warehouse can begin with. */
export function mostStock({ kinds }: Pick<Content, 'kinds'>): number {
  const capacities = kinds.flatMap(({ carriers, capacity }) => (carriers ? capacity : []));
  return capacities.length > 0 ? Math.min(...capacities) : 0;
}

export const roundUp = (value: number, step: number): number => Math.ceil(value / step) * step;

const SILVER = 1.5;

/** Medal times that leave some leeway over a time that is known to win. */
export function medalsFor(seconds: number, leeway: number): Content['medals'] {
  const gold = roundUp(seconds * leeway, 5);
  return { gold, silver: roundUp(gold * SILVER, 15) };
}

export type Medal = 'gold' | 'silver' | 'bronze';

export const secondsAt = ({ clock }: Content, tick: number): number =>
  Math.floor(tick / clock.ticksPerSecond);

export function medalFor({ medals }: Content, seconds: number): Medal {
  if (seconds <= medals.gold) return 'gold';
  return seconds <= medals.silver ? 'silver' : 'bronze';
}
