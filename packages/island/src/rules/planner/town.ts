import type { Content, Kind } from '../content.ts';
import { appetiteOf, usedBy } from '../haulage.ts';
import { awaitedBy, roomLeft, tierOf } from '../housing.ts';
import { distancesTo, UNREACHABLE, waysOf, type Distances, type Ways } from '../paths.ts';
import { obstacleTo } from '../placement.ts';
import { stoppageOf } from '../problems.ts';
import { pointOf } from '../terrain.ts';

/** A kind with its goods numbered by their place in the scenario's list, and the cells that will take it. */
export interface Model {
  kind: Kind;
  uses: number[];
  makes: number[];
  fits: boolean[];
}

export interface Lot {
  model: Model;
  cell: number;
}

/** What every trial on one island shares. */
export interface Land {
  content: Content;
  ways: Ways;
  models: Model[];
  isGround: boolean[];
  /** Counts what the search has done, in about the cost of one building's tick. */
  work: number;
}

export function landOf(content: Content): Land {
  const ways = waysOf(content.island);
  const numbered = (goods: string[]): number[] => goods.map((good) => content.goods.indexOf(good));
  const models = content.kinds.map((kind) => ({
    kind,
    uses: numbered(usedBy(kind)),
    makes: numbered(Object.keys(kind.recipe?.makes ?? {})),
    fits: ways.map((_, cell) => !obstacleTo(content, { kind: kind.name, ...pointOf(content.island, cell) })),
  }));
  const isGround = ways.map((_, cell) => models.some(({ fits }) => fits[cell]));
  return { content, ways, models, isGround, work: 0 };
}

export function walksFrom(land: Land, built: Uint8Array, goals: number[]): Distances {
  land.work += land.ways.length;
  return distancesTo(land.ways, (cell) => built[cell] === 1, goals);
}

const NO_WALKS = new Uint16Array();

/** A building in a trial. What the rules say of it is asked again only when its goods or people change. */
export class Site {
  readonly kind: Kind;
  readonly model: Model;
  readonly cell: number;
  readonly isWarehouse: boolean;
  private readonly names: string[];
  /** The same stock twice: by name for the rules, and by number for speed. */
  readonly goods: Record<string, number> = {};
  readonly held: number[];
  /** On its way here, and promised to a carrier. */
  readonly coming: number[];
  readonly promised: number[];
  readonly appetite: number[];
  uses: number[];
  calledAt = 0;
  isStale = true;
  isWorking = false;
  progress = 0;
  isGrowing = false;
  people = 0;
  meal = 0;
  growth = 0;
  mealAt = 0;
  tax = 0;
  /** For a warehouse. */
  walks: Distances = NO_WALKS;
  round: Site[] = [];
  partners: Site[] = [];

  constructor({ model, cell }: Lot, names: string[]) {
    this.kind = model.kind;
    this.model = model;
    this.cell = cell;
    this.isWarehouse = model.kind.carriers !== undefined;
    this.names = names;
    this.uses = model.uses;
    for (const name of names) this.goods[name] = 0;
    this.held = names.map(() => 0);
    this.coming = this.held.slice();
    this.promised = this.held.slice();
    this.appetite = names.map(() => model.kind.capacity);
    if (model.kind.dwelling) this.house(0);
  }

  store(good: number, amount: number): void {
    this.held[good] += amount;
    this.isStale = true;
    if (this.kind.recipe || this.kind.dwelling) this.goods[this.names[good]] = this.held[good];
  }

  house(people: number): void {
    const dwelling = this.kind.dwelling!;
    const tier = tierOf(dwelling, people);
    this.people = people;
    this.mealAt = dwelling.mealTicks * tier.people;
    this.tax = people * tier.tax;
    this.isStale = true;
    if (this.isWarehouse) return;
    for (const good of this.uses) this.appetite[good] = appetiteOf(this.kind, people, this.names[good]);
  }

  review(): void {
    const { recipe, dwelling, capacity } = this.kind;
    this.isStale = false;
    if (recipe) this.isWorking = !stoppageOf(recipe, capacity, this.goods);
    if (dwelling)
      this.isGrowing = roomLeft(dwelling, this.people) > 0 && !awaitedBy(dwelling, this.people, this.goods);
  }
}

/** Gives each site to its nearest warehouse. Both lists are in reading order. */
export function drawRounds(land: Land, built: Uint8Array, sites: Site[], warehouses: Site[]): void {
  for (const depot of warehouses) {
    depot.walks = walksFrom(land, built, [depot.cell]);
    depot.round = [];
    depot.uses = depot.model.uses.slice();
    depot.partners = warehouses.filter((other) => other !== depot && depot.walks[other.cell] < UNREACHABLE);
  }
  for (const site of sites) {
    if (site.isWarehouse) continue;
    let depot: Site | undefined;
    for (const other of warehouses)
      if (other.walks[site.cell] < (depot ? depot.walks[site.cell] : UNREACHABLE)) depot = other;
    if (!depot) continue;
    depot.round.push(site);
    for (const good of site.uses) if (!depot.uses.includes(good)) depot.uses.push(good);
  }
}
