import { clockTime } from '@parlour/play';
import { announce, useKeysOf, chordLabel } from '@parlour/ui';
import type { World } from 'koota';
import { useWorld } from 'koota/react';
import { useEffect, useRef, type ReactElement } from 'react';
import { FIRST_LANDING } from '../content/first-landing.ts';
import { GUIDE } from '../content/guide.ts';
import { Scenario, Settlement } from '../ecs/index.ts';
import { Layout } from '../ecs/layout.ts';
import { useWatched } from './useWatched.ts';

/** The first step of the guide that is not done, in the scenario that has one. Every step needs a warehouse. */
export function guideStep(world: World): string | undefined {
  const { population, status } = world.get(Settlement)!;
  if (world.get(Scenario)!.id !== FIRST_LANDING.id || status !== 'ongoing') return undefined;
  const { sites, warehouses } = world.get(Layout)!;
  if (warehouses.length === 0) return undefined;
  const isShort = ([name, count]: [string, number]): boolean =>
    sites.filter(({ kind }) => kind.name === name).length < count;
  return GUIDE.find(
    ({ buildings = {}, people = 0 }) => population < people || Object.entries(buildings).some(isShort),
  )?.text;
}

/** The scenario's brief or, in the first, what to do next. */
export function Guide(): ReactElement {
  const { brief, medals } = useWatched(Scenario);
  useWatched(Layout);
  useWatched(Settlement);
  const step = guideStep(useWorld());
  const [spotKey = ''] = useKeysOf('spot');
  const said = useRef(step);

  useEffect(() => {
    if (step && step !== said.current) announce(`Next: ${step}`, { spokenOnly: true });
    said.current = step;
  }, [step]);

  return (
    <p className="island-guide" data-step={step ? true : undefined}>
      {step ?? `${brief} Par is ${clockTime(medals.gold)}.`}
      <span className="sr-only">
        {' '}
        Digits choose a building, and {chordLabel(spotKey)} finds a spot for it.
      </span>
    </p>
  );
}
