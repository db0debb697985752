import type { Random } from '@parlour/play';
import type { Board, Cell } from '../board.ts';
import { distance, floodFrom, neighboursOf } from '../geometry.ts';
import { NO_REGION } from '../logic/position.ts';
import type { Prover } from './prover.ts';

const MAX_REGION_SHARE = 0.4;

/** Past this many clearances a fresh start is quicker. */
const MAX_CLEARANCES = 12;

interface Region {
  id: number;
  /** Its queen first, then in the order taken. */
  cells: Cell[];
  /** Its share of the turns, so that some regions end up large and others small. */
  appetite: number;
  /** How much it prefers filling a hollow to putting out an arm. */
  roundness: number;
  blocked: boolean;
}

/**
 * Grows regions outwards from their queens, a cell at a time, keeping a cell only if the prover can
 * rule it out. The board therefore has one solution, and one within the coach's reach, throughout.
 */
export class Growth {
  private readonly owners: number[];
  private readonly board: Board;
  private readonly regions: Region[];
  private readonly neighbours: Cell[][];
  /** By cell, the regions that it cannot join. Growth never makes a board easier, so a refusal stands. */
  private readonly refused: number[];

  constructor(
    queens: readonly Cell[],
    private readonly prover: Prover,
    private readonly random: Random,
  ) {
    const size = queens.length;
    this.owners = Array<number>(size * size).fill(NO_REGION);
    this.board = { size, regions: this.owners };
    this.neighbours = this.owners.map((_, cell) => neighboursOf(size, cell));
    this.refused = this.owners.map(() => 0);
    this.regions = random.shuffled(queens).map((queen, id) => {
      this.owners[queen] = id;
      return {
        id,
        cells: [queen],
        appetite: 1 + 2 * random.next(),
        roundness: random.next(),
        blocked: false,
      };
    });
  }

  /** The finished board, its regions not yet in reading order, or null if some cell fits nowhere. */
  run(): Board | null {
    for (let clearances = 0; clearances <= MAX_CLEARANCES; clearances++) {
      for (let region = this.hungriest(); region; region = this.hungriest()) this.extend(region);
      const holes = [...this.owners.keys()].filter((cell) => this.owners[cell] === NO_REGION);
      if (holes.length === 0) return this.board;
      this.clearAround(holes);
    }
    return null;
  }

  private hungriest(): Region | null {
    let hungriest: Region | null = null;
    let lowest = Infinity;
    for (const region of this.regions) {
      const fullness = (region.cells.length - 1) / region.appetite;
      if (!region.blocked && fullness < lowest) [hungriest, lowest] = [region, fullness];
    }
    return hungriest;
  }

  private extend(region: Region): void {
    const hasRoom = region.cells.length + 1 <= MAX_REGION_SHARE * this.owners.length;
    const cell = hasRoom ? this.nextCell(region) : null;
    if (cell === null) {
      region.blocked = true;
      return;
    }
    this.owners[cell] = region.id;
    if (this.prover.rulesOut(this.board, cell)) {
      region.cells.push(cell);
    } else {
      this.owners[cell] = NO_REGION;
      this.refused[cell] |= 1 << region.id;
    }
  }

  private nextCell({ id, cells, roundness }: Region): Cell | null {
    let best: Cell | null = null;
    let highest = -Infinity;
    for (const own of cells) {
      for (const cell of this.neighbours[own]) {
        if (this.owners[cell] !== NO_REGION || (this.refused[cell] >> id) & 1) continue;
        let contact = 0;
        for (const next of this.neighbours[cell]) if (this.owners[next] === id) contact++;
        const score = contact * roundness + this.random.next();
        if (score > highest) [best, highest] = [cell, score];
      }
    }
    return best;
  }

  /** Frees the cells around each hole, so that other regions can reach it. Fewer cells never spoil a proof. */
  private clearAround(holes: readonly Cell[]): void {
    const { size } = this.board;
    for (const region of this.regions) {
      const spared = (cell: Cell): boolean =>
        cell === region.cells[1] || holes.every((hole) => distance(size, hole, cell) > 1);
      const kept = floodFrom(size, region.cells[0], (_, to) => this.owners[to] === region.id && spared(to));
      for (const cell of region.cells) if (!kept.has(cell)) this.owners[cell] = NO_REGION;
      region.cells = region.cells.filter((cell) => kept.has(cell));
      region.blocked = false;
    }
    this.refused.fill(0);
  }
}
