import type { Board, Cell } from '../board.ts';
import { floodFrom, neighboursOf } from '../geometry.ts';
import { NO_REGION } from '../logic/position.ts';

const MAX_REGION_SHARE = 0.4;

/** A region keeps its queen and the first cell that it took, so that it never shrinks to one cell. */
const CORE = 2;

/** Changing any of these changes the board that a seed gives. */
interface Tuning {
  /** Past this many holes dug out, a fresh start is quicker. */
  maxDigs: number;
  /** How much of every region is given up when no region can take a hole. */
  prunedShare: number;
  /** How long to go on trying to make it expert. */
  triesACell: number;
  /** The longest contradiction to build in. The coach will follow longer ones. */
  maxChain: number;
  /** While hardening, a region takes no cell from one that is smaller by more than this. */
  maxLead?: number;
}

/** A board being filled in: some cells belong to connected regions, and the rest to none yet. */
export class Plot implements Board {
  readonly tuning: Tuning = { maxDigs: 30, prunedShare: 0.35, triesACell: 8, maxChain: 4 };
  readonly size: number;
  readonly regions: number[];
  readonly neighbours: Cell[][];
  /** By region: its queen, then its other cells in the order taken. */
  readonly members: Cell[][];

  constructor(queens: readonly Cell[]) {
    this.size = queens.length;
    this.regions = Array<number>(this.size ** 2).fill(NO_REGION);
    this.neighbours = this.regions.map((_, cell) => neighboursOf(this.size, cell));
    this.members = queens.map((queen) => [queen]);
    queens.forEach((queen, region) => (this.regions[queen] = region));
  }

  /** The regions that grow of their own accord. */
  leaders(): number[] {
    return [...this.members.keys()];
  }

  /** A cell, and any that change hands when it does. */
  orbit(cell: Cell): Cell[] {
    return [cell];
  }

  isFree(cell: Cell): boolean {
    return this.regions[cell] === NO_REGION;
  }

  isCore(cell: Cell): boolean {
    return !this.isFree(cell) && this.members[this.regions[cell]].indexOf(cell) < CORE;
  }

  hasRoom(region: number, cells: number): boolean {
    return this.members[region].length + cells <= MAX_REGION_SHARE * this.regions.length;
  }

  canTake(region: number, cells: readonly Cell[]): boolean {
    return this.hasRoom(region, cells.length);
  }

  /** Whether a cell's region would stay in one piece, and keep its core, without it. */
  canSpare(cell: Cell): boolean {
    if (this.isCore(cell)) return false;
    const region = this.regions[cell];
    const gone = this.orbit(cell).filter((own) => this.regions[own] === region);
    const rest = floodFrom(
      this.size,
      this.members[region][0],
      (_, to) => !gone.includes(to) && this.regions[to] === region,
    );
    return rest.size === this.members[region].length - gone.length;
  }

  /** The board as it would be with these cells in this region. */
  supposing(region: number, cells: readonly Cell[]): Board {
    const regions = this.regions.slice();
    for (const cell of cells) regions[cell] = region;
    return { size: this.size, regions };
  }

  /** Gives a region a run of cells that starts beside it. Other regions lose whatever the run cuts off. */
  give(region: number, cells: readonly Cell[]): void {
    const losers = cells.map((cell) => this.regions[cell]).filter((loser) => loser !== NO_REGION);
    for (const cell of cells) this.regions[cell] = region;
    this.members[region].push(...cells);
    for (const loser of losers) this.dropStranded(loser);
  }

  /** Frees the cell that a region took last. */
  takeBack(region: number): void {
    for (const cell of this.members[region].splice(-1)) this.regions[cell] = NO_REGION;
  }

  /** Frees the share of a region's cells that it took last. */
  prune(region: number, share: number): void {
    const members = this.members[region];
    const kept = Math.max(CORE, Math.floor(members.length * (1 - share)));
    while (members.length > kept) this.takeBack(region);
    this.dropStranded(region);
  }

  protected dropStranded(region: number): void {
    const owned = this.members[region].filter((cell) => this.regions[cell] === region);
    const joined = floodFrom(this.size, owned[0], (_, to) => this.regions[to] === region);
    for (const cell of owned) if (!joined.has(cell)) this.regions[cell] = NO_REGION;
    this.members[region] = owned.filter((cell) => joined.has(cell));
  }
}
