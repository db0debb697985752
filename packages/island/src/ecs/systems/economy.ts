import { put } from '@parlour/play/ecs';
import type { World } from 'koota';
import { secondsAt, type Goods } from '../../rules/content.ts';
import { hungerOf } from '../../rules/needs.ts';
import { judge, live, produce, settle } from '../../rules/simulation/economy.ts';
import type { Site } from '../../rules/simulation/site.ts';
import { inReadingOrder, record, Surveyed, type EntitySite } from '../layout.ts';
import { report } from '../messages.ts';
import { Accounts, Budget, GameClock, Housing, Producer, Scenario, Settlement, Treasury } from '../traits.ts';

export function runProducers(world: World): void {
  const finished: Site[] = [];
  world.query(Producer, Surveyed).updateEach(
    (traits) => {
      const [{ progress }, site] = traits;
      site.progress = progress;
      if (produce(site)) finished.push(site);
      traits[0] = { progress: site.progress };
    },
    { changeDetection: 'never' },
  );
  for (const { kind } of finished.sort(inReadingOrder)) {
    record(world, 'consumed', kind.recipe!.takes);
    record(world, 'made', kind.recipe!.makes);
  }
}

/** The way to the goal is logged in this many stages. */
const MILESTONES = 5;

function reportMilestone(world: World, growth: number): void {
  const { population: before, goal } = world.get(Settlement)!;
  const after = before + growth;
  const [from, to] = [before, after].map((people) => Math.floor((people * MILESTONES) / goal));
  if (to > from && after < goal) report(world, { code: 'milestone', stage: to, people: after });
}

export function housePeople(world: World): void {
  const served: { site: EntitySite; used: Goods; newcomers: number }[] = [];
  world.query(Housing, Surveyed).updateEach(
    (traits) => {
      const [{ people, meal, growth }, site] = traits;
      if (site.people !== people) site.house(people);
      site.meal = meal;
      site.growth = growth;
      const used = live(site);
      traits[0] = { people: site.people, meal: site.meal, growth: site.growth };
      if (used) served.push({ site, used, newcomers: site.people - people });
    },
    { changeDetection: 'never' },
  );
  let growth = 0;
  for (const { site, used, newcomers } of served.sort((a, b) => inReadingOrder(a.site, b.site))) {
    // Views follow the people, and not the appetite that changes on every tick.
    if (newcomers !== 0) site.entity.changed(Housing);
    growth += newcomers;
    record(world, 'consumed', used);
    if (newcomers >= 0) continue;
    const missed = hungerOf(site.kind.dwelling!, site.people + 1, used)!;
    report(world, { code: 'leaving', building: site.name, good: missed });
  }
  reportMilestone(world, growth);
}

export function settleAccounts(world: World): void {
  const { tax, upkeep } = world.get(Budget)!;
  const { gold } = world.get(Treasury)!;
  const books = { gold, ...world.get(Accounts)! };
  settle(world.get(Scenario)!, books, tax - upkeep);
  put(world, Treasury, { gold: books.gold });
  world.set(Accounts, { change: books.change, debtTicks: books.debtTicks });
  if (books.gold < 0 && gold >= 0) report(world, { code: 'debt' });
}

export function judgeSettlement(world: World): void {
  const content = world.get(Scenario)!;
  const { population, goal } = world.get(Settlement)!;
  const clock = world.get(GameClock)!;
  const status = judge(content, population, world.get(Accounts)!.debtTicks);
  if (status === 'ongoing') return;
  world.set(Settlement, { population, goal, status });
  world.set(GameClock, { ...clock, paused: true });
  const seconds = secondsAt(content, clock.tick);
  report(world, status === 'won' ? { code: status, people: population, seconds } : { code: status });
}
