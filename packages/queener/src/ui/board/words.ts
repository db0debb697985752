import { capitalised } from '@parlour/play';
import type { Light, Standing } from '../../ecs/traits.ts';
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

export function describeContents(standing: Standing, autoCross: boolean): string {
  const { mark, isWrong, isAttacked, isDisputed, pencil } = standing;
  if (isWrong) return 'wrong';
  if (mark === 'empty') return autoCross && isAttacked ? 'ruled out' : 'empty';
  if (mark === 'cross') return pencil ? 'trial X' : 'crossed out';
  const queen = pencil === 'supposed' ? 'supposed queen' : pencil ? 'trial queen' : 'queen';
  return isDisputed ? `${queen}, breaks a rule` : queen;
}

function describeLight({ part, ghost }: Light): string {
  if (ghost) return `, coach’s ${ghost === 'queen' ? 'queen' : 'X'}`;
  return part ? `, coach’s ${part}` : '';
}

/** "Queen, A, 3 5". */
export function briefCellLabel(
  board: Board,
  cell: Cell,
  standing: Standing,
  light: Light,
  autoCross: boolean,
): string {
  const contents = capitalised(describeContents(standing, autoCross)) + describeLight(light);
  return `${contents}, ${regionLetter(board.regions[cell])}, ${unitOf(board, 'row', cell) + 1} ${unitOf(board, 'column', cell) + 1}`;
}

export function cellLabel(
  board: Board,
  cell: Cell,
  standing: Standing,
  light: Light,
  autoCross: boolean,
): string {
  const contents = describeContents(standing, autoCross) + describeLight(light);
  return `${capitalised(cellName(board, cell))}, ${unitName(board, 'region', cell)}, ${contents}`;
}
