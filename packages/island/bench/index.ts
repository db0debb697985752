import { formatMs, report, spreadOf, timed } from '@parlour/play/bench';
import { createWorld, type World } from 'koota';
import { SCENARIOS } from '../src/content/scenarios.ts';
import { islandActions } from '../src/ecs/actions.ts';
import { clockActions } from '../src/ecs/clock.ts';
import { history } from '../src/ecs/history.ts';
import { snapshot } from '../src/ecs/snapshot.ts';
import { Carrier, GameClock, isResting } from '../src/ecs/traits.ts';
import type { Content } from '../src/rules/content.ts';
import { BUILD_ORDERS, placements } from '../src/testing/build-orders.ts';
import { builtUpIsland } from './built-up.ts';

const TICKS_AN_HOUR = 7200;

function worldOf(content: Content): World {
  const world = createWorld();
  history.actions(world).load(history.opening(content));
  return world;
}

function run(world: World, ticks: number): number[] {
  const { step } = clockActions(world);
  return Array.from({ length: ticks }, () => timed(step).ms);
}

function medianTick(label: string, content: Content): number {
  const world = worldOf(content);
  run(world, 1000);
  const { median, p95 } = spreadOf(run(world, 2000));
  const carriers = world.query(Carrier);
  const walking = carriers.filter((carrier) => !isResting(carrier.get(Carrier)!)).length;
  console.log(
    `${label}: median ${formatMs(median)}, p95 ${formatMs(p95)}, ${walking} of ${carriers.length} out`,
  );
  world.destroy();
  return median;
}

function measureAnHour(): void {
  const world = worldOf(builtUpIsland(100, 'usual'));
  const [before, after] = [0, 1].map(() => {
    run(world, TICKS_AN_HOUR);
    globalThis.gc!();
    return { heap: process.memoryUsage().heapUsed, save: JSON.stringify(snapshot(world)).length };
  });
  for (const measure of ['heap', 'save'] as const) {
    const sizes = [before, after].map((moment) => `${(moment[measure] / 1000).toFixed(1)} kB`).join(' → ');
    report(`${measure} over an hour of game time`, sizes);
  }
}

/** One plan for the whole game is the worst case: a rewind must go over it from the start. */
function measureJumps(): void {
  const content = SCENARIOS[SCENARIOS.length - 1];
  const world = worldOf(content);
  const { goTo, runToEnd } = clockActions(world);
  islandActions(world).planBuildings(placements(BUILD_ORDERS[content.id]));
  const longest = Math.max(timed(runToEnd).ms, timed(() => goTo(world.get(GameClock)!.tick - 1)).ms);
  report('the longest jump on The Great Isle', formatMs(longest));
  world.destroy();
}

const usual = medianTick('100 carriers at the usual pace', builtUpIsland(100, 'usual'));
const hundred = medianTick('100 carriers, hurried', builtUpIsland(100, 'hurried'));
const thousand = medianTick('1,000 carriers, hurried', builtUpIsland(1000, 'hurried'));
report('a tick with 100 carriers', formatMs(usual));
report('ten times the carriers', `${(thousand / hundred).toFixed(1)}×`);
measureJumps();
measureAnHour();
