import { capitalised, clockTime, plural } from '@parlour/play';
import type { World } from 'koota';
import {
  Budget,
  Carrier,
  GameClock,
  islandActions,
  Messages,
  Scenario,
  Settlement,
  Snag,
  Stock,
  Treasury,
} from '../ecs/index.ts';
import type { Site } from '../ecs/layout.ts';
import { heldBy, peopleIn } from '../ecs/stores.ts';
import {
  awaitedBy,
  describeGoods,
  describeTrouble,
  isResting,
  secondsAt,
  sidesOf,
  tierOf,
} from '../rules/index.ts';
import { occupantOf, walkFrom } from './describe.ts';

const COMPASS = ['North', 'East', 'South', 'West'];
const MESSAGES_SAID = 3;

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

export function surroundingsOfCursor(world: World): string {
  const { x, y } = islandActions(world).cursorPoint();
  return sidesOf(x, y)
    .map((side, way) => `${COMPASS[way]}: ${occupantOf(world, side.x, side.y)}.`)
    .join(' ');
}

/** "Row 8. Empty 0 to 7. Warehouse 1 at 8. Empty 9 to 15." */
export function rowOfCursor(world: World): string {
  const { y } = islandActions(world).cursorPoint();
  const runs: { what: string; from: number; to: number }[] = [];
  for (let x = 0; x < world.get(Scenario)!.island.width; x++) {
    const what = occupantOf(world, x, y);
    const last = runs.at(-1);
    if (last?.what === what) last.to = x;
    else runs.push({ what, from: x, to: x });
  }
  const parts = runs.map(
    ({ what, from, to }) => `${capitalised(what)} ${from < to ? `${from} to` : 'at'} ${to}.`,
  );
  return `Row ${y}. ${parts.join(' ')}`;
}

export function latestMessages(world: World): string {
  const latest = world.get(Messages)!.log.slice(-MESSAGES_SAID).toReversed();
  return latest.map(({ text }) => text).join(' ') || 'No messages yet.';
}
