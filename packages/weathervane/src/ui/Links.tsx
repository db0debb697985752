import { Cursor } from '@parlour/play/ecs';
import type { Entity } from 'koota';
import { useActions, useTrait, useTraitEffect, useWorld } from 'koota/react';
import { memo, type ReactElement } from 'react';
import { vaneActions } from '../ecs/actions.ts';
import { Gears, IsPinned, Pointer } from '../ecs/traits.ts';
import { dialCentre, ROOF } from './layout.ts';

/** Beyond this many links, drawing them all would hide the village. */
const MOST_SHOWN_AT_ONCE = 14;

type Point = { x: number; y: number };

/** An arc from the rim of one dial to the rim of another, bowed so that it clears the dials between. */
function arc(from: Point, to: Point): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const isNeighbour = length < ROOF.width * 1.2;
  // Along a street both ways arch upwards, clear of the badges and of each other.
  const isLeftward = dy === 0 && dx < 0;
  const bow = (isLeftward ? -(isNeighbour ? 40 : 105) : isNeighbour ? 14 : 86) / length;
  const control = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const rim = ({ x, y }: Point, gap: number): string => {
    const share = (ROOF.dialRadius + gap) / Math.hypot(control.x - x, control.y - y);
    return `${x + (control.x - x) * share} ${y + (control.y - y) * share}`;
  };
  return `M${rim(from, 1)}Q${control.x} ${control.y} ${rim(to, 7)}`;
}

/** The links of the vane under the pointer or the cursor, over a faint drawing of the rest. */
export const Links = memo(function Links({
  vanes,
  columns,
}: {
  vanes: Entity[];
  columns: number;
}): ReactElement {
  const world = useWorld();
  const { pointAt } = useActions(vaneActions);
  const cursor = useTrait(world, Cursor)?.index;
  const active = useTrait(world, Pointer)?.index ?? cursor;
  // A resting mouse must not hide the links of the vane that the keys have moved to.
  useTraitEffect(world, Cursor, (moved) => moved && pointAt(null));

  const links = vanes.flatMap((vane, from) =>
    vane.has(IsPinned) ? [] : (vane.get(Gears)?.links ?? []).map((to) => ({ from, to })),
  );
  const centre = (index: number): Point => dialCentre(index, columns, vanes.length);
  const draw = ({ from, to }: (typeof links)[number]): ReactElement => (
    <path key={`${from} ${to}`} d={arc(centre(from), centre(to))} />
  );
  const activeLinks = links.filter(({ from }) => from === active);
  return (
    <svg
      className="links"
      viewBox={`0 0 ${columns * ROOF.width} ${Math.ceil(vanes.length / columns) * ROOF.height}`}
      aria-hidden="true"
    >
      <marker
        id="link-head"
        viewBox="-3 -3 6 6"
        markerWidth="10"
        markerHeight="10"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M-2-3 3 0-2 3z" fill="context-stroke" />
      </marker>
      <g className="links-idle">
        {links
          .filter(({ from, to }) => from !== active && (to === active || links.length <= MOST_SHOWN_AT_ONCE))
          .map(draw)}
      </g>
      <g className="links-halo">{activeLinks.map(draw)}</g>
      <g className="links-active">{activeLinks.map(draw)}</g>
    </svg>
  );
});
