import { useMedia } from '@parlour/ui';
import type { Entity } from 'koota';
import { useQuery, useTrait, useWorld } from 'koota/react';
import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { Layout } from '../../ecs/layout.ts';
import { nextCellOf } from '../../ecs/systems/carriers.ts';
import { Backlog, Carrier, GameClock, isResting, Scenario } from '../../ecs/traits.ts';
import { pointOf } from '../../rules/terrain.ts';

/** Carriers keep to lanes, this much of a cell apart, so that those on one path are all seen. */
const LANES = [0, -0.27, 0.27];
/** How high each footstep lifts a carrier, in cells. */
const BOB = 0.06;

interface FigureProps {
  carrier: Entity;
  isStill: boolean;
  isPaused: boolean;
}

/** React draws a carrier and its load when its trip changes. Between ticks, only its place is set. */
const Figure = memo(function Figure({ carrier, isStill, isPaused }: FigureProps): ReactElement {
  const world = useWorld();
  const trip = useTrait(carrier, Carrier);
  // Building work can turn a walker aside, and means nothing to one at rest.
  const ways = useTrait(trip && !isResting(trip) ? world : undefined, Layout);
  const figure = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!trip) return undefined;
    const layout = world.get(Layout)!;
    const from = pointOf(layout.island, trip.cell);
    const to = pointOf(layout.island, nextCellOf(layout, trip) ?? trip.cell);
    const isWalking = !isStill && !isResting(trip);
    const percentPerCell = 100 / layout.island.width;
    const { style } = figure.current!;
    function pose(): void {
      const ticks = (world.get(Backlog)!.ms * world.get(Scenario)!.clock.ticksPerSecond) / 1000;
      const stride = isWalking ? ticks % 1 : 0;
      const x = from.x + (to.x - from.x) * stride + LANES[trip!.slot % LANES.length];
      const y = from.y + (to.y - from.y) * stride - Math.abs(Math.sin(stride * 2 * Math.PI)) * BOB;
      // A hundred transforms would slow every key while the player pauses to build. Margins cost nothing at rest.
      if (isPaused) style.margin = `${y * percentPerCell}% 0 0 ${x * percentPerCell}%`;
      else style.transform = `translate(${x * 100}%, ${y * 100}%)`;
    }
    pose();
    // After a tick this trip is stale until React has drawn the next.
    return isWalking ? world.onChange(Backlog, () => carrier.get(Carrier) === trip && pose()) : undefined;
  }, [world, carrier, trip, ways, isStill, isPaused]);

  return <div key={String(isPaused)} ref={figure} data-art={trip?.load?.good} />;
});

export function Carriers(): ReactElement {
  const world = useWorld();
  const { paused } = useTrait(world, GameClock)!;
  const isStill = useMedia('(prefers-reduced-motion: reduce)');
  return (
    <div className="island-carriers" data-walking={!paused || undefined}>
      {useQuery(Carrier).map((carrier) => (
        <Figure key={carrier} carrier={carrier} isStill={isStill} isPaused={paused} />
      ))}
    </div>
  );
}
