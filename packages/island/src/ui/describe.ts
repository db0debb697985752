import { plural } from '@parlour/play';
import type { World } from 'koota';
import { Badge, Builder, Name, Scenario, Settlement } from '../ecs/index.ts';
import { Layout, type Site } from '../ecs/layout.ts';
import { whyNot } from '../ecs/moves.ts';
import { cutOffBy, routeFrom } from '../ecs/prospect.ts';
import {
  describeGoods,
  describeTrouble,
  kindNamed,
  pointOf,
  terrainAt,
  tierOf,
  type Content,
  type Kind,
} from '../rules/index.ts';
import { describeRefusal } from './words.ts';

export const nameOf = (site: Site): string => site.entity.get(Name)!.value;

/** A house is drawn as its tier. */
export const artOf = ({ name, dwelling }: Kind, people = 0): string =>
  dwelling ? tierOf(dwelling, people).name : name;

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
  const refusal = whyNot(world, { type: 'place', kind: kind.name, x, y });
  if (refusal) return { text: describeRefusal(refusal), isSound: false };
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
