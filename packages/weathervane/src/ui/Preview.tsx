import { useActions, useTrait, useWorld } from 'koota/react';
import type { ReactElement, ReactNode } from 'react';
import { history, vaneActions } from '../ecs/actions.ts';
import { turn } from '../rules/game.ts';
import { pointAt } from './Dial.tsx';
import { ROOF } from './layout.ts';
import type { Plan } from './plan.ts';

/** A ring round a dial, and a wedge from where its arrow points to where it will. `x` and `y` are its roof's corner. */
export function Ghost({
  direction,
  x = 0,
  y = 0,
}: {
  direction: number;
  x?: number;
  y?: number;
}): ReactElement {
  const [from, to] = [direction, direction + 1].map((steps) => pointAt(steps, 27));
  return (
    <g className="ghost" transform={`translate(${x} ${y})`}>
      <circle cx={ROOF.dialX} cy={ROOF.dialY} r={ROOF.dialRadius + 1} pathLength="24" />
      <path d={`M${pointAt(direction + 0.5, 5)} ${from}A27 27 0 0 1 ${to}z`} />
    </g>
  );
}

/** What turning this vane would move. Nothing, if it cannot be turned. */
export function Preview({ plan, vane }: { plan: Plan; vane: number }): ReactNode {
  const { state } = useActions(vaneActions);
  // A draft in the editor has no game.
  if (!useTrait(useWorld(), history.Played)) return null;
  const now = state();
  const next = turn(now, vane).state;
  return plan.roofs.map(
    (roof, moved) =>
      next.directions[moved] !== now.directions[moved] && (
        <Ghost key={moved} direction={now.directions[moved]} {...roof} />
      ),
  );
}
