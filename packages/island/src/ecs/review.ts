import type { World } from 'koota';
import type { Content, Goods, Kind } from '../rules/content.ts';
import { awaitedBy, minus, usedBy } from '../rules/needs.ts';
import { chronicleOf, type Attempt } from './history.ts';
import { Layout, Surveyed } from './layout.ts';
import { Crew, GameClock, Housing, Ledger, Settlement, Snag, Stock, Storage, Treasury } from './traits.ts';

export interface Sample {
  tick: number;
  people: number;
  gold: number;
  stock: Goods;
  made: Goods;
  used: Goods;
}

/** How a building spent the ticks that it stood. A warehouse's `busy` counts the share of its crew that was out. */
interface Tally {
  name: string;
  kind: Kind;
  ticks: number;
  starved: number;
  full: number;
  unreachable: number;
  busy: number;
  /** Its last walk to its warehouse. */
  steps?: number;
  depot?: string;
}

export interface Review {
  content: Content;
  samples: Sample[];
  tallies: Tally[];
  /** Ticks on which most houses that could have grown were waiting, by the good. Null is room, and '' a way to a warehouse. */
  waits: Map<string | null, number>;
}

const SAMPLE_SECONDS = 5;

const sampleOf = (world: World): Sample => ({
  tick: world.get(GameClock)!.tick,
  people: world.get(Settlement)!.population,
  gold: world.get(Treasury)!.gold,
  stock: world.get(Stock)!.totals,
  made: world.get(Ledger)!.made,
  used: world.get(Ledger)!.consumed,
});

/** What held growth up on this tick; undefined if most houses were growing. */
function holdUpIn(world: World): string | null | undefined {
  const votes = new Map<string | undefined, number>();
  let offer: string | undefined;
  world.query(Housing, Storage, Surveyed).readEach(([{ people, growth }, { goods }, { kind }], house) => {
    const good = house.get(Snag)?.good;
    if (good !== undefined || growth > 0) votes.set(good, (votes.get(good) ?? 0) + 1);
    else offer ??= awaitedBy(kind.dwelling!, people, goods);
  });
  return votes.size > 0 ? [...votes].sort((a, b) => b[1] - a[1])[0][0] : (offer ?? null);
}

function tallyBuildings(world: World, tallies: Map<string, Tally>): void {
  const layout = world.get(Layout)!;
  world.query(Surveyed).readEach(([{ name, kind, cell, depot, crew }], building) => {
    const tally = tallies.get(name) ?? { name, kind, ticks: 0, starved: 0, full: 0, unreachable: 0, busy: 0 };
    const problem = building.get(Snag)?.problem;
    tallies.set(name, tally);
    tally.ticks++;
    if (problem) tally[problem === 'hungry' ? 'starved' : problem]++;
    if (kind.carriers) tally.busy += building.get(Crew)!.out / crew.length;
    tally.steps = depot && layout.distancesTo(depot.cell)[cell];
    tally.depot = depot?.name;
  });
}

/** Goes over an attempt, and notes where its time went. */
export function reviewOf(attempt: Attempt): Review {
  const samples: Sample[] = [];
  const tallies = new Map<string, Tally>();
  const waits: Review['waits'] = new Map();
  let last: Sample | undefined;
  chronicleOf(attempt, (world) => {
    const isFirst = !last;
    last = sampleOf(world);
    if (isFirst || last.tick % (SAMPLE_SECONDS * attempt.setup.clock.ticksPerSecond) === 0)
      samples.push(last);
    if (isFirst) return;
    tallyBuildings(world, tallies);
    const good = holdUpIn(world);
    if (good !== undefined) waits.set(good, (waits.get(good) ?? 0) + 1);
  });
  if (last && samples.at(-1) !== last) samples.push(last);
  return { content: attempt.setup, samples, tallies: [...tallies.values()], waits };
}

/** Goods made and used a minute, over the last `seconds` or else the whole game. */
export function flowsIn({ content, samples }: Review, seconds = Infinity): { made: Goods; used: Goods } {
  const { ticksPerSecond } = content.clock;
  const end = samples[samples.length - 1];
  const start = samples.findLast(({ tick }) => end.tick - tick >= seconds * ticksPerSecond) ?? samples[0];
  const minutes = (end.tick - start.tick) / ticksPerSecond / 60;
  const rates = (side: 'made' | 'used'): Goods =>
    Object.fromEntries(
      Object.entries(minus(end[side], start[side])).map(([good, sum]) => [good, sum / minutes]),
    );
  return minutes > 0 ? { made: rates('made'), used: rates('used') } : { made: {}, used: {} };
}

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
  const hub = tallies.find((tally) => tally.name === depot);
  const crew = hub && { name: hub.name, share: hub.busy / hub.ticks };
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
  const cause: Cause | undefined = good
    ? causeOf(review, good)
    : stranded && { code: 'unreachable', name: stranded.name };
  return { good, ticks, cause };
}
