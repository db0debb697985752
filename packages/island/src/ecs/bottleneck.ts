import { usedBy } from '../rules/index.ts';
import type { Review, Tally } from './review.ts';

export type Cause =
  | { code: 'unmade'; good: string }
  | { code: 'unreachable'; name: string }
  | { code: 'far'; name: string; steps: number }
  | { code: 'carriers'; name: string; share: number }
  | { code: 'flat-out'; good: string; names: string[] };

/** What houses waited longest for. A `good` of null is room; `ticks` is for how long. */
export interface Bottleneck {
  good: string | null;
  ticks: number;
  cause?: Cause;
}

const LONG_WALK = 7;
/** Shares of a building's time: hardly stopped at all, and hardly ever at rest. */
const SELDOM = 0.1;
const OVERWORKED = 0.85;

const shareOf = (tallies: Tally[], spent: (tally: Tally) => number): number =>
  tallies.reduce((sum, tally) => sum + spent(tally), 0) / tallies.reduce((sum, { ticks }) => sum + ticks, 0);

/** Follows a want back along its chain of makers: to one that is missing, cut off or never idle, else to the haulage. */
function causeOf({ tallies }: Review, wanted: string): Cause | undefined {
  const chain = new Set([wanted]);
  const hauled = tallies.filter(({ kind }) => kind.dwelling && usedBy(kind).includes(wanted));
  let limit: Cause | undefined;
  for (const good of chain) {
    const makers = tallies.filter(({ kind }) => kind.recipe?.makes[good]);
    if (makers.length === 0) return { code: 'unmade', good };
    const stranded = makers.find(({ unreachable, ticks }) => unreachable > ticks / 2);
    if (stranded) return { code: 'unreachable', name: stranded.name };
    hauled.unshift(...makers);
    if (shareOf(makers, ({ starved, full }) => starved + full) < SELDOM)
      limit ??= { code: 'flat-out', good, names: makers.map(({ name }) => name) };
    else for (const input of Object.keys(makers[0].kind.recipe!.takes)) chain.add(input);
  }
  const [{ name, steps = 0, depot }] = hauled.toSorted((a, b) => (b.steps ?? 0) - (a.steps ?? 0));
  const [crew] = tallies
    .filter((tally) => tally.name === depot)
    .map((tally) => ({ name: tally.name, share: tally.busy / tally.ticks }));
  const isOverworked = crew && crew.share >= OVERWORKED;
  if (limit && !isOverworked) return limit;
  if (steps >= LONG_WALK) return { code: 'far', name, steps };
  return limit ?? (crew && { code: 'carriers', ...crew });
}

export function bottleneckIn(review: Review): Bottleneck | undefined {
  const [longest] = [...review.waits].sort((a, b) => b[1] - a[1]);
  if (!longest) return undefined;
  const [good, ticks] = longest;
  if (good === null) return { good, ticks };
  // A house with no way to it waits for nothing in particular.
  const stranded = review.tallies.find(({ kind, unreachable }) => kind.dwelling && unreachable > 0);
  return {
    good,
    ticks,
    cause: good ? causeOf(review, good) : stranded && { code: 'unreachable', name: stranded.name },
  };
}
