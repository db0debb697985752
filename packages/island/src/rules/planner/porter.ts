import { stepFrom, UNREACHABLE } from '../paths.ts';
import { walksFrom, type Land, type Site } from './town.ts';

export interface Parcel {
  good: number;
  amount: number;
}

/** A carrier in a trial. It takes no steps: only when it arrives matters, unless a building blocks its way. */
export class Porter {
  readonly home: Site;
  private target: Site | null = null;
  private load: Parcel | null = null;
  private fetch: Parcel | null = null;
  private from = 0;
  private leftAt = 0;
  private steps = 0;
  /** The tick on which its leg ends, or 0 at rest. */
  dueAt = 0;

  constructor(home: Site) {
    this.home = home;
  }

  private setOff(from: number, steps: number, tick: number): void {
    this.from = from;
    this.steps = steps;
    this.leftAt = tick;
    this.dueAt = tick + (steps === UNREACHABLE ? 1 : Math.max(1, steps));
  }

  /** Makes its trip's reservations or, with -1, gives them up. */
  private book(sign: number): void {
    const { home, target, load, fetch } = this;
    if (load) (target ?? home).coming[load.good] += sign * load.amount;
    if (!fetch || !target) return;
    target.promised[fetch.good] += sign * fetch.amount;
    home.coming[fetch.good] += sign * fetch.amount;
  }

  send(target: Site, load: Parcel | null, fetch: Parcel | null, tick: number): void {
    this.target = target;
    this.load = load;
    this.fetch = fetch;
    if (load) this.home.store(load.good, -load.amount);
    this.book(1);
    this.setOff(this.home.cell, this.home.walks[target.cell], tick);
  }

  arrive(tick: number): void {
    const { home, target, load, fetch } = this;
    const site = target ?? home;
    const isCutOff = this.steps === UNREACHABLE;
    this.book(-1);
    if (load && !isCutOff)
      site.store(load.good, Math.min(load.amount, site.kind.capacity - site.held[load.good]));
    this.load = isCutOff && target ? load : null;
    if (fetch && !isCutOff) {
      const amount = Math.min(fetch.amount, site.held[fetch.good]);
      site.store(fetch.good, -amount);
      if (amount > 0) this.load = { good: fetch.good, amount };
    }
    this.target = this.fetch = null;
    this.book(1);
    const cell = isCutOff && target ? this.from : site.cell;
    if (cell === home.cell && !this.load) this.dueAt = 0;
    else this.setOff(cell, home.walks[cell], tick);
  }

  /** Call it just before `cell` is built on. A walk that does not cross that cell stays as it was. */
  avoid(cell: number, land: Land, built: Uint8Array, tick: number): void {
    if (this.dueAt === 0 || this.steps === UNREACHABLE) return;
    const { home, target } = this;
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
