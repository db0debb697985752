import { Cursor, GridShape, hasSameFields } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import {
  memo,
  useDeferredValue,
  useMemo,
  type ComponentProps,
  type CSSProperties,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { cellIndexOf } from './Cell.tsx';

const cellsAlong = (cells: number): string => `calc(${cells} * (100% + var(--gap)))`;

/** One ring that is moved over the grid, which needs no layout and no painting. */
function CursorRing({ columns, count }: { columns: number; count: number }): ReactElement {
  const index = useTrait(useWorld(), Cursor)?.index ?? 0;
  const row = Math.floor(index / columns);
  // A short last row is centred.
  const column = (index % columns) + Math.max(0, (row + 1) * columns - count) / 2;
  return (
    <div
      className="cursor-ring"
      aria-hidden="true"
      style={{ transform: `translate(${cellsAlong(column)}, ${cellsAlong(row)})` }}
    />
  );
}

/** From this many cells, a board of a new size is too much to draw in one task. */
const MANY_CELLS = 100;

const isSameCell = (a: ReactElement, b: ReactElement): boolean =>
  a.type === b.type && a.key === b.key && hasSameFields(a.props as object, b.props as object);

/** A move on a large board changes a row or two, and React need not visit the rest. */
const Row = memo(
  ({ cells }: { cells: ReactElement[] }) => (
    <div role="row" className="board-row">
      {cells}
    </div>
  ),
  (a, b) => a.cells.length === b.cells.length && a.cells.every((cell, at) => isSameCell(cell, b.cells[at])),
);

interface GridProps extends Omit<ComponentProps<'div'>, 'children'> {
  label: string;
  /** One `Cell` for each index, in reading order. Memoise a long list, and a move skips it. */
  cells: ReactElement[];
  /** Heard here and not on each cell, so that cells can be memoised. */
  onCellClick?(index: number): void;
}

/** A labelled grid in the shape of the world's `GridShape`. It sets `--columns` and `--rows` for CSS. */
export function Grid({ label, cells, onCellClick, style, ...rest }: GridProps): ReactElement {
  const columns = useTrait(useWorld(), GridShape)?.columns ?? 1;
  const rows = Math.ceil(cells.length / columns);
  const shape = { '--columns': columns, '--rows': rows } as CSSProperties;
  const isArriving = useDeferredValue(cells.length) !== cells.length && cells.length >= MANY_CELLS;
  const drawnRows = useMemo(
    () =>
      Array.from({ length: rows }, (_, row) => (
        <Row key={row} cells={isArriving ? [] : cells.slice(row * columns, (row + 1) * columns)} />
      )),
    [cells, rows, columns, isArriving],
  );

  function onClick({ target }: MouseEvent): void {
    const index = cellIndexOf(target as Element);
    if (index !== undefined) onCellClick?.(index);
  }

  /* oxlint-disable jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- keys and focus belong to the GameArea */
  return (
    <div role="grid" onClick={onClick} aria-label={label} style={{ ...shape, ...style }} {...rest}>
      <CursorRing columns={columns} count={cells.length} />
      {drawnRows}
    </div>
  );
}
