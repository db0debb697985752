import { t } from '@lingui/core/macro';
import { capitalised } from '@parlour/play/words';
import type { Light, Standing } from '../../ecs/traits.ts';
import { regionLetter, type Board, type Cell, type Sized } from '../../rules/board.ts';
import { columnOf, rowOf } from '../../rules/geometry.ts';
import { unitOf, type Unit } from '../../rules/play/clashes.ts';
import { cellName, namedUnits } from '../../words/coach.ts';
import { inCells } from '../../words/faults.ts';

/** "row 3", "region B". */
export function unitName(board: Board, unit: Unit, cell: Cell): string {
  const number = unitOf(board, unit, cell);
  return namedUnits(unit, 1, unit === 'region' ? regionLetter(number) : number + 1);
}

export const commaList = (parts: unknown[]): string => parts.filter(Boolean).join(', ');

export const briefPlace = ({ size }: Sized, cell: Cell): string =>
  `${rowOf(size, cell) + 1} ${columnOf(size, cell) + 1}`;

/** One cell by name, or several by count. */
export const cellsName = (board: Board, cells: readonly Cell[]): string =>
  cells.length === 1 ? cellName(board, cells[0]) : inCells(cells.length);

export function describeContents(standing: Standing, autoCross: boolean): string {
  const { mark, isWrong, isAttacked, isDisputed, pencil } = standing;
  if (isWrong) return t`wrong`;
  if (mark === 'empty') return autoCross && isAttacked ? t`ruled out` : t`empty`;
  if (mark === 'cross') return pencil ? t`trial X` : t`crossed out`;
  const queen = pencil === 'supposed' ? t`supposed queen` : pencil ? t`trial queen` : t`queen`;
  return isDisputed ? t`${queen}, breaks a rule` : queen;
}

function describeLight({ part, ghost }: Light): string | undefined {
  if (ghost) return ghost === 'queen' ? t`coach’s queen` : t`coach’s X`;
  return part && (part === 'target' ? t`coach’s target` : t`coach’s evidence`);
}

/** A cell's name in full, and for brief speech: "Queen, A, 3 5". */
export function describeCell(
  board: Board,
  cell: Cell,
  standing: Standing,
  light: Light,
  autoCross: boolean,
): { label: string; brief: string } {
  const contents = commaList([describeContents(standing, autoCross), describeLight(light)]);
  return {
    label: commaList([capitalised(cellName(board, cell)), unitName(board, 'region', cell), contents]),
    brief: commaList([capitalised(contents), regionLetter(board.regions[cell]), briefPlace(board, cell)]),
  };
}
