import { formatMs, report, spreadOf } from '@parlour/play/bench';
import { SCENARIOS } from '../src/content/scenarios.ts';
import { make } from '../src/game.ts';
import { DIFFICULTIES } from '../src/rules/content.ts';
import { landOf } from '../src/rules/planner/land.ts';
import { plan, prove } from '../src/rules/planner/plan.ts';
import { BUILD_ORDERS, placements } from '../src/testing/build-orders.ts';

/** Processor time, which a busy machine inflates less than it does the clock's. */
function spent<Value>(work: () => Value): { value: Value; ms: number } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

function reportMedian(label: string, runs: { ms: number }[]): void {
  const { median, worst } = spreadOf(runs.map(({ ms }) => ms));
  report(`${label}, median`, `${formatMs(median)}, at worst ${formatMs(worst)}`);
}

for (const content of SCENARIOS) {
  const { value, ms } = spent(() => plan(content));
  const [ticks, stored] = [
    value?.ticks ?? Infinity,
    prove(landOf(content), [], placements(BUILD_ORDERS[content.id]))!.ticks,
  ];
  const figure = `${ticks} ticks against ${stored}, found in ${formatMs(ms)}`;
  report(`${content.name}, against its stored order`, figure);
}

const made = DIFFICULTIES.flatMap((difficulty) =>
  [1, 2, 3].map((seed) => spent(() => make.generate({ size: 12, difficulty, seed }))),
);
reportMedian('generating a 12×12', made);
const solved = made.filter((_, at) => at % 3 === 0).map(({ value }) => spent(() => plan(value)));
reportMedian('solving a 12×12', solved);
