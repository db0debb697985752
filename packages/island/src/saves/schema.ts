import { countSchema as count } from '@parlour/play/storage';
import * as v from 'valibot';
import type { Step } from '../ecs/history.ts';
import type { Snapshot } from '../ecs/snapshot.ts';
import { kindNamed } from '../rules/content.ts';
import { PROBLEMS } from '../rules/needs.ts';
import { contentFault, layoutFault } from '../rules/placement.ts';
import { storedScenario } from '../rules/scenario-shape.ts';
import { cellAt } from '../rules/terrain.ts';
import { attemptsIn, messageIn } from './first-version.ts';

const whole = v.pipe(v.number(), v.integer());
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
function isSound({ content: scenario, buildings, plans = [] }: Snapshot): boolean {
  if (contentFault(scenario) ?? layoutFault(scenario, [...buildings, ...plans])) return false;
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

const message = v.object({ id: count, tick: count, news });
const sentence = v.object({ id: count, tick: count, subject: text, text });
const log = v.pipe(
  v.array(v.union([message, sentence])),
  v.transform((all) => all.flatMap((one) => ('news' in one ? one : messageIn(one)))),
);
const plans = v.array(v.object(placement));

export const snapshotSchema: v.GenericSchema<unknown, Snapshot> = v.pipe(
  v.object({
    content: contentSchema,
    tick: count,
    status: v.picklist(['ongoing', 'won', 'lost']),
    gold: whole,
    accounts: v.object({ change: whole, debtTicks: count }),
    names: goods,
    ledger: v.object({ made: goods, consumed: goods, demolished: goods }),
    samples: v.array(goods),
    log,
    buildings: v.array(building),
    plans: v.optional(plans),
  }),
  v.check((read) => isSound(read)),
);

const works = [
  v.object({ type: v.literal('place'), ...placement }),
  v.object({ type: v.literal('demolish'), ...point }),
] as const;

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

const edits = v.array(
  v.union([...works, v.object({ type: v.literal('begin'), content: v.optional(contentSchema) })]),
);

export const firstVersionSchema = v.pipe(
  v.object({ base: snapshotSchema, done: edits, undone: edits }),
  v.transform(attemptsIn),
);
