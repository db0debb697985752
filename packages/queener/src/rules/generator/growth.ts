import type { Random } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { applyDeduction, nextFinding } from '../logic/deduce.ts';
import { Position } from '../logic/position.ts';
import { REGION, type Family } from '../logic/units.ts';
import type { Difficulty } from '../offered.ts';
import type { Plot } from './plot.ts';

/*
 * A board that can be solved at some difficulty still can with more cells, if deduction rules those
 * newcomers out: what is left is then no more than the board as it was.
 */

/** A proof that reasoned from a row or column would lean on its unfilled cells, which then fit nowhere. */
const REGIONS_ONLY: readonly Family[] = [REGION];

function step(position: Position, limit: Difficulty): boolean {
  const finding = nextFinding(position, limit, REGIONS_ONLY);
  if (!finding || finding.kind === 'dead-end') return false;
  applyDeduction(position, finding);
  return true;
}

function rulesOutAll(board: Board, newcomers: readonly Cell[], limit: Difficulty): boolean {
  const position = Position.of(board);
  for (const cell of newcomers) while (position.isOpen(cell)) if (!step(position, limit)) return false;
  return true;
}

interface Sifted {
  /** The newcomers that must leave for the rest to be ruled out. */
  withdrawn: Cell[];
  /** Those of them whose leaving got deduction moving again. The others may fit on another try. */
  blamed: Cell[];
}

/** Judges many newcomers in one pass, withdrawing them one by one whenever deduction stalls. */
function sift(plot: Plot, newcomers: readonly Cell[], limit: Difficulty): Sifted {
  const position = Position.of(plot);
  const withdrawn: Cell[] = [];
  const blamed: Cell[] = [];
  let stalled = false;
  for (const cell of newcomers) {
    while (position.isOpen(cell) && step(position, limit)) stalled = false;
    if (!position.isOpen(cell)) continue;
    for (const own of plot.orbit(cell)) position.cross(own);
    withdrawn.push(cell);
    if (stalled) blamed.pop();
    blamed.push(cell);
    stalled = true;
  }
  return { withdrawn, blamed };
}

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
