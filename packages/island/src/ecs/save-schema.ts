import * as v from 'valibot';
import { cellAt, contentFault, kindNamed, layoutFault, PROBLEMS } from '../rules/index.ts';
import { storedScenario } from '../rules/scenario-shape.ts';
import type { Step } from './history.ts';
import type { Save } from './save.ts';
import type { KeptSnapshot } from './snapshot.ts';

const whole = v.pipe(v.number(), v.integer());
const count = v.pipe(whole, v.minValue(0));
const positive = v.pipe(count, v.minValue(1), v.maxValue(1e6));
const text = v.string();
const goods = v.record(text, count);
const point = { x: count, y: count };
const placement = { kind: text, ...point };
const load = v.nullable(v.object({ good: text, amount: positive }));

export const contentSchema = v.pipe(
  storedScenario,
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
function isSound({ content: scenario, buildings, plans = [] }: KeptSnapshot): boolean {
  if (layoutFault(scenario, [...buildings, ...plans])) return false;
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

const news = v.variant('code', [
  v.object({ code: v.literal('trouble'), building: text, problem: v.picklist(PROBLEMS), good: text }),
  v.object({ code: v.literal('leaving'), building: text, good: text }),
  v.object({ code: v.literal('milestone'), stage: count, people: count }),
  v.object({ code: v.literal('walled'), load }),
  v.object({ code: v.literal('won'), people: count, seconds: count }),
  v.object({ code: v.literal('debt') }),
  v.object({ code: v.literal('lost') }),
]);

const message = v.object({ id: count, tick: count, subject: text, text, news: v.optional(news) });
const plans = v.array(v.object(placement));

const snapshot = v.object({
  content: contentSchema,
  tick: count,
  status: v.picklist(['ongoing', 'won', 'lost']),
  gold: whole,
  accounts: v.object({ change: whole, debtTicks: count }),
  names: goods,
  ledger: v.object({ made: goods, consumed: goods, demolished: goods }),
  samples: v.array(goods),
  log: v.array(message),
  buildings: v.array(building),
  plans: v.optional(plans),
});

const works = [
  v.object({ type: v.literal('place'), ...placement }),
  v.object({ type: v.literal('demolish'), ...point }),
] as const;

const edits = v.array(
  v.union([...works, v.object({ type: v.literal('begin'), content: v.optional(contentSchema) })]),
);

export const stepSchema: v.GenericSchema<unknown, Step> = v.object({
  move: v.optional(
    v.variant('type', [
      ...works,
      v.object({ type: v.literal('plan'), plans }),
      v.object({ type: v.literal('shift'), from: v.object(point), to: v.object(point) }),
      v.object({ type: v.literal('drop'), ...point }),
    ]),
  ),
  ran: count,
  end: v.optional(v.picklist(['won', 'lost'])),
});

export const keptSnapshotSchema: v.GenericSchema<unknown, KeptSnapshot> = v.pipe(
  v.object({
    ...snapshot.entries,
    log: v.array(v.union([message, v.object({ id: count, tick: count, news })])),
  }),
  v.check((kept) => isSound(kept)),
);

export const saveSchema: v.GenericSchema<unknown, Save> = v.pipe(
  v.object({ base: snapshot, done: edits, undone: edits }),
  v.check(({ base }) => isSound(base)),
);
