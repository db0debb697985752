import { taxOf } from '../needs.ts';
import { judge, live, produce, settle, type Books, type Status } from '../simulation/economy.ts';
import { dispatch, endLeg, type Errand } from '../simulation/haulage.ts';
import { drawRounds, Site } from '../simulation/site.ts';
import { stepFrom, UNREACHABLE } from '../terrain.ts';
import { lotsOf, walksFrom, type Land, type Lot } from './land.ts';

/** The longest that a plan may take: an hour, at two ticks a second. */
export const LONGEST_TRIAL = 7200;

/** A carrier's timetable. It takes no steps: only when it arrives matters, unless a building blocks its way. */
class Porter {
  errand: Errand;
  private from = 0;
  private leftAt = 0;
  private steps = 0;
  /** The tick on which its leg ends, or 0 at rest. */
  dueAt = 0;

  constructor(home: Site) {
    this.errand = { home, target: null, load: null, fetch: null };
  }

  setOff(from: number, steps: number, tick: number): void {
    this.from = from;
    this.steps = steps;
    this.leftAt = tick;
    this.dueAt = tick + (steps === UNREACHABLE ? 1 : Math.max(1, steps));
  }

  arrive(tick: number): void {
    const { home, target } = this.errand;
    const isCutOff = this.steps === UNREACHABLE;
    endLeg(this.errand, isCutOff);
    const cell = isCutOff && target ? this.from : (target ?? home).cell;
    if (cell === home.cell && !this.errand.load) this.dueAt = 0;
    else this.setOff(cell, home.walks[cell], tick);
  }

  /** Call it just before `cell` is built on. A walk that does not cross that cell stays as it was. */
  avoid(cell: number, land: Land, built: Uint8Array, tick: number): void {
    if (this.dueAt === 0 || this.steps === UNREACHABLE) return;
    const { home, target } = this.errand;
    const goal = (target ?? home).cell;
    const { width } = land.content.island;
    const apart = (other: number): number =>
      Math.abs((cell % width) - (other % width)) +
      Math.abs(Math.floor(cell / width) - Math.floor(other / width));
    if (apart(this.from) + apart(goal) > this.steps) return;
    const walks = target ? walksFrom(land, built, [goal]) : home.walks;
    let at = this.from;
    for (let walked = this.leftAt; walked < tick; walked++)
      at = stepFrom(land.ways, (other) => built[other] === 1, walks, at)!;
    built[cell] = 1;
    this.setOff(at, walksFrom(land, built, [goal])[at], tick);
    built[cell] = 0;
  }
}

/** The last slot goes first. */
function sendCrew(crew: Porter[], tick: number): void {
  let resting = 0;
  for (let slot = 0; slot < crew.length; slot++) if (crew[slot].dueAt === 0) resting++;
  if (resting === 0) return;
  const { home } = crew[0].errand;
  let slot = crew.length - 1;
  for (const errand of dispatch(home, resting, tick)) {
    while (crew[slot].dueAt !== 0) slot--;
    crew[slot].errand = errand;
    crew[slot].setOff(home.cell, home.walks[errand.target!.cell], tick);
  }
}

/** A build order played by the game's rules, but without a world, and so far faster. */
export class Trial implements Books {
  tick = 0;
  gold: number;
  change = 0;
  debtTicks = 0;
  population = 0;
  status: Status = 'ongoing';
  /** How much of the order has gone up. */
  raised = 0;
  /** In reading order. */
  readonly sites: Site[] = [];
  private readonly land: Land;
  private readonly order: readonly Lot[];
  private readonly built: Uint8Array;
  private readonly crews: Porter[][] = [];
  private porters: Porter[] = [];
  private income = 0;

  constructor(land: Land, order: readonly Lot[]) {
    this.land = land;
    this.order = order;
    this.built = new Uint8Array(land.ways.length);
    this.gold = land.content.start.gold;
    for (const lot of lotsOf(land, land.content.start.buildings)) this.raise(lot);
    const { goods, start } = land.content;
    for (const [good, amount] of Object.entries(start.stock ?? {}))
      for (const site of this.sites) if (site.isWarehouse) site.store(goods.indexOf(good), amount);
    this.survey();
  }

  private survey(): void {
    drawRounds(this.sites, (cell) => walksFrom(this.land, this.built, [cell]));
  }

  private raise({ model, cell }: Lot): void {
    const site = new Site(model, cell, this.land.content.goods);
    const { carriers, upkeep } = site.kind;
    for (const porter of this.porters) porter.avoid(cell, this.land, this.built, this.tick);
    this.built[cell] = 1;
    this.income -= upkeep;
    this.sites.splice(this.sites.findLastIndex((other) => other.cell < cell) + 1, 0, site);
    if (!carriers) return;
    this.crews.push(Array.from({ length: carriers.count }, () => new Porter(site)));
    this.porters = this.crews.sort(([a], [b]) => a.errand.home.cell - b.errand.home.cell).flat();
  }

  private raisePlans(): void {
    const { order, raised } = this;
    while (this.raised < order.length && order[this.raised].model.kind.cost <= this.gold) {
      const lot = order[this.raised];
      if ((lot.due ?? this.land.now) > this.tick) break;
      this.raised++;
      this.gold -= lot.model.kind.cost;
      this.raise(lot);
      // Carriers are traced along the walks as they stand before each building. At first none is out.
      if (this.tick > 0) this.survey();
    }
    if (this.tick === 0 && this.raised > raised) this.survey();
  }

  step(): void {
    this.raisePlans();
    const tick = ++this.tick;
    const { sites, porters, crews, land } = this;
    for (let at = 0; at < sites.length; at++) {
      const site = sites[at];
      const { people } = site;
      produce(site);
      if (site.mealAt === 0 || !live(site) || site.people === people) continue;
      this.population += site.people - people;
      this.income += taxOf(site.kind.dwelling!, site.people) - taxOf(site.kind.dwelling!, people);
    }
    for (let at = 0; at < porters.length; at++) if (porters[at].dueAt === tick) porters[at].arrive(tick);
    for (let at = 0; at < crews.length; at++) sendCrew(crews[at], tick);
    settle(land.content, this, this.income);
    this.status = judge(land.content, this.population, this.debtTicks);
    land.work += sites.length + porters.length;
  }
}
