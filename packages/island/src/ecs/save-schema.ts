import * as v from 'valibot';
import { cellAt, contentFault, kindNamed, layoutFault, PROBLEMS } from '../rules/index.ts';
import type { Save } from './history.ts';
import type { Snapshot } from './snapshot.ts';

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const upTo = (most: number) => v.pipe(count, v.minValue(1), v.maxValue(most));
const positive = upTo(1e6);
const text = v.string();
const texts = v.array(text);
const goods = v.record(text, count);
const point = { x: count, y: count };
const placement = { kind: text, ...point };
const load = v.nullable(v.object({ good: text, amount: positive }));

const tier = v.object({ name: text, people: positive, tax: count, eats: texts });

const kind = v.object({
  name: text,
  cost: count,
  upkeep: count,
  capacity: positive,
  beside: v.optional(v.picklist(['ground', 'water', 'rock', 'forest'])),
  recipe: v.optional(v.object({ takes: goods, makes: goods, ticks: positive })),
  dwelling: v.optional(
    v.object({
      growsOn: text,
      growTicks: positive,
      mealTicks: positive,
      tiers: v.pipe(
        v.array(tier),
        v.check((tiers) => tiers.length > 0),
      ),
    }),
  ),
  carriers: v.optional(v.object({ count: upTo(50), load: positive })),
});

export const contentShape = v.object({
  id: text,
  name: text,
  brief: text,
  goods: v.pipe(texts, v.maxLength(20)),
  kinds: v.pipe(v.array(kind), v.maxLength(9)),
  island: v.object({ width: count, height: count, terrain: v.optional(texts) }),
  clock: v.object({
    ticksPerSecond: upTo(60),
    graceTicks: positive,
    badgeTicks: count,
    patienceTicks: positive,
    quietTicks: positive,
    sampleTicks: positive,
    samples: upTo(100),
  }),
  start: v.object({ gold: count, goal: positive, buildings: v.array(v.object(placement)) }),
  medals: v.object({ gold: count, silver: count }),
});

const content = v.pipe(
  contentShape,
  v.check((read) => !contentFault(read)),
);

const building = v.object({
  ...placement,
  name: text,
  calledAt: count,
  goods,
  progress: v.optional(count),
  household: v.optional(v.object({ people: count, meal: count, growth: count })),
  snag: v.optional(v.object({ problem: v.picklist(PROBLEMS), good: text, since: count })),
  crew: v.optional(v.array(v.object({ cell: count, target: v.nullable(count), load, fetch: load }))),
});

/** Buildings stand where they may and hold what they can; carriers are on the map and bound for one of them. */
function isSound({ content: scenario, buildings }: Snapshot): boolean {
  if (layoutFault(scenario, buildings)) return false;
  const { island } = scenario;
  const cells = buildings.map(({ x, y }) => cellAt(island, x, y));
  return buildings.every(({ kind: name, goods: held = {}, crew = [] }) => {
    const { capacity } = kindNamed(scenario, name)!;
    const loads = crew.flatMap((trip) => [trip.load, trip.fetch]).flatMap((each) => each?.good ?? []);
    return (
      [...Object.keys(held), ...loads].every((good) => scenario.goods.includes(good)) &&
      Object.values(held).every((amount) => amount <= capacity) &&
      crew.every(
        ({ cell, target }) =>
          cell < island.width * island.height && (target === null || cells.includes(target)),
      )
    );
  });
}

const snapshot = v.object({
  content,
  tick: count,
  status: v.picklist(['ongoing', 'won', 'lost']),
  gold: whole,
  accounts: v.object({ change: whole, debtTicks: count }),
  names: goods,
  ledger: v.object({ made: goods, consumed: goods, demolished: goods }),
  samples: v.array(goods),
  log: v.array(v.object({ id: count, tick: count, subject: text, text })),
  buildings: v.array(building),
});

const edits = v.array(
  v.union([
    v.object({ type: v.literal('place'), ...placement }),
    v.object({ type: v.literal('demolish'), ...point }),
    v.object({ type: v.literal('begin'), content: v.optional(content) }),
  ]),
);

export const saveSchema: v.GenericSchema<unknown, Save> = v.pipe(
  v.object({ base: snapshot, done: edits, undone: edits }),
  v.check(({ base }) => isSound(base)),
);
