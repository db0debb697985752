import { capitalised, clockTime, plural } from '@parlour/play';
import type { World } from 'koota';
import {
  Badge,
  Budget,
  Builder,
  Carrier,
  GameClock,
  Name,
  Scenario,
  Settlement,
  Snag,
  Stock,
  Treasury,
} from '../ecs/index.ts';
import { whyNotBuild } from '../ecs/building-work.ts';
import { Layout, type Site } from '../ecs/layout.ts';
import { cutOffBy, routeFrom } from '../ecs/prospect.ts';
import { heldBy, peopleIn } from '../ecs/stores.ts';
import {
  awaitedBy,
  describeGoods,
  describeTrouble,
  isResting,
  kindNamed,
  pointOf,
  secondsAt,
  terrainAt,
  tierOf,
  type Content,
  type Kind,
} from '../rules/index.ts';

export const nameOf = (site: Site): string => site.entity.get(Name)!.value;

export function placeOf(world: World, cell: number): string {
  const { x, y } = pointOf(world.get(Scenario)!.island, cell);
  return `${x},${y}`;
}

/** "Sawmill 1", "empty", "rock". */
export function occupantOf(world: World, x: number, y: number): string {
  const { island, siteAt } = world.get(Layout)!;
  const terrain = terrainAt(island, x, y);
  if (terrain !== 'ground') return terrain;
  const site = siteAt[y * island.width + x];
  return site ? nameOf(site) : 'empty';
}

/** "3,2 Sawmill 1, starved of logs". */
export function labelOf(world: World, cell: number): string {
  const { island, siteAt } = world.get(Layout)!;
  const { x, y } = pointOf(island, cell);
  const badge = siteAt[cell]?.entity.get(Badge);
  return `${x},${y} ${occupantOf(world, x, y)}${badge ? `, ${describeTrouble(badge)}` : ''}`;
}

export function walkFrom(world: World, cell: number): string {
  const way = routeFrom(world.get(Layout)!, cell);
  return way ? `${plural(way.route.length - 1, 'step')} from ${nameOf(way.depot)}` : 'no way to a warehouse';
}

/** What placing the chosen kind on a free cell would mean. Undefined when there is no such plan. */
export function planFor(world: World, cell: number): { text: string; isSound: boolean } | undefined {
  const content = world.get(Scenario)!;
  const layout = world.get(Layout)!;
  const kind = kindNamed(content, world.get(Builder)!.kind);
  const { x, y } = pointOf(content.island, cell);
  if (!kind || occupantOf(world, x, y) !== 'empty' || world.get(Settlement)!.status !== 'ongoing')
    return undefined;
  const refusal = whyNotBuild(world, { kind: kind.name, x, y });
  if (refusal) return { text: refusal, isSound: false };
  const cutOff = kind.carriers ? 0 : cutOffBy(layout, cell).filter(layout.isBuilt).length;
  const warning = cutOff > 0 ? `, cuts off ${plural(cutOff, 'building')}` : '';
  const isServed = Boolean(kind.carriers ?? routeFrom(layout, cell));
  return { text: `${kind.cost} gold, ${walkFrom(world, cell)}${warning}`, isSound: isServed && !warning };
}

export function purposeOf({ clock }: Content, { recipe, dwelling, carriers, beside, upkeep }: Kind): string {
  const takes = recipe && Object.keys(recipe.takes).length > 0 ? ` from ${describeGoods(recipe.takes)}` : '';
  const facts = [
    recipe &&
      `Makes ${describeGoods(recipe.makes)}${takes} every ${recipe.ticks / clock.ticksPerSecond} seconds.`,
    dwelling && `Grows on ${dwelling.growsOn}.`,
    ...(dwelling?.tiers.map(({ people, eats }) => `Holds ${people} on ${eats.join(' and ')}.`) ?? []),
    carriers && `Has ${plural(carriers.count, 'carrier')}.`,
    beside && `Stands beside ${beside}.`,
    `Upkeep ${upkeep} a minute.`,
  ];
  return facts.filter(Boolean).join(' ');
}

/** What a building holds and waits for, a sentence at a time. */
export function inspect(world: World, site: Site): string[] {
  const { entity, kind, crew, round } = site;
  const { dwelling } = kind;
  const snag = entity.get(Snag);
  const people = peopleIn(entity);
  const tier = dwelling && tierOf(dwelling, people);
  const awaited = dwelling && !snag && awaitedBy(dwelling, people, heldBy(entity));
  const out = crew.filter((carrier) => !isResting(carrier.get(Carrier)!)).length;
  const facts = [
    tier && `${tier.name}: ${people} of ${tier.people} people`,
    snag ? describeTrouble(snag) : kind.recipe && 'working',
    awaited && `needs ${awaited} to grow`,
    `holds ${describeGoods(heldBy(entity))}`,
    kind.carriers ? `serves ${plural(round.length, 'building')}` : walkFrom(world, site.cell),
    kind.carriers && `${out} of ${plural(crew.length, 'carrier')} out`,
  ];
  return facts.flatMap((fact) => (fact ? `${capitalised(fact)}.` : []));
}

export const trendWord = (change = 0): string => ['falling', 'steady', 'rising'][Math.sign(change) + 1];

export const signed = (amount: number): string => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;

export function stateOfPlay(world: World): string {
  const content = world.get(Scenario)!;
  const { population, goal } = world.get(Settlement)!;
  const { tax, upkeep } = world.get(Budget)!;
  const { tick, paused } = world.get(GameClock)!;
  const { totals, trend } = world.get(Stock)!;
  return [
    `${world.get(Treasury)!.gold} gold, ${signed(tax - upkeep)} a minute.`,
    `${population} of ${goal} people.`,
    `Time ${clockTime(secondsAt(content, tick))}${paused ? ', paused' : ''}.`,
    ...content.goods.map((good) => `${capitalised(good)} ${totals[good]}, ${trendWord(trend[good])}.`),
  ].join(' ');
}
