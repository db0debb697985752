import { t } from '@lingui/core/macro';
import { capitalised, listOf } from '@parlour/play/words';
import type { BoardSection } from '@parlour/ui';
import { regionLetter, type Board, type Cell } from '../../rules/board.ts';
import { cellsSharing, unitOf, type Unit } from '../../rules/play/clashes.ts';
import { namedUnits } from '../../words/coach.ts';
import { inCells } from '../../words/faults.ts';
import { unitName } from './words.ts';

/** Cuts a list wherever an item does not `continue` from the one before. */
function runsOf<Item>(items: readonly Item[], continues: (last: Item, next: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, at) => {
    if (at > 0 && continues(items[at - 1], item)) runs[runs.length - 1].push(item);
    else runs.push([item]);
  });
  return runs;
}

/** "column 2", "columns 1 to 4 and 7". */
function linesOf(board: Board, line: Unit, cells: readonly Cell[]): string {
  const numbers = cells.map((cell) => unitOf(board, line, cell) + 1);
  const spans = runsOf(numbers, (last, next) => next === last + 1).flatMap((run): (string | number)[] =>
    run.length > 2 ? [t`${run[0]} to ${run[run.length - 1]}`] : run,
  );
  return namedUnits(line, cells.length, listOf(spans));
}

/** "row 1, columns 1 to 3; row 2, column 1". */
export function listCells(board: Board, cells: readonly Cell[]): string {
  return runsOf(cells, (last, next) => unitOf(board, 'row', last) === unitOf(board, 'row', next))
    .map((run) => `${unitName(board, 'row', run[0])}, ${linesOf(board, 'column', run)}`)
    .join('; ');
}

/** Reads along the row or column through a cell, taking like cells together. */
export function readLine(
  board: Board,
  line: 'row' | 'column',
  through: Cell,
  describe: (cell: Cell) => string,
): string {
  const runs = runsOf(cellsSharing(board, line, through), (last, next) => describe(last) === describe(next));
  const parts = runs.map(
    (run) => `${linesOf(board, line === 'row' ? 'column' : 'row', run)}, ${describe(run[0])}`,
  );
  return `${capitalised(unitName(board, line, through))}: ${parts.join('; ')}.`;
}

export function describeRegion(board: Board, cells: Cell[], queens: Cell[], open: Cell[]): string {
  const room = open.length > 0 ? t`${open.length} open: ${listCells(board, open)}` : t`none open`;
  const rest = queens.length > 0 ? t`queen on ${listCells(board, queens)}` : t`no queen, ${room}`;
  return `${capitalised(unitName(board, 'region', cells[0]))}: ${inCells(cells.length)}, ${rest}.`;
}

/** What still needs a queen, numbered from 0. */
export function describeLacking(
  regions: { region: number; open: number }[],
  rows: number[],
  columns: number[],
): string[] {
  const rooms = regions.map(({ region, open }) => t`${regionLetter(region)} with ${open} open`);
  const numbered = (lines: number[]): string => listOf(lines.map((line) => line + 1));
  return [
    regions.length > 0 && t`Regions to fill: ${listOf(rooms)}.`,
    rows.length > 0 && t`Rows to fill: ${numbered(rows)}.`,
    columns.length > 0 && t`Columns to fill: ${numbered(columns)}.`,
  ].filter((list) => list !== false);
}

/** Each row's regions and marks, and then each region's cells. `contents` is nothing for an empty cell. */
export function describeBoard(board: Board, contents: (cell: Cell) => string | undefined): BoardSection[] {
  const numbers = [...Array(board.size).keys()];
  const rows = numbers.map((row) => {
    const cells = cellsSharing(board, 'row', row * board.size);
    const regions = runsOf(cells, (last, next) => board.regions[last] === board.regions[next]).map(
      (run) => `${run.length} ${regionLetter(board.regions[run[0]])}`,
    );
    const marks = [...new Set(cells.flatMap((cell) => contents(cell) ?? []))].map((held) => {
      const holders = cells.filter((cell) => contents(cell) === held);
      return ` ${capitalised(held)}: ${linesOf(board, 'column', holders)}.`;
    });
    return { heading: t`Row ${row + 1}`, text: `${regions.join(', ')}.${marks.join('')}` };
  });
  const regions = numbers.map((region) => {
    const cells = cellsSharing(board, 'region', board.regions.indexOf(region));
    return {
      heading: t`Region ${regionLetter(region)}`,
      text: `${inCells(cells.length)}: ${listCells(board, cells)}.`,
    };
  });
  return [...rows, ...regions];
}
