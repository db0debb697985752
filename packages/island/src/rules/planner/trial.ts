import type { Placement } from '../content.ts';
import type { Goods } from '../goods.ts';
import { live } from '../housing.ts';
import { cellAt } from '../terrain.ts';
import { sendPorters } from './errands.ts';
import { Porter } from './porter.ts';
import { drawRounds, Site, type Land, type Lot } from './town.ts';

export const lotsOf = ({ content, models }: Land, placements: readonly Placement[]): Lot[] =>
  placements.map(({ kind, x, y }) => ({
    model: models.find((model) => model.kind.name === kind)!,
    cell: cellAt(content.island, x, y),
  }));

function placeAmong(sites: Site[], site: Site): number {
  const place = sites.findLastIndex(({ cell }) => cell < site.cell) + 1;
  sites.splice(place, 0, site);
  return place;
}

/** A build order played without a world: the same game as the systems give, tick for tick, but far faster. */
export class Trial {
  tick = 0;
  gold: number;
  population = 0;
  status: 'ongoing' | 'won' | 'lost' = 'ongoing';
  /** How much of the order has gone up. */
  raised = 0;
  /** In reading order. */
  readonly sites: Site[] = [];
  private readonly land: Land;
  private readonly order: readonly Lot[];
  private readonly built: Uint8Array;
  private readonly warehouses: Site[] = [];
  private readonly crews: Porter[][] = [];
  private porters: Porter[] = [];
  private tax = 0;
  private upkeep = 0;
  private change = 0;
  private debtTicks = 0;

  constructor(land: Land, order: readonly Lot[]) {
    this.land = land;
    this.order = order;
    this.built = new Uint8Array(land.ways.length);
    this.gold = land.content.start.gold;
    for (const lot of lotsOf(land, land.content.start.buildings)) this.raise(lot);
    drawRounds(land, this.built, this.sites, this.warehouses);
  }

  private raise(lot: Lot): void {
    const site = new Site(lot, this.land.content.goods);
    const { carriers, upkeep } = site.kind;
    for (const porter of this.porters) porter.avoid(lot.cell, this.land, this.built, this.tick);
    this.built[lot.cell] = 1;
    this.upkeep += upkeep;
    placeAmong(this.sites, site);
    if (!carriers) return;
    const crew = Array.from({ length: carriers.count }, () => new Porter(site));
    this.crews.splice(placeAmong(this.warehouses, site), 0, crew);
    this.porters = this.crews.flat();
  }

  private raisePlans(): void {
    const { order, raised } = this;
    while (this.raised < order.length && order[this.raised].model.kind.cost <= this.gold) {
      const lot = order[this.raised++];
      this.gold -= lot.model.kind.cost;
      this.raise(lot);
      // Carriers are traced along the walks as they stand before each building. At first none is out.
      if (this.tick > 0) drawRounds(this.land, this.built, this.sites, this.warehouses);
    }
    if (this.tick === 0 && this.raised > raised)
      drawRounds(this.land, this.built, this.sites, this.warehouses);
  }

  private store(site: Site, goods: Goods, sign: number): void {
    for (const good in goods) site.store(this.land.content.goods.indexOf(good), sign * goods[good]);
  }

  private produce(site: Site): void {
    const recipe = site.kind.recipe!;
    if (++site.progress < recipe.ticks) return;
    site.progress = 0;
    this.store(site, recipe.takes, -1);
    this.store(site, recipe.makes, 1);
    site.review();
  }

  private housePeople(site: Site): void {
    const dwelling = site.kind.dwelling!;
    const growth = site.isGrowing ? site.growth + 1 : 0;
    // Between a meal and a newcomer, a house only counts.
    if (site.meal + site.people < site.mealAt && growth < dwelling.growTicks) {
      site.meal += site.people;
      site.growth = growth;
      return;
    }
    const { people, tax } = site;
    const { after, used } = live(dwelling, { people, meal: site.meal, growth: site.growth }, site.goods);
    site.meal = after.meal;
    site.growth = after.growth;
    this.store(site, used, -1);
    if (after.people !== people) site.house(after.people);
    this.population += after.people - people;
    this.tax += site.tax - tax;
  }

  private settle(): void {
    const { clock, start } = this.land.content;
    const minute = clock.ticksPerSecond * 60;
    this.change += this.tax - this.upkeep;
    const coins = Math.trunc(this.change / minute);
    this.change -= coins * minute;
    this.gold += coins;
    if (this.gold >= 0) this.debtTicks = 0;
    else if (this.tax <= this.upkeep) this.debtTicks++;
    if (this.population >= start.goal) this.status = 'won';
    else if (this.debtTicks >= clock.graceTicks) this.status = 'lost';
  }

  step(): void {
    this.raisePlans();
    const tick = ++this.tick;
    const { sites, porters, warehouses } = this;
    for (let at = 0; at < sites.length; at++) {
      const site = sites[at];
      if (site.isStale) site.review();
      if (site.isWorking) this.produce(site);
      if (site.mealAt > 0) this.housePeople(site);
    }
    for (let at = 0; at < porters.length; at++) if (porters[at].dueAt === tick) porters[at].arrive(tick);
    for (let at = 0; at < warehouses.length; at++) sendPorters(warehouses[at], this.crews[at], tick);
    this.settle();
    this.land.work += sites.length + porters.length;
  }
}
