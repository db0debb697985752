import type { Board, Cell } from '../board.ts';
import { COLUMN, lowestBit, REGION, ROW, type Family, type Units } from './units.ts';

/** The region of a cell that the generator has not given out yet. No queen can stand there. */
export const NO_REGION = -1;

// Where each table starts in `links`, in multiples of the board's size: `from * 3 + to`.
const ROW_COLUMNS = 1;
const ROW_REGIONS = 2;
const COLUMN_ROWS = 3;
const COLUMN_REGIONS = 5;
const REGION_ROWS = 6;
const REGION_COLUMNS = 7;

/** A family has no links to itself, so that table holds how many queens each of its units still needs. */
const NEEDS = 4;

const zeros = (length: number): number[] => Array<number>(length).fill(0);

/**
 * A board part-way through being solved. A cell is open while a queen might still go there. For each
 * unit the position keeps a bit mask of the units, of both other families, that its open cells lie in.
 * Crossing out a cell updates six masks, and most deductions can be read straight from them.
 */
export class Position {
  private constructor(
    readonly board: Board,
    readonly size: number,
    /** `[region * size + row]`: the columns that a region covers in a row. Shared between copies. */
    private readonly inRow: number[],
    /** `[region * size + column]`: the rows that a region covers in a column. Shared between copies. */
    private readonly inColumn: number[],
    private readonly links: number[],
    /** By family, the units that still need a queen. */
    readonly waiting: number[],
    /** By family, the units that have lost a cell since their shapes were last tried. */
    readonly changed: number[],
    /** The same, since blocks were last laid over them. */
    readonly reshaped: number[],
    readonly queens: Cell[],
  ) {}

  static of(board: Board): Position {
    const { size, regions, stars = 1 } = board;
    const inRow = zeros(size * size);
    const inColumn = zeros(size * size);
    const links = zeros(9 * size);
    for (let at = 0; at < 9 * size; at += NEEDS * size) links.fill(stars, at, at + size);
    for (let row = 0, cell = 0; row < size; row++) {
      for (let column = 0; column < size; column++, cell++) {
        const region = regions[cell];
        if (region === NO_REGION) continue;
        inRow[region * size + row] |= 1 << column;
        inColumn[region * size + column] |= 1 << row;
        links[ROW_COLUMNS * size + row] |= 1 << column;
        links[ROW_REGIONS * size + row] |= 1 << region;
        links[COLUMN_ROWS * size + column] |= 1 << row;
        links[COLUMN_REGIONS * size + column] |= 1 << region;
        links[REGION_ROWS * size + region] |= 1 << row;
        links[REGION_COLUMNS * size + region] |= 1 << column;
      }
    }
    const all = (1 << size) - 1;
    return new Position(
      board,
      size,
      inRow,
      inColumn,
      links,
      [all, all, all],
      [all, all, all],
      [all, all, all],
      [],
    );
  }

  copy(): Position {
    const { board, size, inRow, inColumn, links, waiting, changed, reshaped, queens } = this;
    return new Position(
      board,
      size,
      inRow,
      inColumn,
      links.slice(),
      waiting.slice(),
      changed.slice(),
      reshaped.slice(),
      queens.slice(),
    );
  }

  get solved(): boolean {
    return this.waiting[ROW] === 0;
  }

  /** The units of family `to` in which this unit has an open cell. */
  reach(from: Family, unit: number, to: Family): number {
    return this.links[(from * 3 + to) * this.size + unit];
  }

  need(family: Family, unit: number): number {
    return this.links[family * NEEDS * this.size + unit];
  }

  needOf({ family, mask }: Units): number {
    let need = 0;
    for (let rest = mask; rest; rest &= rest - 1) need += this.need(family, lowestBit(rest));
    return need;
  }

  isOpen(cell: Cell): boolean {
    return ((this.reach(ROW, (cell / this.size) | 0, COLUMN) >> (cell % this.size)) & 1) === 1;
  }

  /** The open cells that a line shares with a region, as columns of a row or rows of a column. */
  overlap(family: Family, line: number, region: number): number {
    return family === ROW
      ? this.reach(ROW, line, COLUMN) & this.inRow[region * this.size + line]
      : this.reach(COLUMN, line, ROW) & this.inColumn[region * this.size + line];
  }

