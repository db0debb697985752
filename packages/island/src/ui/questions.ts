import { capitalised } from '@parlour/play';
import type { World } from 'koota';
import { islandActions, Messages, Scenario } from '../ecs/index.ts';
import { sidesOf } from '../rules/index.ts';
import { occupantOf } from './describe.ts';

export { adviceFor } from '../ecs/advice.ts';

const COMPASS = ['North', 'East', 'South', 'West'];
const EVENTS_SAID = 3;

export function around(world: World): string {
  const { x, y } = islandActions(world).cursorPoint();
  return sidesOf(x, y)
    .map((side, way) => `${COMPASS[way]}: ${occupantOf(world, side.x, side.y)}.`)
    .join(' ');
}

/** "Row 8. Empty 0 to 7. Warehouse 1 at 8. Empty 9 to 15." */
export function row(world: World): string {
  const { y } = islandActions(world).cursorPoint();
  const runs: { what: string; from: number; to: number }[] = [];
  for (let x = 0; x < world.get(Scenario)!.island.width; x++) {
    const what = occupantOf(world, x, y);
    const last = runs.at(-1);
    if (last?.what === what) last.to = x;
    else runs.push({ what, from: x, to: x });
  }
  const parts = runs.map(
    ({ what, from, to }) => `${capitalised(what)} ${from < to ? `${from} to` : 'at'} ${to}.`,
  );
  return `Row ${y}. ${parts.join(' ')}`;
}

export function events(world: World): string {
  const latest = world.get(Messages)!.log.slice(-EVENTS_SAID).toReversed();
  return latest.map(({ text }) => text).join(' ') || 'No messages yet.';
}
