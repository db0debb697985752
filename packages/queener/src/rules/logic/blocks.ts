import { MAX_SIZE, type Cell } from '../board.ts';
import type { Finding, Upshot } from './findings.ts';
import type { Position } from './position.ts';
import {
  COLUMN,
  FAMILIES,
  hasOneBit,
  lowestBit,
  REGION,
  ROW,
  unitOf,
  type Family,
  type Units,
} from './units.ts';

/*
 * Queens may not touch, so a 2×2 block holds one at most. Take some units, and others that they lie partly `within`.
 * What the others have no room for must go in the units' remaining cells. If those fit in just that many blocks,
 * each block holds exactly one queen, and the others have none to spare. With no others, the units alone are counted.
 */

/** More blocks than this are not taken in at a glance. */
const MOST_BLOCKS = 6;

export const NOWHERE: Units = { family: ROW, mask: 0 };

// Scratch space, since this runs thousands of times for each generated board.
/** The cells still to be covered, as the columns of each row. */
export const area: Int32Array = new Int32Array(MAX_SIZE + 1);
/** For each block laid: its top row, and the columns that it covers there and in the next. */
const laid = new Int32Array(3 * MOST_BLOCKS);

/** Lays up to `most` blocks over the `area` in each way, until `visit` is true. It is told how many were laid. */
function covers(size: number, most: number, visit: (count: number) => boolean, row = 0, count = 0): boolean {
  while (row < size && area[row] === 0) row++;
  if (row === size) return visit(count);
  if (count === most) return false;
  const top = area[row];
  const below = area[row + 1];
  const first = top & -top;
  for (let side = 0; side < 2; side++) {
    const columns = first | (side ? first >> 1 : first << 1);
    laid[3 * count] = row;
    laid[3 * count + 1] = top & columns;
    laid[3 * count + 2] = below & columns;
    area[row] = top & ~columns;
    area[row + 1] = below & ~columns;
    const isDone = covers(size, most, visit, row, count + 1);
    area[row] = top;
    area[row + 1] = below;
    if (isDone) return true;
  }
  return false;
}

const always = (): boolean => true;

/** The fewest blocks that cover the `area`, or `most` if that is fewer. */
export function roomIn(size: number, most: number): number {
  let count = 0;
  while (count < most && !covers(size, count, always)) count++;
  return count;
}

function cellsIn(size: number, row: number, columns: number): Cell[] {
  const cells = [];
  for (let rest = columns; rest; rest &= rest - 1) cells.push(row * size + lowestBit(rest));
  return cells;
}

const blockAt = (size: number, at: number): Cell[] => [
  ...cellsIn(size, laid[3 * at], laid[3 * at + 1]),
  ...cellsIn(size, laid[3 * at] + 1, laid[3 * at + 2]),
];

const blocksLaid = (size: number, count: number): Cell[][] =>
  Array.from({ length: count }, (_, at) => blockAt(size, at));

/** The open cells that touch every cell of a block. */
function touchingAll(position: Position, at: number): Cell[] {
  const { size } = position;
  const top = laid[3 * at];
  const own = laid[3 * at + 1] | laid[3 * at + 2];
  const columns = hasOneBit(own) ? own | (own << 1) | (own >> 1) : own;
  let cells: Cell[] = [];
  for (let row = laid[3 * at + 2] || top === 0 ? top : top - 1; row <= top + 1 && row < size; row++) {
    const others = row < top ? columns : columns & ~laid[3 * at + 1 + row - top];
    const open = others & position.reach(ROW, row, COLUMN);
    if (open) cells = cells.concat(cellsIn(size, row, open));
  }
  return cells;
}

