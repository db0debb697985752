import { capitalised, listOf } from '@parlour/play';
import type { Board, Cell } from '../../rules/board.ts';
import { cellsSharing, unitOf, type Unit } from '../../rules/play/clashes.ts';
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
    run.length > 2 ? [`${run[0]} to ${run.at(-1)}`] : run,
  );
  return `${line}${cells.length > 1 ? 's' : ''} ${listOf(spans)}`;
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
