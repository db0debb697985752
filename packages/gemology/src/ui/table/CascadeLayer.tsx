import type { Entity } from 'koota';
import { useActions, useQuery, useTrait, useWorld } from 'koota/react';
import { memo, useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { tableActions } from '../../ecs/actions.ts';
import { stacksOf, type Stack } from '../../ecs/journeys.ts';
import { Cascade, Journey, Matched, Socket } from '../../ecs/traits.ts';
import type { Cell } from '../../rules/board.ts';
import { isMotionReduced, useJourney, waveStart } from './motion.ts';

function placeOf(stops: readonly Cell[]): CSSProperties {
  const [row, column] = stops[stops.length - 1];
  return { '--row': row, '--column': column } as CSSProperties;
}

function SlidingStack({ stops, slots }: Stack): ReactNode {
  return (
    <span ref={useJourney(stops)} className="traveller" style={placeOf(stops)}>
      {slots.map((slot, at) => (
        <span key={at} className="gem" data-kind={slot} />
      ))}
    </span>
  );
}

function MatchedGem({ gem }: { gem: Entity }): ReactNode {
  const kind = useTrait(gem, Matched)?.kind;
  const stops = useTrait(gem, Journey)?.stops;
  const traveller = useJourney(stops);
  if (!stops) return null;
  const style = { ...placeOf(stops), '--delay': `${waveStart(stops.length - 2) - waveStart(0)}ms` };
  return (
    <span ref={traveller} className="traveller matched" data-kind={kind} style={style}>
      <span className="gem" data-kind={kind} />
    </span>
  );
}

/** No gem vanishes until the swap has landed, so the key's own frame is spared the setting up of that. */
function Waves({ children }: { children: ReactNode }): ReactNode {
  const [hasLanded, setLanded] = useState(isMotionReduced);
  useEffect(() => {
    const timer = setTimeout(setLanded, waveStart(0), true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className="cascade" data-landed={hasLanded || undefined} aria-hidden="true">
      {children}
    </div>
  );
}

/** Shows the gems that a move swapped, dropped or took. A timer ends the showing, as an animation may never run. */
export const CascadeLayer = memo(function CascadeLayer(): ReactNode {
  const cascade = useTrait(useWorld(), Cascade);
  const gems = useQuery(Matched);
  const awaited = useQuery(Socket, Journey);
  const { settle } = useActions(tableActions);

  useEffect(() => {
    if (!cascade) return undefined;
    const timer = setTimeout(settle, isMotionReduced() ? 0 : waveStart(cascade.waves));
    return () => clearTimeout(timer);
  }, [cascade, settle]);

  if (!cascade) return null;
  return (
    <Waves key={cascade.move}>
      {stacksOf(awaited).map((stack) => (
        <SlidingStack key={String(stack.stops)} {...stack} />
      ))}
      {gems.map((gem) => (
        <MatchedGem key={gem} gem={gem} />
      ))}
    </Waves>
  );
});
