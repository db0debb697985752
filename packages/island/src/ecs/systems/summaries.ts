import { put } from '@parlour/play/ecs';
import { shallowEqual, type World } from 'koota';
import type { Goods } from '../../rules/content.ts';
import { amountOf, minus, taxOf, troubleOf } from '../../rules/needs.ts';
import { heldBy, inReadingOrder, peopleIn, Surveyed, type EntitySite } from '../layout.ts';
import { report } from '../messages.ts';
import {
  Badge,
  Budget,
  GameClock,
  Housing,
  Scenario,
  Settlement,
  Snag,
  Stock,
  Storage,
  Warehouse,
} from '../traits.ts';

function takeCensus(world: World): void {
  const budget = { tax: 0, upkeep: 0 };
  let population = 0;
  world.query(Surveyed).readEach(([{ kind }]) => (budget.upkeep += kind.upkeep));
  world.query(Housing, Surveyed).readEach(([{ people }, { kind }]) => {
    population += people;
    budget.tax += taxOf(kind.dwelling!, people);
  });
  put(world, Budget, budget);
  put(world, Settlement, { ...world.get(Settlement)!, population });
}

function setStock(world: World, totals: Goods, samples: Goods[]): void {
  world.set(Stock, { totals, samples, trend: minus(totals, samples[0] ?? {}) });
}

function countStock(world: World): void {
  const stores = world.query(Warehouse).map(heldBy);
  const totals: Record<string, number> = {};
  for (const good of world.get(Scenario)!.goods) {
    totals[good] = stores.reduce((sum, held) => sum + amountOf(held, good), 0);
  }
  const stock = world.get(Stock)!;
  if (!shallowEqual(totals, stock.totals)) setStock(world, totals, stock.samples);
}

export function sampleStock(world: World): void {
  const { clock } = world.get(Scenario)!;
  if (world.get(GameClock)!.tick % clock.sampleTicks !== 0) return;
  const { totals, samples } = world.get(Stock)!;
  setStock(world, totals, [...samples, totals].slice(-clock.samples));
}

/** A producer often waits a moment for its carrier; a badge that flickered with that would tell nothing. */
function pinBadges(world: World): void {
  const { tick } = world.get(GameClock)!;
  const { badgeTicks } = world.get(Scenario)!.clock;
  world.query(Storage, Surveyed).readEach(([{ goods }, { kind, depot }], entity) => {
    const trouble = troubleOf(kind, goods, kind.dwelling ? peopleIn(entity) : 0, depot !== undefined);
    const snag = entity.get(Snag);
    const isSame = trouble?.problem === snag?.problem && trouble?.good === snag?.good;
    if (snag && !isSame) entity.remove(Snag, Badge);
    if (!trouble) return;
    const since = snag && isSame ? snag.since : tick;
    if (!isSame) entity.add(Snag({ problem: trouble.problem, good: trouble.good, since }));
    const isStoppage = trouble.problem === 'starved' || trouble.problem === 'full';
    if ((!isStoppage || tick - since >= badgeTicks) && !entity.has(Badge)) entity.add(Badge(trouble));
  });
}

/** A problem that lasts is logged, once. */
export function reportProblems(world: World): void {
  const lastingSince = world.get(GameClock)!.tick - world.get(Scenario)!.clock.patienceTicks;
  const lasting: EntitySite[] = [];
  world.query(Snag, Surveyed).readEach(([{ since }, site]) => since === lastingSince && lasting.push(site));
  for (const { entity, name } of lasting.sort(inReadingOrder)) {
    const { problem, good } = entity.get(Snag)!;
    report(world, { code: 'trouble', building: name, problem, good });
  }
}

/** The census, stock and badges only describe the island, so they also run after building work, when no time has passed. */
export function summarise(world: World): void {
  takeCensus(world);
  countStock(world);
  pinBadges(world);
}
