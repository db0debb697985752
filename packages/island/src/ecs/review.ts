import type { World } from 'koota';
import type { Content, Goods } from '../rules/content.ts';
import { minus } from '../rules/needs.ts';
import { chronicleOf, type Attempt } from './history.ts';
import { Surveyed } from './layout.ts';
import { Crew, GameClock, Ledger, Settlement, Stock, Treasury } from './traits.ts';

export interface Sample {
  tick: number;
  people: number;
  gold: number;
  stock: Goods;
  made: Goods;
  used: Goods;
}

/** How a warehouse spent the ticks that it stood. `busy` counts the share of its crew that was out. */
interface Tally {
  name: string;
  ticks: number;
  busy: number;
  /** How many buildings it last served. */
  served: number;
}

export interface Review {
  content: Content;
  samples: Sample[];
  tallies: Tally[];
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

function tallyWarehouses(world: World, tallies: Map<string, Tally>): void {
  world.query(Crew, Surveyed).readEach(([{ out }, { name, crew, round }]) => {
    const { ticks = 0, busy = 0 } = tallies.get(name) ?? {};
    tallies.set(name, { name, ticks: ticks + 1, busy: busy + out / crew.length, served: round.length });
  });
}

/** Goes over an attempt, and notes where its time went. */
export function reviewOf(attempt: Attempt): Review {
  const samples: Sample[] = [];
  const tallies = new Map<string, Tally>();

  let last: Sample | undefined;
  chronicleOf(attempt, (world) => {
    const isFirst = !last;
    last = sampleOf(world);
    if (isFirst || last.tick % (SAMPLE_SECONDS * attempt.setup.clock.ticksPerSecond) === 0)
      samples.push(last);
    if (!isFirst) tallyWarehouses(world, tallies);
  });
  if (last && samples.at(-1) !== last) samples.push(last);
  return { content: attempt.setup, samples, tallies: [...tallies.values()] };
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