  /** The columns of a row's open cells that lie in these units. */
  openInRow(row: number, family: Family, mask: number): number {
    const open = this.reach(ROW, row, COLUMN);
    if (family === ROW) return (mask >> row) & 1 ? open : 0;
    if (family === COLUMN) return open & mask;
    let covered = 0;
    for (let rest = mask & this.reach(ROW, row, REGION); rest; rest &= rest - 1) {
      covered |= this.inRow[lowestBit(rest) * this.size + row];
    }
    return open & covered;
  }

  /** The open cells of some units in reading order, leaving out any that lie in `except`. */
  openCells({ family, mask }: Units, except?: Units): Cell[] {
    let rows = family === ROW ? mask : 0;
    if (family !== ROW) {
      for (let rest = mask; rest; rest &= rest - 1) rows |= this.reach(family, lowestBit(rest), ROW);
    }
    const cells: Cell[] = [];
    for (; rows; rows &= rows - 1) {
      const row = lowestBit(rows);
      let columns = this.openInRow(row, family, mask);
      if (except) columns &= ~this.openInRow(row, except.family, except.mask);
      for (; columns; columns &= columns - 1) cells.push(row * this.size + lowestBit(columns));
    }
    return cells;
  }

  /** The columns of `row` that a queen would rule out. Her own cell is not among them. */
  attackedInRow(queen: Cell, row: number): number {
    const queenRow = (queen / this.size) | 0;
    const at = queen - queenRow * this.size;
    const column = 1 << at;
    const region = this.board.regions[queen];
    let attacked = row >= queenRow - 1 && row <= queenRow + 1 ? (7 << at) >> 1 : 0;
    if (this.need(COLUMN, at) === 1) attacked |= column;
    if (this.need(REGION, region) === 1) attacked |= this.inRow[region * this.size + row];
    if (row !== queenRow) return attacked;
    return this.need(ROW, row) === 1 ? ~column : attacked & ~column;
  }

  cross(cell: Cell): void {
    this.crossAt((cell / this.size) | 0, cell % this.size);
  }

  /** Puts a queen on an open cell, and closes it along with every cell that she rules out. */
  place(queen: Cell): void {
    for (let rows = this.waiting[ROW]; rows; rows &= rows - 1) {
      const row = lowestBit(rows);
      let columns = this.reach(ROW, row, COLUMN) & this.attackedInRow(queen, row);
      for (; columns; columns &= columns - 1) this.crossAt(row, lowestBit(columns));
    }
    this.cross(queen);
    this.serve(ROW, (queen / this.size) | 0);
    this.serve(COLUMN, queen % this.size);
    this.serve(REGION, this.board.regions[queen]);
    this.queens.push(queen);
  }

  private serve(family: Family, unit: number): void {
    if (--this.links[family * NEEDS * this.size + unit] === 0) this.waiting[family] &= ~(1 << unit);
    // A queen anywhere in it may now rule out the rest.
    else this.changed.fill(-1);
  }

  private crossAt(row: number, column: number): void {
    const { size, links, changed, reshaped } = this;
    const region = this.board.regions[row * size + column];
    const columnsLeft = (links[ROW_COLUMNS * size + row] &= ~(1 << column));
    const rowsLeft = (links[COLUMN_ROWS * size + column] &= ~(1 << row));
    if ((columnsLeft & this.inRow[region * size + row]) === 0) {
      links[ROW_REGIONS * size + row] &= ~(1 << region);
      links[REGION_ROWS * size + region] &= ~(1 << row);
    }
    if ((rowsLeft & this.inColumn[region * size + column]) === 0) {
      links[COLUMN_REGIONS * size + column] &= ~(1 << region);
      links[REGION_COLUMNS * size + region] &= ~(1 << column);
    }
    changed[ROW] |= 1 << row;
    changed[COLUMN] |= 1 << column;
    changed[REGION] |= 1 << region;
    reshaped[ROW] |= 1 << row;
    reshaped[COLUMN] |= 1 << column;
    reshaped[REGION] |= 1 << region;
  }
}
