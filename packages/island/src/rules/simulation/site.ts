import type { Content, Goods, Kind } from '../content.ts';
import { awaitedBy, roomLeft, stoppageOf, tierOf, usedBy } from '../needs.ts';
import { UNREACHABLE, type Distances } from '../terrain.ts';

/** A kind with its goods numbered by their place in the scenario's list. */
export interface Numbered {
  kind: Kind;
  uses: number[];
  makes: number[];
}

export function numbered({ goods }: Content, kind: Kind): Numbered {
  const numbers = (names: string[]): number[] => names.map((good) => goods.indexOf(good));
  return { kind, uses: numbers(usedBy(kind)), makes: numbers(Object.keys(kind.recipe?.makes ?? {})) };
}

const NO_WALKS = new Uint16Array();

/** A building as a tick's rules take it, in play and in the planner's trials alike. */
export class Site {
  readonly kind: Kind;
  readonly cell: number;
  readonly capacity: number;
  readonly isWarehouse: boolean;
  readonly names: string[];
  readonly needs: number[];
  readonly makes: number[];
  /** Its own needs and, for a warehouse, those of the buildings that it serves. */
  uses: number[];
  /** The same stock twice: by name, and by number for speed. */
  readonly goods: Record<string, number> = {};
  readonly held: number[];
  /** On its way here, and promised to a carrier. */
  readonly coming: number[];
  readonly promised: number[];
  /** How much of each good it would like to hold. */
  readonly appetite: number[];
  /** The tick at which a carrier last set out for it. */
  calledAt = 0;
  progress = 0;
  people = 0;
  meal = 0;
  growth = 0;
  /** These follow from its goods and people, and are worked out again only when those change. */
  isStale = true;
  isWorking = false;
  isGrowing = false;
  mealAt = 0;
  /** The warehouse that serves it: the nearest on foot. A warehouse serves itself. */
  depot: this | undefined = undefined;
  /** For a warehouse: the steps to each cell, the buildings that it serves, and the warehouses in reach. */
  walks: Distances = NO_WALKS;
  round: this[] = [];
  partners: this[] = [];

  constructor({ kind, uses, makes }: Numbered, cell: number, names: string[]) {
    this.kind = kind;
    this.cell = cell;
    this.capacity = kind.capacity;
    this.isWarehouse = kind.carriers !== undefined;
    this.names = names;
    this.needs = this.uses = uses;
    this.makes = makes;
    for (const name of names) this.goods[name] = 0;
    this.held = names.map(() => 0);
    this.coming = this.held.slice();
    this.promised = this.held.slice();
    this.appetite = names.map(() => kind.capacity);
    if (kind.dwelling) this.house(0);
  }

  store(good: number, amount: number): void {
    this.held[good] += amount;
    this.isStale = true;
    if (this.kind.recipe || this.kind.dwelling) this.goods[this.names[good]] = this.held[good];
  }

  storeAll(goods: Goods, sign: number): void {
    for (const good in goods) this.store(this.names.indexOf(good), sign * goods[good]);
  }

  house(people: number): void {
    const dwelling = this.kind.dwelling!;
    this.people = people;
    this.mealAt = dwelling.mealTicks * tierOf(dwelling, people).people;
    this.isStale = true;
    if (this.isWarehouse) return;
    // Houses do not hoard for a distant day.
    const { eats } = tierOf(dwelling, people + 1);
    for (const good of this.needs) {
      const forGrowth = this.names[good] === dwelling.growsOn ? roomLeft(dwelling, people) : 0;
      this.appetite[good] = Math.min(this.capacity, eats.includes(this.names[good]) ? Infinity : forGrowth);
    }
  }

  review(): void {
    const { recipe, dwelling } = this.kind;
    this.isStale = false;
    if (recipe) this.isWorking = !stoppageOf(recipe, this.capacity, this.goods);
    if (dwelling)
      this.isGrowing = roomLeft(dwelling, this.people) > 0 && !awaitedBy(dwelling, this.people, this.goods);
  }
}

/** Gives each site to its nearest warehouse. `sites` are in reading order, which breaks a tie. */
export function drawRounds(sites: Site[], walksFrom: (cell: number) => Distances): void {
  const warehouses = sites.filter((site) => site.isWarehouse);
  for (const depot of warehouses) {
    depot.walks = walksFrom(depot.cell);
    depot.round = [];
    depot.uses = depot.needs.slice();
    depot.partners = warehouses.filter((other) => other !== depot && depot.walks[other.cell] < UNREACHABLE);
  }
  for (const site of sites) {
    let depot: Site | undefined;
    for (const other of warehouses)
      if (other.walks[site.cell] < (depot ? depot.walks[site.cell] : UNREACHABLE)) depot = other;
    site.depot = depot;
    if (!depot || depot === site) continue;
    depot.round.push(site);
    for (const good of site.uses) if (!depot.uses.includes(good)) depot.uses.push(good);
  }
}
