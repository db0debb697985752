import { regionLetter, type Board, type Cell } from '../../rules/board.ts';
import { cellName } from '../../rules/coach/wording.ts';
import { unitOf, type Unit } from '../../rules/play/clashes.ts';

/** "row 3", "region B". */
export function unitName(board: Board, unit: Unit, cell: Cell): string {
  const number = unitOf(board, unit, cell);
  return `${unit} ${unit === 'region' ? regionLetter(number) : number + 1}`;
}

/** One cell by name, or several by count. */
export const cellsName = (board: Board, cells: readonly Cell[]): string =>
  cells.length === 1 ? cellName(board, cells[0]) : `${cells.length} cells`;
