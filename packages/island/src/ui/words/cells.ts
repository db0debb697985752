import { capitalised, listOf, plural } from '@parlour/play';
import type { Inspection, Standing } from '../../ecs/inspection.ts';
import type { Outlook, Prospect, Walk } from '../../ecs/prospect.ts';
import {
  cellAt,
  describeGoods,
  describeTrouble,
  pointOf,
  sidesOf,
  terrainAt,
  tierOf,
  type Content,
  type Kind,
  type Point,
  type Terrain,
  type Trouble,
} from '../../rules/index.ts';
import { describeStanding, describeStock } from './game.ts';
import { describePoint, describeRefusal, warehouseCalled } from './moves.ts';

const COMPASS = ['North', 'East', 'South', 'West'];

/** What is on a cell. A plan's `turn` counts from 1. */
interface Contents {
  terrain: Terrain;
  name?: string;
  trouble?: Trouble;
  planned?: string;
  turn?: number;
}

/** "Sawmill 1, starved of logs", "empty, House planned, number 3", "rock". */
function describeContents({ terrain, name, trouble, planned, turn }: Contents): string {
  if (name) return trouble ? `${name}, ${describeTrouble(trouble)}` : name;
  if (planned) return `empty, ${planned} planned, number ${turn}`;
  return terrain === 'ground' ? 'empty' : terrain;
}

export const describeCell = (point: Point, contents: Contents): string =>
  `${describePoint(point)} ${describeContents(contents)}`;

/** For brief speech: "Sawmill 1, starved, 3,2". The cursor's cell adds the walk, or the first thing amiss. */
export function describeCellBriefly(point: Point, contents: Contents, prospect?: Prospect): string {
  const { name, trouble, planned } = contents;
  const what = name ?? (planned ? `planned ${planned}` : describeContents(contents));
  return [what, trouble?.problem, describePoint(point), prospect && describeProspectBriefly(prospect)]
    .filter(Boolean)
    .join(', ');
}

function describeProspectBriefly({ refusal, wallsIn, cutsOff, walk }: Prospect): string {
  if (refusal) return describeRefusal(refusal);
  if (wallsIn || cutsOff > 0) return 'blocks a way';
  return walk ? plural(walk.route.length - 1, 'step') : 'no way';
}

export const describeWalk = (walk?: Walk): string =>
  walk
    ? `${plural(walk.route.length - 1, 'step')} from ${warehouseCalled(walk.depot)}`
    : 'no way to a warehouse';

