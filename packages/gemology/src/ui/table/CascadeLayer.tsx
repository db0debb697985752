import type { Entity } from 'koota';
import { useActions, useQuery, useTrait, useWorld } from 'koota/react';
import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { tableActions } from '../../ecs/actions.ts';
import { Cascade, Journey, Matched } from '../../ecs/traits.ts';
import { isMotionReduced, useJourney, waveStart } from './motion.ts';

function MatchedGem({ gem }: { gem: Entity }): ReactNode {
  const kind = useTrait(gem, Matched)?.kind;
  const stops = useTrait(gem, Journey)?.stops;
  const traveller = useJourney(stops);
  if (!stops) return null;
  const [row, column] = stops[stops.length - 1];
  const style = { '--row': row, '--column': column, '--delay': `${waveStart(stops.length - 2)}ms` };
  return (
    <span ref={traveller} className="traveller matched" data-kind={kind} style={style as CSSProperties}>
      <span className="gem" />
    </span>
  );
}

/** Shows the matched gems going. A timer ends the showing, as an animation may never run. */
export function CascadeLayer(): ReactNode {
  const cascade = useTrait(useWorld(), Cascade);
  const gems = useQuery(Matched);
  const { settle } = useActions(tableActions);

  useEffect(() => {
    if (!cascade) return undefined;
    const timer = setTimeout(settle, isMotionReduced() ? 0 : waveStart(cascade.waves));
    return () => clearTimeout(timer);
  }, [cascade, settle]);

  if (!cascade) return null;
  return (
    <div key={cascade.move} className="cascade" aria-hidden="true">
      {gems.map((gem) => (
        <MatchedGem key={gem} gem={gem} />
      ))}
    </div>
  );
}
