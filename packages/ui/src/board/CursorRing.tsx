import { Cursor } from '@parlour/play/ecs';
import { useTrait, useWorld } from 'koota/react';
import type { ReactElement } from 'react';

const cellsAlong = (cells: number): string => `calc(${cells} * (100% + var(--gap)))`;

/** One ring that is moved over the grid, which needs no layout and no painting. */
export function CursorRing({ columns, count }: { columns: number; count: number }): ReactElement {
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
