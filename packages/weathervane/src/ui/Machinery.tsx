import { CONCLUSION, Cursor } from '@parlour/play/ecs';
import { useActions, useQuery, useTrait, useTraitEffect, useWorld } from 'koota/react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { coach, vaneActions } from '../ecs/actions.ts';
import { IsSettled, Pointer, Vane } from '../ecs/traits.ts';
import { Evidence } from './Evidence.tsx';
import type { Plan } from './plan.ts';
import { Preview } from './Preview.tsx';
import { Shafts } from './Shafts.tsx';
import './machinery.css';

function Overlay({
  plan,
  className,
  children,
}: {
  plan: Plan;
  className: string;
  children: ReactNode;
}): ReactElement {
  return (
    <svg className={className} viewBox={`${-plan.margin} 0 ${plan.width} ${plan.height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** Every link. A settled vane's shaft goes dull, which leaves the movers that are still to be decided. */
export const Machinery = memo(function Machinery({ plan }: { plan: Plan }): ReactElement {
  const settled = useQuery(Vane, IsSettled).flatMap((vane) => vane.get(Vane)?.index ?? []);
  return (
    <Overlay plan={plan} className="machinery">
      <Shafts links={plan.links} settled={settled} />
    </Overlay>
  );
});

/** Picks out a hint's evidence, or else what a turn of the vane under the pointer or the cursor would move. */
export const Spotlight = memo(function Spotlight({ plan }: { plan: Plan }): ReactElement {
  const world = useWorld();
  const { pointAt } = useActions(vaneActions);
  const cursor = useTrait(world, Cursor)?.index;
  const active = useTrait(world, Pointer)?.index ?? cursor;
  const { advice, step } = useTrait(world, coach.Coaching) ?? coach.Coaching.schema();
  // A resting mouse must not hide the links of the vane that the keys have moved to.
  useTraitEffect(world, Cursor, (moved) => moved && pointAt(null));
  return (
    <Overlay plan={plan} className="spotlight">
      {advice ? (
        <Evidence plan={plan} steps={step === CONCLUSION ? advice.steps : advice.steps.slice(0, step + 1)} />
      ) : (
        <>
          <Shafts links={plan.links.filter(({ from }) => from === active)} />
          {active !== undefined && <Preview plan={plan} vane={active} />}
        </>
      )}
    </Overlay>
  );
});
