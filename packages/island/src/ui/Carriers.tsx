import { useWorld } from 'koota/react';
import type { CSSProperties, ReactElement } from 'react';
import { Carrier, GameClock, Scenario } from '../ecs/index.ts';
import { Layout } from '../ecs/layout.ts';
import { nextCellOf } from '../ecs/systems/walk.ts';
import { isResting, pointOf } from '../rules/index.ts';
import { spriteUrl } from './Sprite.tsx';
import { useWatched } from './useWatched.ts';

/** Carriers keep to lanes, this much of a cell apart, so that those on one path are all seen. */
const LANES = [0, -0.27, 0.27];

/** Redrawn once a tick. CSS glides each carrier to its next cell in the time that the tick takes. */
export function Carriers(): ReactElement {
  const layout = useWatched(Layout);
  const { speed, paused } = useWatched(GameClock);
  const stride = `${1000 / useWorld().get(Scenario)!.clock.ticksPerSecond / speed}ms`;
  const carriers = layout.warehouses.flatMap(({ crew }) => crew.map((carrier) => carrier.get(Carrier)!));
  return (
    <div className="island-carriers" style={{ '--stride': stride } as CSSProperties} aria-hidden="true">
      {carriers.map((trip) => {
        const { x, y } = pointOf(layout.island, nextCellOf(layout, trip) ?? trip.cell);
        const lane = LANES[trip.slot % LANES.length];
        const isHome = isResting(trip);
        const transform = `translate(${(x + lane) * 100}%,${(y + (isHome ? 0.3 : lane / 3)) * 100}%)`;
        return (
          <div key={`${trip.home} ${trip.slot}`} style={{ transform }}>
            <svg viewBox="0 0 36 36" data-walking={(!isHome && !paused) || undefined}>
              <use href={spriteUrl('carrier')} x={6} y={9} width={24} height={24} />
              {trip.load && <use href={spriteUrl(trip.load.good)} x={8.5} y={-1.5} width={19} height={19} />}
            </svg>
          </div>
        );
      })}
    </div>
  );
}
