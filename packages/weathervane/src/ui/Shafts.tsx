import type { ReactElement } from 'react';
import type { Point } from './layout.ts';
import type { Link } from './plan.ts';

const COLOURS = 7;
const BEND = 5;
const HEAD = 11;

const towards = (from: Point, to: Point, reach: number): string =>
  `${from.x + Math.sign(to.x - from.x) * reach} ${from.y + Math.sign(to.y - from.y) * reach}`;

/** A link with its corners rounded, so that a bend or a branch is never taken for a crossing. */
function pathOf({ points }: Link): string {
  const parts = points.map((point, at) => {
    const [before, after] = [points[at - 1], points[at + 1]];
    if (!before) return `M${point.x} ${point.y}`;
    if (!after) return `L${towards(point, before, HEAD)}`;
    return `L${towards(point, before, BEND)}Q${point.x} ${point.y} ${towards(point, after, BEND)}`;
  });
  return parts.join('');
}

function headOf({ points }: Link): string {
  const { x, y } = points[points.length - 1];
  return `M${x} ${y}l7 ${HEAD + 1}h-14z`;
}

/** Links drawn as machinery: for each vane a cog, and a shaft of its own colour with an arrowhead at each end. */
export function Shafts({ links, settled = [] }: { links: Link[]; settled?: number[] }): ReactElement[] {
  return [...new Set(links.map(({ from }) => from))].map((vane) => {
    const own = links.filter(({ from }) => from === vane);
    const path = own.map(pathOf).join('');
    const [{ x, y }] = own[0].points;
    return (
      <g
        key={vane}
        className="shaft"
        data-colour={own[0].shaft % COLOURS}
        data-settled={settled.includes(vane) || undefined}
      >
        <path className="shaft-casing" d={path} />
        <path className="shaft-rod" d={path} />
        <path className="shaft-head" d={own.map(headOf).join('')} />
        <circle className="shaft-teeth" cx={x} cy={y} r="6.4" pathLength="16" />
        <circle className="shaft-hub" cx={x} cy={y} r="3.8" />
      </g>
    );
  });
}
