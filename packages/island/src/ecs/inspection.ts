// What a key asks of the world, as facts.
import { cursorActions } from '@parlour/play/ecs';
import type { World } from 'koota';
import { awaitedBy, type Content, type Goods, type Trouble } from '../rules/index.ts';
import { Layout, type Site } from './layout.ts';
import { outlookOf, prospectOf, walkFrom, type Outlook, type Prospect, type Walk } from './prospect.ts';
import { heldBy, peopleIn } from './stores.ts';
import {
  Budget,
  Builder,
  Crew,
  Drafting,
  GameClock,
  Plans,
  Scenario,
  Settlement,
  Snag,
  Stock,
  Treasury,
} from './traits.ts';

/** The island with its plans. A plan that has been picked up is left out. */
export function outlookIn(world: World): Outlook {
  const plans = world.get(Plans)!.queue.filter((plan) => plan !== world.get(Drafting)!.lifted);
  return outlookOf(world.get(Scenario)!, world.get(Layout)!, plans);
}

export function prospectAtCursor(world: World): Prospect | undefined {
  if (world.get(Settlement)!.status !== 'ongoing') return undefined;
  const hand = { ...world.get(Builder)!, ...world.get(Treasury)!, ...world.get(Drafting)! };
  return prospectOf(outlookIn(world), hand, cursorActions(world).cursor());
}

export const walkFromCursor = (world: World): Walk | undefined =>
  walkFrom(outlookIn(world), cursorActions(world).cursor());

interface Reading {
  people: number;
  held: Goods;
  snag?: Trouble;
  /** A warehouse's carriers who are out. */
  out: number;
  walk?: Walk;
}

export interface Inspection extends Reading {
  site: Site;
  /** What would let a contented house grow. */
  awaited?: string;
}

export function inspect(site: Site, reading: Reading): Inspection {
  const { dwelling } = site.kind;
  const awaited = dwelling && !reading.snag ? awaitedBy(dwelling, reading.people, reading.held) : undefined;
  return { ...reading, site, awaited };
}

export const inspectionIn = (world: World, site: Site): Inspection =>
  inspect(site, {
    people: peopleIn(site.entity),
    held: heldBy(site.entity),
    snag: site.entity.get(Snag),
    out: site.entity.get(Crew)?.out ?? 0,
    walk: walkFrom(outlookOf(world.get(Scenario)!, world.get(Layout)!), site.cell),
  });

export interface Standing {
  content: Content;
  gold: number;
  income: number;
  population: number;
  tick: number;
  paused: boolean;
  planned: number;
  totals: Goods;
  trend: Goods;
}

export function standingIn(world: World): Standing {
  const { tax, upkeep } = world.get(Budget)!;
  const { tick, paused } = world.get(GameClock)!;
  const { totals, trend } = world.get(Stock)!;
  return {
    content: world.get(Scenario)!,
    gold: world.get(Treasury)!.gold,
    income: tax - upkeep,
    population: world.get(Settlement)!.population,
    planned: world.get(Plans)!.queue.length,
    tick,
    paused,
    totals,
    trend,
  };
}
