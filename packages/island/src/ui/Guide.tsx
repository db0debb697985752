import { announce, chordLabel, useKeysOf } from '@parlour/ui';
import { useTrait, useWorld } from 'koota/react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { guidanceFor } from '../ecs/advice.ts';
import { Settlement } from '../ecs/index.ts';
import type { Town } from '../ecs/town-text.ts';
import { useOutlook } from './useOutlook.ts';
import { briefOf, describeAdvice, describeTown } from './words.ts';

/** The scenario's brief or, in the first, what to do next. A link's town takes the place of both. */
export function Guide({ town }: { town?: Town }): ReactElement {
  const outlook = useOutlook();
  const { content } = outlook;
  const { population } = useTrait(useWorld(), Settlement)!;
  const advice = useMemo(() => guidanceFor(outlook, population), [outlook, population]);
  const step = advice && !town ? describeAdvice(content, advice) : undefined;
  const isNext = advice?.code === 'guide';
  const [spotKey = ''] = useKeysOf('spot');
  const said = useRef(step);

  useEffect(() => {
    // A blockage has just been told by the move that made it.
    if (step && isNext && step !== said.current) announce(`Next: ${step}`, { spokenOnly: true });
    said.current = step;
  }, [step, isNext]);

  return (
    <p className="island-guide" data-step={step || town ? true : undefined}>
      <span>{step ?? (town ? describeTown(content, town) : briefOf(content))}</span>
      <span className="sr-only">{` Settle ${content.start.goal} people. Digits choose a building, and ${chordLabel(spotKey)} finds a spot for it.`}</span>
    </p>
  );
}
