import { plural, select, t } from '@lingui/core/macro';
import { capitalised, commaList, FULL_STOP, listOf } from '@parlour/play/words';
import type { World } from 'koota';
import type { EntitySite } from '../../ecs/layout.ts';
import { outlookIn, type Outlook, type Prospect, type Walk } from '../../ecs/outlook.ts';
import type { Content, Goods, Kind, Recipe, Terrain } from '../../rules/content.ts';
import { awaitedBy, tierOf, type Trouble } from '../../rules/needs.ts';
import { cellAt, pointOf, sidesOf, terrainAt, type Point } from '../../rules/terrain.ts';
import { called, codeOf, describeGoods, describePoint, named, TERRAINS } from '../../words/names.ts';
import { describeSettlement, describeTrouble, PROBLEM_NAMES } from './game.ts';
import { describeRefusal, warehouseCalled } from './moves.ts';

const COMPASS = [t`North`, t`East`, t`South`, t`West`];

/** What is on a cell. A plan's `turn` counts from 1. */
interface Contents {
  terrain: Terrain;
  name?: string;
  trouble?: Trouble;
  planned?: string;
  turn?: number;
}

/** "Sawmill 1, starved of logs", "empty, House planned, number 3", "rock". */
function describeContents({ terrain, name, trouble, planned, turn = 0 }: Contents): string {
  if (name) return trouble ? t`${called(name)}, ${describeTrouble(trouble)}` : called(name);
  if (planned)
    return t`empty, ${select(codeOf(planned), { other: `${named(planned)}` })} planned, number ${turn}`;
  return terrain === 'ground' ? t`empty` : TERRAINS[terrain];
}

export const describeCell = (point: Point, contents: Contents): string =>
  `${describePoint(point)} ${describeContents(contents)}`;

/** For brief speech: "Sawmill 1, starved, 3,2". The cursor's cell adds the walk, or the first thing amiss. */
export function describeCellBriefly(point: Point, contents: Contents, prospect?: Prospect): string {
  const { name, terrain, trouble, planned } = contents;
  const what = planned
    ? t`planned ${select(codeOf(planned), { other: `${named(planned)}` })}`
    : describeContents({ name, terrain });
  return commaList([
    what,
    trouble && PROBLEM_NAMES[trouble.problem],
    describePoint(point),
    prospect && describeProspectBriefly(prospect),
  ]);
}

const stepsOf = ({ route }: Walk): string => plural(route.length - 1, { one: '# step', other: '# steps' });

function describeProspectBriefly({ refusal, wallsIn, cutsOff, walk }: Prospect): string {
  if (refusal) return describeRefusal(refusal);
  if (wallsIn || cutsOff > 0) return t`blocks a way`;
  return walk ? stepsOf(walk) : t`no way`;
}

export const describeWalk = (walk?: Walk): string =>
  walk ? t`${stepsOf(walk)} from ${warehouseCalled(walk.depot)}` : t`no way to a warehouse`;

export function describeProspect({ kind, refusal, walk, cutsOff, wallsIn }: Prospect): string {
  if (refusal) return describeRefusal(refusal);
  const parts = [
    t`${kind.cost} gold`,
    describeWalk(walk),
    wallsIn && t`walls in ${warehouseCalled(wallsIn.name)}`,
    cutsOff > 0 && plural(cutsOff, { one: 'cuts off # building', other: 'cuts off # buildings' }),
  ];
  return commaList(parts);
}

interface Inspection {
  people: number;
  held: Goods;
  snag?: Trouble;
  /** A warehouse's carriers who are out. */
  out: number;
  walk?: Walk;
}

/** What a building holds and waits for, a sentence at a time. */
export function describeInspection(
  site: EntitySite,
  { people, held, snag, out, walk }: Inspection,
): string[] {
  const { kind, round, crew } = site;
  const tier = kind.dwelling && tierOf(kind.dwelling, people);
  const awaited = kind.dwelling && !snag && awaitedBy(kind.dwelling, people, held);
  const facts = [
    tier && t`${named(tier.name)}: ${people} of ${tier.people} people`,
    snag ? describeTrouble(snag) : kind.recipe && t`working`,
    awaited && t`needs ${named(awaited)} to grow`,
    t`holds ${describeGoods(held)}`,
    kind.carriers
      ? plural(round.length, { one: 'serves # building', other: 'serves # buildings' })
      : describeWalk(walk),
    kind.carriers && t`${out} of ${plural(crew.length, { one: '# carrier', other: '# carriers' })} out`,
  ];
  return facts.flatMap((fact) => (fact ? `${capitalised(fact)}${FULL_STOP}` : []));
}

