import { memo, type ReactElement } from 'react';
import type { Board } from '../../rules/board.ts';
import { columnOf, rowOf } from '../../rules/geometry.ts';

/** The edges between regions, as a path in which a cell is one unit wide. */
export function bordersPath({ size, regions }: Board): string {
  const edges = regions.map((region, cell) => {
    const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
    const left = x > 0 && regions[cell - 1] !== region ? `M${x} ${y}v1` : '';
    const top = y > 0 && regions[cell - size] !== region ? `M${x} ${y}h1` : '';
    return left + top;
  });
  return edges.join('');
}

export const Borders = memo(function Borders({ board }: { board: Board }): ReactElement {
  return (
    <svg viewBox={`0 0 ${board.size} ${board.size}`} className="queener-borders" aria-hidden="true">
      <path d={bordersPath(board)} />
    </svg>
  );
});
