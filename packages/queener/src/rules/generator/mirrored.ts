import type { Random } from '@parlour/play';
import type { Board, Cell, Solution } from '../board.ts';
import { Plot } from './plot.ts';

/** Queens that are the same after a half turn. A symmetric board's only solution must be, or it would have two. */
export function scatterMirrored(size: number, random: Random): Solution {
  const pairs = [...Array(Math.floor(size / 2)).keys()];
  const opposite = (column: number): number => size - 1 - column;
  for (;;) {
    const top = random.shuffled(pairs).map((column) => (random.below(2) ? column : opposite(column)));
    const solution = [...top, ...(size % 2 ? [pairs.length] : []), ...top.toReversed().map(opposite)];
    if (solution.every((column, row) => row === 0 || Math.abs(column - solution[row - 1]) > 1))
      return solution;
  }
}

/**
 * A plot that stays the same after a half turn: whatever a region gains or loses, so does its twin.
 * Regions are numbered by their queens' rows, so the middle one of an odd board is its own twin.
 */
export class MirroredPlot extends Plot {
  // Even boards are hard to fill, and what fills them is a pair of giants, which makes for easy play.
  override readonly tuning = { maxDigs: 10, prunedShare: 0.85, triesACell: 16, maxChain: 8, maxLead: 4 };

  override leaders(): number[] {
    return super.leaders().filter((region) => region <= this.twinOf(region));
  }

  override orbit(cell: Cell): Cell[] {
    return [cell, this.opposite(cell)];
  }

  override isCore(cell: Cell): boolean {
    return super.isCore(cell) || super.isCore(this.opposite(cell));
  }

  override hasRoom(region: number, cells: number): boolean {
    return super.hasRoom(region, region === this.twinOf(region) ? 2 * cells : cells);
  }

  override canTake(region: number, cells: readonly Cell[]): boolean {
    return super.canTake(region, cells) && !cells.some((cell) => cells.includes(this.opposite(cell)));
  }

  override supposing(region: number, cells: readonly Cell[]): Board {
    const regions = [...super.supposing(region, cells).regions];
    for (const cell of cells) regions[this.opposite(cell)] = this.twinOf(region);
    return { size: this.size, regions };
  }

  override give(region: number, cells: readonly Cell[]): void {
    const losers = new Set<number>();
    for (const cell of cells) {
      for (const [half, own] of this.orbit(cell).entries()) {
        if (!this.isFree(own)) losers.add(this.regions[own]);
        this.regions[own] = half === 0 ? region : this.twinOf(region);
        this.members[this.regions[own]].push(own);
      }
    }
    for (const loser of losers) this.dropStranded(loser);
  }

  override takeBack(region: number): void {
    super.takeBack(region);
    super.takeBack(this.twinOf(region));
  }

  override prune(region: number, share: number): void {
    super.prune(region, share);
    this.dropStranded(this.twinOf(region));
  }

  private opposite(cell: Cell): Cell {
    return this.regions.length - 1 - cell;
  }

  private twinOf(region: number): number {
    return this.size - 1 - region;
  }
}