function describeRecipe({ takes, makes }: Recipe, seconds: number): string {
  return Object.keys(takes).length > 0
    ? t`Makes ${describeGoods(makes)} from ${describeGoods(takes)} every ${seconds} seconds.`
    : t`Makes ${describeGoods(makes)} every ${seconds} seconds.`;
}

export function purposeOf({ clock }: Content, { recipe, dwelling, carriers, beside, upkeep }: Kind): string {
  const facts = [
    recipe && describeRecipe(recipe, recipe.ticks / clock.ticksPerSecond),
    dwelling && t`Grows on ${named(dwelling.growsOn)}.`,
    ...(dwelling?.tiers ?? []).map(
      ({ people, eats }) => t`Holds ${people} on ${listOf(eats.map(named)) || t`nothing`}.`,
    ),
    carriers && plural(carriers.count, { one: 'Has # carrier.', other: 'Has # carriers.' }),
    beside && t`Stands beside ${TERRAINS[beside]}.`,
    t`Upkeep ${upkeep} a minute.`,
  ];
  return facts.filter(Boolean).join(' ');
}

function occupantOf({ content: { island }, lots }: Outlook, x: number, y: number): string {
  const terrain = terrainAt(island, x, y);
  const lot = terrain === 'ground' ? lots.get(cellAt(island, x, y)) : undefined;
  return lot && !lot.name
    ? t`planned ${select(codeOf(lot.kind.name), { other: `${named(lot.kind.name)}` })}`
    : describeContents({ terrain, name: lot?.name });
}

export const describeSides = (outlook: Outlook, { x, y }: Point): string =>
  sidesOf(x, y)
    .map((side, way) => t`${COMPASS[way]}: ${occupantOf(outlook, side.x, side.y)}.`)
    .join(' ');

/** "Empty 0 to 7. Warehouse 1 at 8. Empty 9 to 15." */
export function describeRuns(outlook: Outlook, y: number): string {
  const { island } = outlook.content;
  const isAlike = (x: number): boolean =>
    terrainAt(island, x, y) === terrainAt(island, x - 1, y) &&
    [x, x - 1].every((each) => !outlook.lots.has(cellAt(island, each, y)));
  const starts = [...Array(island.width).keys()].filter((x) => x === 0 || !isAlike(x));
  return starts
    .map((from, at) => {
      const to = (starts[at + 1] ?? island.width) - 1;
      const what = capitalised(occupantOf(outlook, from, y));
      return from < to ? t`${what} ${from} to ${to}.` : t`${what} at ${to}.`;
    })
    .join(' ');
}

/** The whole island. Rows that read alike are told together. */
export function describeBoard(world: World): { heading: string; text: string }[] {
  const outlook = outlookIn(world);
  const { island } = outlook.content;
  const lots = [...outlook.lots]
    .sort(([a], [b]) => a - b)
    .map(([cell]) => pointOf(island, cell))
    .map(({ x, y }) => t`${capitalised(occupantOf(outlook, x, y))} at ${x},${y}.`);
  const rows = Array.from({ length: island.height }, (_, y) => describeRuns(outlook, y));
  const starts = [...rows.keys()].filter((y) => rows[y] !== rows[y - 1]);
  return [
    { heading: t`Settlement`, text: describeSettlement(world) },
    { heading: t`Buildings`, text: lots.join(' ') || t`There are no buildings.` },
    ...starts.map((from, at) => {
      const to = (starts[at + 1] ?? island.height) - 1;
      return { heading: from < to ? t`Rows ${from} to ${to}` : t`Row ${from}`, text: rows[from] };
    }),
  ];
}
