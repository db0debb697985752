import { cursorActions, GridShape, put } from '@parlour/play/ecs';
import type { World } from 'koota';
import { kindNamed, type Content, type Goods, type Placement } from '../rules/content.ts';
import { NOTHING } from '../rules/needs.ts';
import type { Status } from '../rules/simulation/economy.ts';
import { cellAt } from '../rules/terrain.ts';
import { setPlans, spawnBuilding, type BuildingRecord } from './buildings.ts';
import { heldBy, Layout, survey, type EntitySite } from './layout.ts';
import { Messages, type Message } from './messages.ts';
import { summarise } from './systems/summaries.ts';
import {
  Accounts,
  Backlog,
  Budget,
  Builder,
  Building,
  Carrier,
  Drafting,
  GameClock,
  Housing,
  Ledger,
  Name,
  NameCounter,
  Plans,
  Position,
  Producer,
  Scenario,
  Settlement,
  Snag,
  Stock,
  Treasury,
} from './traits.ts';

/** Everything that decides what happens next, as plain data. */
export interface Snapshot {
  content: Content;
  tick: number;
  status: Status;
  gold: number;
  accounts: { change: number; debtTicks: number };
  names: Readonly<Record<string, number>>;
  ledger: { made: Goods; consumed: Goods; demolished: Goods };
  samples: Goods[];
  log: Message[];
  buildings: BuildingRecord[];
  /** Left out when there are none. */
  plans?: Placement[];
}

export const openingOf = (content: Content): Snapshot => ({
  content,
  tick: 0,
  status: 'ongoing',
  gold: content.start.gold,
  accounts: { change: 0, debtTicks: 0 },
  names: {},
  ledger: { made: NOTHING, consumed: NOTHING, demolished: NOTHING },
  samples: [],
  log: [],
  buildings: content.start.buildings.map((lot) =>
    content.start.stock && kindNamed(content, lot.kind)?.carriers
      ? { ...lot, goods: content.start.stock }
      : lot,
  ),
});

function recordOf({ entity, kind, crew }: EntitySite): BuildingRecord {
  const { x, y } = entity.get(Position)!;
  return {
    kind: kind.name,
    calledAt: entity.get(Building)!.calledAt,
    x,
    y,
    progress: entity.get(Producer)?.progress,
    name: entity.get(Name)!.value,
    goods: heldBy(entity),
    household: entity.get(Housing),
    snag: entity.get(Snag),
    crew:
      kind.carriers &&
      crew.map((carrier) => {
        const { cell, target, load, fetch } = carrier.get(Carrier)!;
        return { cell, target, load, fetch };
      }),
  };
}

export const snapshot = (world: World): Snapshot => ({
  content: world.get(Scenario)!,
  tick: world.get(GameClock)!.tick,
  status: world.get(Settlement)!.status,
  gold: world.get(Treasury)!.gold,
  accounts: world.get(Accounts)!,
  names: world.get(NameCounter)!,
  ledger: world.get(Ledger)!,
  samples: world.get(Stock)!.samples,
  log: world.get(Messages)!.log,
  buildings: world.get(Layout)!.sites.map(recordOf),
  ...(world.get(Plans)!.queue.length > 0 && { plans: world.get(Plans)!.queue }),
});

/** Values are shared between snapshots, so most compare by identity. */
const isAlike = (a: BuildingRecord, b: BuildingRecord): boolean =>
  (Object.keys(a) as (keyof BuildingRecord)[]).every(
    (key) => a[key] === b[key] || JSON.stringify(a[key]) === JSON.stringify(b[key]),
  );

/** Gives the records left to spawn. Keeping what already matches lets an undo redraw only what it changes. */
function clearAllButUnchanged(world: World, { content, tick, buildings }: Snapshot): BuildingRecord[] {
  const isSameMoment = content === world.get(Scenario) && tick === world.get(GameClock)?.tick;
  const missing = new Map(buildings.map((record) => [cellAt(content.island, record.x, record.y), record]));
  for (const site of world.get(Layout)?.sites ?? []) {
    const record = isSameMoment && missing.get(site.cell);
    if (record && isAlike(recordOf(site), record)) missing.delete(site.cell);
    else for (const entity of [site.entity, ...site.crew]) entity.destroy();
  }
  return [...missing.values()];
}

/** Makes the world what the snapshot says, and pauses it. */
export function restore(world: World, saved: Snapshot): void {
  const missing = clearAllButUnchanged(world, saved);
  world.add(Scenario, GameClock, Backlog, Settlement, Treasury, Budget, Accounts);
  world.add(NameCounter, Ledger, Stock, Messages, Plans, Builder, Drafting, Layout);
  if (world.get(Scenario) !== saved.content) world.set(Scenario, saved.content);
  put(world, GameClock, { ...world.get(GameClock)!, tick: saved.tick, paused: true });
  world.set(Backlog, { ms: 0 });
  world.set(Settlement, { population: 0, goal: saved.content.start.goal, status: saved.status });
  put(world, Treasury, { gold: saved.gold });
  world.set(Accounts, saved.accounts);
  world.set(NameCounter, saved.names);
  world.set(Ledger, saved.ledger);
  world.set(Stock, { totals: NOTHING, trend: NOTHING, samples: saved.samples });
  world.set(Messages, { log: saved.log });
  setPlans(world, saved.plans ?? []);
  if (!kindNamed(saved.content, world.get(Builder)!.kind)) world.set(Builder, { kind: null });
  const { width, height } = saved.content.island;
  if (world.get(GridShape)?.columns !== width) cursorActions(world).setCursor(0);
  cursorActions(world).shapeGrid(width, width * height);
  for (const record of missing) spawnBuilding(world, record);
  survey(world);
  summarise(world);
}
