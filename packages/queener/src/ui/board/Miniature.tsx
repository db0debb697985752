import type { ReactElement, SVGProps } from 'react';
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

interface MiniatureProps extends SVGProps<SVGSVGElement> {
  board: Board;
  colours: readonly string[];
}

/** A picture of a board. Its children are drawn in units of one cell. */
export function Miniature({ board, colours, children, ...rest }: MiniatureProps): ReactElement {
  const { size, regions } = board;
  const shapeOf = (region: number): string =>
    regions
      .map((own, cell) => (own === region ? `M${columnOf(size, cell)} ${rowOf(size, cell)}h1v1h-1z` : ''))
      .join('');
  return (
    <svg viewBox={`-0.1 -0.1 ${size + 0.2} ${size + 0.2}`} aria-hidden="true" {...rest}>
      <rect width={size} height={size} fill="#fff" />
      {colours.slice(0, size).map((colour, region) => (
        <path key={region} d={shapeOf(region)} fill={colour} stroke="#2c183830" strokeWidth="0.02" />
      ))}
      <path
        d={`${bordersPath(board)}M0 0h${size}v${size}H0z`}
        fill="none"
        stroke="#2c1838"
        strokeWidth={size / 55}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
      {children}
    </svg>
  );
}
