import type { Random } from '@parlour/play';
import type { Cell } from '../board.ts';
import type { Difficulty } from '../offered.ts';
import type { Plot } from './plot.ts';
import { rulesOutAll, sift } from './prover.ts';

/** What makes one region grow unlike the next. */
interface Temper {
  /** Its chance of growing in a round, so that some regions end up large and others small. */
  appetite: number;
  /** How much it prefers filling a hollow to putting out an arm. */
  roundness: number;
}

/**
 * Grows regions outwards from their queens, keeping a cell only if steps no harder than `limit` rule it
 * out. The board therefore has one solution, and one within the coach's reach, from first to last.
 */
export class Growth {
  private readonly tempers: Temper[];
  /** By cell, a bit for each region that has failed to take it. */
  private readonly refused: number[];

  constructor(
    private readonly plot: Plot,
    private readonly limit: Difficulty,
    private readonly random: Random,
  ) {
    this.refused = plot.regions.map(() => 0);
    this.tempers = plot.members.map(() => ({
      appetite: 0.3 + 0.7 * random.next(),
      roundness: random.next(),
    }));
  }

  /** The full plot, or null if holes keep opening. */
  run(): Plot | null {
    const { plot } = this;
    for (let digs = 0; digs < plot.tuning.maxDigs; digs++) {
      this.spread();
      const holes = [...plot.regions.keys()].filter((cell) => plot.isFree(cell));
      if (holes.length === 0) return plot;
      const hole = this.random.pick(holes);
      if (this.digTo(hole)) continue;
      for (const region of plot.leaders()) plot.prune(region, plot.tuning.prunedShare);
      this.refused.fill(0);
      this.digTo(hole);
    }
    return null;
  }

  /** Plays rounds, in which each region may take a cell, until none can. */
  private spread(): void {
    const { plot, random } = this;
    const growing = new Set(plot.leaders());
    while (growing.size > 0) {
      const newcomers: Cell[] = [];
      for (const region of random.shuffled([...growing])) {
        if (plot.members[region].length > 1 && random.next() > this.tempers[region].appetite) continue;
        const cell = plot.hasRoom(region, 1) ? this.nextCell(region) : null;
        if (cell !== null) {
          plot.give(region, [cell]);
          newcomers.push(cell);
        } else if (newcomers.length === 0) {
          // Until then it may only be hemmed in by newcomers that will be withdrawn.
          growing.delete(region);
        }
      }
      if (newcomers.length === 0) continue;
      const { withdrawn, blamed } = sift(plot, newcomers, this.limit);
      for (const cell of blamed) this.refused[cell] |= 1 << plot.regions[cell];
      for (const cell of withdrawn) plot.takeBack(plot.regions[cell]);
    }
  }

  private nextCell(region: number): Cell | null {
    const { plot } = this;
    let best: Cell | null = null;
    let highest = -Infinity;
    for (const member of plot.members[region]) {
      for (const cell of plot.neighbours[member]) {
        if (!plot.isFree(cell) || (this.refused[cell] >> region) & 1) continue;
        let contact = 0;
        for (const next of plot.neighbours[cell]) if (plot.regions[next] === region) contact++;
        const score = contact * this.tempers[region].roundness + this.random.next();
        if (score > highest) [best, highest] = [cell, score];
      }
    }
    return best;
  }

  /** Brings the nearest region that can take a hole to it, along a corridor cut through the others. */
  private digTo(hole: Cell): boolean {
    const { plot } = this;
    const corridors = new Map([[hole, [hole]]]);
    const tried = new Set<number>();
    for (const [end, corridor] of corridors) {
      for (const cell of this.random.shuffled(plot.neighbours[end])) {
        if (!plot.isFree(cell) && !tried.has(plot.regions[cell])) {
          if (this.annex(plot.regions[cell], corridor)) return true;
          tried.add(plot.regions[cell]);
        }
        if (!corridors.has(cell) && !plot.isCore(cell)) corridors.set(cell, [cell, ...corridor]);
      }
    }
    return false;
  }

  private annex(region: number, corridor: readonly Cell[]): boolean {
    const { plot } = this;
    const fits =
      plot.canTake(region, corridor) && rulesOutAll(plot.supposing(region, corridor), corridor, this.limit);
    if (fits) plot.give(region, corridor);
    return fits;
  }
}
