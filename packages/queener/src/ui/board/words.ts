import { plural, t } from '@lingui/core/macro';
import { capitalised, COLON, commaList, FULL_STOP, listOf, SEMICOLON } from '@parlour/play/words';
import type { BoardSection } from '@parlour/ui';
import type { Light, Standing } from '../../ecs/traits.ts';
import { regionLetter, type Board, type Cell, type Sized } from '../../rules/board.ts';
import { columnOf, rowOf, unitOf, type Unit } from '../../rules/geometry.ts';
import { cellsSharing, needOf } from '../../rules/play/clashes.ts';
import { cellName, namedUnits } from '../../words/coach.ts';
import { inCells, inQueens } from '../../words/faults.ts';

/** "row 3", "region B". */
export function unitName(board: Board, unit: Unit, cell: Cell): string {
  const number = unitOf(board, unit, cell);
  return namedUnits(unit, 1, unit === 'region' ? regionLetter(number) : number + 1);
}

export const sentences = (parts: unknown[]): string => parts.filter(Boolean).join(' ');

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

function describeLight({ part, ghost, block }: Light): string | undefined {
  if (ghost) return ghost === 'queen' ? t`hinted queen` : t`hinted X`;
  if (block) return t`hint’s block ${block}`;
  if (part === 'band') return undefined;
  return part && (part === 'target' ? t`hint’s target` : t`hint’s evidence`);
}

/** "Row 3 needs 1 more queen." Nothing where there is only one to find. */
export function describeNeed(
  board: Board,
  unit: Unit,
  cell: Cell,
  queens: readonly Cell[],
): string | undefined {
  if (!board.stars) return undefined;
  const name = capitalised(unitName(board, unit, cell));
  const need = needOf(board, unit, unitOf(board, unit, cell), queens);
  if (need < 0) return t`${name} has ${plural(-need, { one: '# queen', other: '# queens' })} too many.`;
  if (need === 0) return t`${name} is full.`;
  return need === board.stars
    ? t`${name} needs ${need} queens.`
    : t`${name} needs ${plural(need, { one: '# more queen', other: '# more queens' })}.`;
}

/** A cell's name in full, and for brief speech: "Queen, A, 3 5". */
export function describeCell(
  board: Board,
  cell: Cell,
  standing: Standing,
  light: Light,
  autoCross: boolean,
): { label: string; brief: string } {
  const contents = commaList([
    describeContents(standing, autoCross),
    !standing.isWrong && describeLight(light),
  ]);
  return {
    label: commaList([capitalised(cellName(board, cell)), unitName(board, 'region', cell), contents]),
    brief: commaList([capitalised(contents), regionLetter(board.regions[cell]), briefPlace(board, cell)]),
  };
}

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
    .map((run) => commaList([unitName(board, 'row', run[0]), linesOf(board, 'column', run)]))
    .join(SEMICOLON);
}

/** Reads along the row or column through a cell, taking like cells together. */
export function readLine(
  board: Board,
  line: 'row' | 'column',
  through: Cell,
  describe: (cell: Cell) => string,
): string {
  const runs = runsOf(cellsSharing(board, line, through), (last, next) => describe(last) === describe(next));
  const parts = runs.map((run) =>
    commaList([linesOf(board, line === 'row' ? 'column' : 'row', run), describe(run[0])]),
  );
  return `${capitalised(unitName(board, line, through))}${COLON}${parts.join(SEMICOLON)}${FULL_STOP}`;
}

export function describeRegion(board: Board, cells: Cell[], queens: Cell[], open: Cell[]): string {
  const room = open.length > 0 ? t`${open.length} open: ${listCells(board, open)}` : t`none open`;
  const placed =
    queens.length > 0
      ? plural(queens.length, {
          one: `queen on ${listCells(board, queens)}`,
          other: `queens on ${listCells(board, queens)}`,
        })
      : t`no queen`;
  const need = (board.stars ?? 1) - queens.length;
  const rest =
    need > 0 &&
    commaList([board.stars && (queens.length > 0 ? t`needs ${need} more` : t`needs ${need}`), room]);
  return `${capitalised(unitName(board, 'region', cells[0]))}${COLON}${commaList([inCells(cells.length), placed, rest])}${FULL_STOP}`;
}

/** A row, column or region, numbered from 0, and how many queens it still needs. */
export interface Lack {
  number: number;
  need: number;
}

/** With stars, each list is split by how many are needed, the fewest first. */
export function describeLacking(
  { stars }: Sized,
  regions: (Lack & { open: number })[],
  rows: Lack[],
  columns: Lack[],
): string[] {
  const room = ({ number, open }: Lack & { open: number }): string =>
    t`${regionLetter(number)} with ${open} open`;
  const numbered = (lines: Lack[]): string => listOf(lines.map(({ number }) => number + 1));
  function lists<Item extends Lack>(all: Item[], say: (some: Item[], need: number) => string): string[] {
    const needs = [...new Set(all.map(({ need }) => need))].sort((a, b) => a - b);
    return needs.map((need) =>
      say(
        all.filter((lack) => lack.need === need),
        need,
      ),
    );
  }
  return [
    ...lists(regions, (some, need) =>
      stars
        ? t`Regions that need ${inQueens(need)}: ${listOf(some.map(room))}.`
        : t`Regions to fill: ${listOf(some.map(room))}.`,
    ),
    ...lists(rows, (some, need) =>
      stars ? t`Rows that need ${inQueens(need)}: ${numbered(some)}.` : t`Rows to fill: ${numbered(some)}.`,
    ),
    ...lists(columns, (some, need) =>
      stars
        ? t`Columns that need ${inQueens(need)}: ${numbered(some)}.`
        : t`Columns to fill: ${numbered(some)}.`,
    ),
  ];
}

/** Each row's regions and marks, and then each region's cells. `contents` is nothing for an empty cell. */
export function describeBoard(
  board: Board,
  contents: (cell: Cell) => string | undefined,
  queens: readonly Cell[],
): BoardSection[] {
  const withNeed = (text: string, unit: Unit, [cell]: Cell[]): string =>
    sentences([text, describeNeed(board, unit, cell, queens)]);
  const numbers = [...Array(board.size).keys()];
  const rows = numbers.map((row) => {
    const cells = cellsSharing(board, 'row', row * board.size);
    const regions = runsOf(cells, (last, next) => board.regions[last] === board.regions[next]).map(
      (run) => `${run.length} ${regionLetter(board.regions[run[0]])}`,
    );
    const marks = [...new Set(cells.flatMap((cell) => contents(cell) ?? []))].map((held) => {
      const holders = cells.filter((cell) => contents(cell) === held);
      return ` ${capitalised(held)}${COLON}${linesOf(board, 'column', holders)}${FULL_STOP}`;
    });
    return {
      heading: t`Row ${row + 1}`,
      text: withNeed(`${commaList(regions)}${FULL_STOP}${marks.join('')}`, 'row', cells),
    };
  });
  const regions = numbers.map((region) => {
    const cells = cellsSharing(board, 'region', board.regions.indexOf(region));
    return {
      heading: t`Region ${regionLetter(region)}`,
      text: withNeed(
        `${inCells(cells.length)}${COLON}${listCells(board, cells)}${FULL_STOP}`,
        'region',
        cells,
      ),
    };
  });
  return [...rows, ...regions];
}
