import { formatMs, reportTarget, spreadOf } from '@parlour/play/bench';
import { generate } from '../src/content/endless.ts';
import { SCENARIOS } from '../src/content/index.ts';
import { DIFFICULTIES, plan, type Content } from '../src/rules/index.ts';
import { landOf } from '../src/rules/planner/town.ts';
import { lotsOf, Trial } from '../src/rules/planner/trial.ts';
import { BUILD_ORDERS } from '../src/testing/build-orders.ts';

/** Processor time, which a busy machine inflates less than it does the clock's. */
function spent<Value>(work: () => Value): { value: Value; ms: number } {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
}

function storedTicks(content: Content): number {
  const steps = BUILD_ORDERS[content.id as keyof typeof BUILD_ORDERS].split(';').map((step) => {
    const [, kind, x, y] = /(.+) (\d+),(\d+)/.exec(step.trim())!;
    return { kind, x: Number(x), y: Number(y) };
  });
  const land = landOf(content);
  const trial = new Trial(land, lotsOf(land, steps));
  while (trial.status === 'ongoing') trial.step();
  return trial.tick;
}

function reportMedian(label: string, runs: { ms: number }[]): void {
  const { median, worst } = spreadOf(runs.map(({ ms }) => ms));
  reportTarget(
    `${label}, median under 3 s`,
    `${formatMs(median)}, at worst ${formatMs(worst)}`,
    median < 3000,
  );
}

for (const content of SCENARIOS) {
  const { value, ms } = spent(() => plan(content));
  const [ticks, stored] = [value?.ticks ?? Infinity, storedTicks(content)];
  const figure = `${ticks} ticks against ${stored}, found in ${formatMs(ms)}`;
  reportTarget(`${content.name}, no slower than its stored order`, figure, ticks <= stored);
}

const made = DIFFICULTIES.flatMap((difficulty) =>
  [1, 2, 3].map((seed) => spent(() => generate({ size: 12, difficulty, seed }))),
);
reportMedian('generating a 12×12', made);
const solved = made.filter((_, at) => at % 3 === 0).map(({ value }) => spent(() => plan(value)));
reportMedian('solving a 12×12', solved);