/** A unit that gets all its queens from blocks that lie wholly in it, and has other cells. */
function filledBy(position: Position, blocks: Cell[][], family: Family): Upshot | null {
  const homes = blocks.map((block) => {
    const unit = unitOf(position.board, family, block[0]);
    return block.every((cell) => unitOf(position.board, family, cell) === unit) ? unit : -1;
  });
  for (const unit of homes) {
    if (unit < 0) continue;
    const own = blocks.filter((_, at) => homes[at] === unit);
    if (own.length !== position.need(family, unit)) continue;
    const filled = { family, mask: 1 << unit };
    const cells = position.openCells(filled).filter((cell) => !own.some((block) => block.includes(cell)));
    if (cells.length > 0) return { so: 'filled', filled, cells };
  }
  return null;
}

/** What follows from each laid block holding exactly one queen. */
function upshotOf(position: Position, count: number, looksAcross: boolean): Upshot | null {
  for (let at = 0; at < count; at++) {
    if (laid[3 * at + 2] === 0 && hasOneBit(laid[3 * at + 1]))
      return { so: 'queen', cells: blockAt(position.size, at) };
  }
  const cells = new Set<Cell>();
  for (let at = 0; at < count; at++) for (const cell of touchingAll(position, at)) cells.add(cell);
  if (cells.size > 0) return { so: 'touching', cells: [...cells].sort((a, b) => a - b) };
  if (!looksAcross || count === 0) return null;
  const blocks = blocksLaid(position.size, count);
  return (
    filledBy(position, blocks, REGION) ??
    filledBy(position, blocks, ROW) ??
    filledBy(position, blocks, COLUMN)
  );
}

/** What the count of these units' queens proves, if anything. `each` is told what every way of laying the blocks proves. */
export function countOut(
  position: Position,
  units: Units,
  within: Units = NOWHERE,
  each?: (found: Finding) => void,
): Finding | null {
  const { size } = position;
  const need = position.needOf(units);
  const room = position.needOf(within);
  if (need < room || need - room > MOST_BLOCKS) return null;
  for (let row = 0; row < size; row++)
    area[row] =
      position.openInRow(row, units.family, units.mask) &
      ~position.openInRow(row, within.family, within.mask);
  area[size] = 0;

  let found: Finding | null = null;
  covers(size, need - room, (count) => {
    if (count < need - room) {
      found = { kind: 'dead-end', units, within, need, room, blocks: blocksLaid(size, count) };
      return true;
    }
    const rest = within.mask ? position.openCells(within, units) : [];
    const isAlone = hasOneBit(units.mask);
    const upshot: Upshot | null =
      rest.length > 0 ? { so: 'rest', cells: rest } : upshotOf(position, count, !isAlone || room > 0);
    if (!upshot) return false;
    if (count === 0) {
      const kind = isAlone && hasOneBit(within.mask) ? 'confined' : 'group';
      found = { kind, units, within, need, cells: rest };
    } else {
      const kind = room > 0 ? 'count' : 'blocks';
      found = { kind, units, within, need, room, blocks: blocksLaid(size, count), ...upshot };
    }
    each?.(found);
    return !each;
  });
  return found;
}

/** A unit whose open cells fit in as many blocks as it needs queens. */
export function findBlocks(position: Position): Finding | null {
  for (const family of FAMILIES) {
    for (let rest = position.waiting[family] & position.reshaped[family]; rest; rest &= rest - 1) {
      const units = { family, mask: rest & -rest };
      const found = countOut(position, units);
      if (
        found?.kind === 'blocks' &&
        found.so === 'queen' &&
        found.blocks.every(({ length }) => length === 1)
      )
        return { kind: 'last-cell', units, need: found.need, cells: found.cells };
      if (found) return found;
      position.reshaped[family] &= ~units.mask;
    }
  }
  return null;
}

/** The same for two lines side by side, where a block counts for both. */
export function findSqueeze(position: Position): Finding | null {
  for (const family of [ROW, COLUMN] as const) {
    const lines = position.waiting[family];
    for (let rest = lines & (lines >> 1); rest; rest &= rest - 1) {
      const found = countOut(position, { family, mask: 3 * (rest & -rest) });
      if (found) return found;
    }
  }
  return null;
}