export function describeProspect({ kind, refusal, walk, cutsOff, wallsIn }: Prospect): string {
  if (refusal) return describeRefusal(refusal);
  const parts = [
    `${kind.cost} gold`,
    describeWalk(walk),
    wallsIn && `walls in ${warehouseCalled(wallsIn.name)}`,
    cutsOff > 0 && `cuts off ${plural(cutsOff, 'building')}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export const describeCursorCell = (cell: string, prospect?: Prospect): string =>
  `${cell}, cursor${prospect ? `, ${describeProspect(prospect)}` : ''}`;

/** What a building holds and waits for, a sentence at a time. */
export function describeInspection({ site, people, held, snag, awaited, out, walk }: Inspection): string[] {
  const { kind, round, crew } = site;
  const tier = kind.dwelling && tierOf(kind.dwelling, people);
  const facts = [
    tier && `${tier.name}: ${people} of ${tier.people} people`,
    snag ? describeTrouble(snag) : kind.recipe && 'working',
    awaited && `needs ${awaited} to grow`,
    `holds ${describeGoods(held)}`,
    kind.carriers ? `serves ${plural(round.length, 'building')}` : describeWalk(walk),
    kind.carriers && `${out} of ${plural(crew.length, 'carrier')} out`,
  ];
  return facts.flatMap((fact) => (fact ? `${capitalised(fact)}.` : []));
}

export const describeIdleCell = (cell: string, isPlanned: boolean): string =>
  `${cell}. ${isPlanned ? 'Pick it up to move it, or drop it.' : 'Move to a building to see what it holds and needs.'}`;

export function purposeOf({ clock }: Content, { recipe, dwelling, carriers, beside, upkeep }: Kind): string {
  const takes = recipe && Object.keys(recipe.takes).length > 0 ? ` from ${describeGoods(recipe.takes)}` : '';
  const facts = [
    recipe &&
      `Makes ${describeGoods(recipe.makes)}${takes} every ${recipe.ticks / clock.ticksPerSecond} seconds.`,
    dwelling && `Grows on ${dwelling.growsOn}.`,
    ...(dwelling?.tiers.map(({ people, eats }) => `Holds ${people} on ${listOf(eats) || 'nothing'}.`) ?? []),
    carriers && `Has ${plural(carriers.count, 'carrier')}.`,
    beside && `Stands beside ${beside}.`,
    `Upkeep ${upkeep} a minute.`,
  ];
  return facts.filter(Boolean).join(' ');
}

export const describeChoice = (content: Content, kind?: Kind): string =>
  kind ? `${kind.name}, ${kind.cost} gold. ${purposeOf(content, kind)}` : 'Nothing chosen.';

function occupantOf({ content: { island }, lots }: Outlook, x: number, y: number): string {
  const terrain = terrainAt(island, x, y);
  const lot = terrain === 'ground' ? lots.get(cellAt(island, x, y)) : undefined;
  return lot ? (lot.name ?? `planned ${lot.kind.name}`) : describeContents({ terrain });
}

export const describeSides = (outlook: Outlook, { x, y }: Point): string =>
  sidesOf(x, y)
    .map((side, way) => `${COMPASS[way]}: ${occupantOf(outlook, side.x, side.y)}.`)
    .join(' ');

/** "Empty 0 to 7. Warehouse 1 at 8. Empty 9 to 15." */
function describeRuns(outlook: Outlook, y: number): string {
  const { island } = outlook.content;
  const isAlike = (x: number): boolean =>
    terrainAt(island, x, y) === terrainAt(island, x - 1, y) &&
    [x, x - 1].every((each) => !outlook.lots.has(cellAt(island, each, y)));
  const starts = [...Array(island.width).keys()].filter((x) => x === 0 || !isAlike(x));
  return starts
    .map((from, at) => {
      const to = (starts[at + 1] ?? island.width) - 1;
      return `${capitalised(occupantOf(outlook, from, y))} ${from < to ? `${from} to` : 'at'} ${to}.`;
    })
    .join(' ');
}

export const describeRow = (outlook: Outlook, y: number): string => `Row ${y}. ${describeRuns(outlook, y)}`;

/** The whole island. Rows that read alike are told together. */
export function describeBoard(outlook: Outlook, standing: Standing): { heading: string; text: string }[] {
  const { island } = outlook.content;
  const lots = [...outlook.lots]
    .sort(([a], [b]) => a - b)
    .map(([cell]) => pointOf(island, cell))
    .map(({ x, y }) => `${capitalised(occupantOf(outlook, x, y))} at ${x},${y}.`);
  const rows = Array.from({ length: island.height }, (_, y) => describeRuns(outlook, y));
  const starts = [...rows.keys()].filter((y) => rows[y] !== rows[y - 1]);
  return [
    { heading: 'Settlement', text: `${describeStanding(standing)} ${describeStock(standing)}` },
    { heading: 'Buildings', text: lots.join(' ') || NO_BUILDING },
    ...starts.map((from, at) => {
      const to = (starts[at + 1] ?? island.height) - 1;
      return { heading: from < to ? `Rows ${from} to ${to}` : `Row ${from}`, text: rows[from] };
    }),
  ];
}

export const describeSpot = (rank: number): string => `Suggested spot ${rank}.`;

export const describeNoSpot = ({ name }: Kind): string =>
  `No spot in reach takes a ${name} and leaves the ways clear.`;
export const NO_PROBLEM = 'No building has a problem.';
export const NO_BUILDING = 'There are no buildings.';
