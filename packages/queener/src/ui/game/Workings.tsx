import { useTrait, useWorld } from 'koota/react';
import type { ReactNode } from 'react';
import { Coaching } from '../../ecs/squares.ts';
import type { Board, Cell } from '../../rules/board.ts';
import { bandOf, blocksOf } from '../../rules/coach/advice.ts';
import { cellsWhere, columnOf, rowOf } from '../../rules/geometry.ts';
import { liesIn } from '../../rules/logic/units.ts';

/** How far inside its cells a block is drawn, so that neighbours stand apart. */
const INSET = 0.09;

function boxRound(size: number, block: Cell[]): Record<'x' | 'y' | 'width' | 'height', number> {
  const [columns, rows] = [columnOf, rowOf].map((lineOf) => block.map((cell) => lineOf(size, cell)));
  const [x, y] = [Math.min(...columns) + INSET, Math.min(...rows) + INSET];
  return { x, y, width: Math.max(...columns) + 1 - INSET - x, height: Math.max(...rows) + 1 - INSET - y };
}

function outlineOf(size: number, cells: Cell[]): string {
  const inside = new Set(cells);
  const edges = cells.flatMap((cell) => {
    const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
    return [
      inside.has(cell - size) ? '' : `M${x} ${y}h1`,
      inside.has(cell + size) ? '' : `M${x} ${y + 1}h1`,
      x > 0 && inside.has(cell - 1) ? '' : `M${x} ${y}v1`,
      x < size - 1 && inside.has(cell + 1) ? '' : `M${x + 1} ${y}v1`,
    ];
  });
  return edges.join('');
}

/** What the step on show counts with, drawn over the board: a line round its band, and a box round each block. */
export function Workings({ board }: { board: Board }): ReactNode {
  const { advice, step } = useTrait(useWorld(), Coaching) ?? Coaching.schema();
  if (!advice) return null;
  const { size } = board;
  const now = advice.steps[step] ?? advice;
  const band = bandOf(board, now);
  const outline =
    band &&
    outlineOf(
      size,
      cellsWhere(board, (cell) => liesIn(board, band, cell)),
    );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} className="queener-workings" aria-hidden="true">
      {outline && (
        <>
          <path d={outline} />
          <path d={outline} data-band />
        </>
      )}
      {blocksOf(now).map((block) => (
        <rect key={block[0]} {...boxRound(size, block)} rx={0.2} />
      ))}
    </svg>
  );
}
