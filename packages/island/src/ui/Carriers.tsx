import { useMedia } from '@parlour/ui';
import { useWorld } from 'koota/react';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { Backlog, Carrier, GameClock, Scenario } from '../ecs/index.ts';
import { Layout, type Survey } from '../ecs/layout.ts';
import { nextCellOf } from '../ecs/systems/walk.ts';
import { isResting, pointOf, type Trip } from '../rules/index.ts';
import { useWatched } from './useWatched.ts';

/** Carriers keep to lanes, this much of a cell apart, so that those on one path are all seen. */
const LANES = [0, -0.27, 0.27];
/** How high each footstep lifts a carrier, in cells. */
const BOB = 0.06;

/** Where a carrier is drawn when `stride` of the tick, from 0 to 1, has passed. */
function poseOf(layout: Survey, trip: Trip, stride: number): string {
  const from = pointOf(layout.island, trip.cell);
  const to = pointOf(layout.island, nextCellOf(layout, trip) ?? trip.cell);
  const x = from.x + (to.x - from.x) * stride + LANES[trip.slot % LANES.length];
  const y = from.y + (to.y - from.y) * stride;
  const lift = isResting(trip) ? 0 : Math.abs(Math.sin(stride * 2 * Math.PI)) * BOB;
  return `translate(${x * 100}%, ${(y - lift) * 100}%)`;
}

/** React draws the carriers and their loads once a tick. Between ticks, only their transforms are set. */
export function Carriers(): ReactElement {
  const world = useWorld();
  const layout = useWatched(Layout);
  useWatched(GameClock, ({ tick }) => tick);
  const isPaused = useWatched(GameClock, ({ paused }) => paused);
  const isStill = useMedia('(prefers-reduced-motion: reduce)');
  const parent = useRef<HTMLDivElement>(null);
  const crews = layout.warehouses.flatMap(({ crew }) => crew);

  useLayoutEffect(() => {
    const figures = [...parent.current!.children] as HTMLElement[];
    const drawn = crews.map((): Trip | undefined => undefined);
    function pose(): void {
      if (world.get(Layout) !== layout) return;
      const ticks = (world.get(Backlog)!.ms * world.get(Scenario)!.clock.ticksPerSecond) / 1000;
      crews.forEach((carrier, at) => {
        const trip = carrier.get(Carrier);
        if (!trip || (trip === drawn[at] && isResting(trip))) return;
        drawn[at] = trip;
        figures[at].style.transform = poseOf(layout, trip, isStill ? 0 : ticks % 1);
      });
    }
    pose();
    return world.onChange(Backlog, pose);
  });

  return (
    <div ref={parent} className="island-carriers" data-walking={!isPaused || undefined}>
      {crews.map((carrier, at) => (
        <div key={at} data-art={carrier.get(Carrier)?.load?.good} />
      ))}
    </div>
  );
}
