import { cursorActions } from '@parlour/play/ecs';
import type { World } from 'koota';
import { kindNamed, type Content, type Kind, type Placement } from '../rules/content.ts';
import { obstacleTo, shutsIn, SMALL_YARD } from '../rules/placement.ts';
import {
  cellAt,
  distancesTo,
  pointOf,
  stepFrom,
  UNREACHABLE,
  type Distances,
  type Ways,
} from '../rules/terrain.ts';
import { Layout, type Survey } from './layout.ts';
import type { Refusal } from './moves.ts';
import { Builder, Drafting, Plans, Scenario, Settlement, Treasury } from './traits.ts';

/** The island as it will be once its plans have gone up. */
export interface Outlook {
  content: Content;
  ways: Ways;
  /** What stands or is planned on each cell. A plan has no name yet. */
  lots: Map<number, { kind: Kind; name?: string }>;
  warehouses: number[];
}

/** Half a dozen views ask the same questions after each move, so answers are kept while their subject lives. */
function remembering<Subject extends object, Question, Answer>(
  answer: (subject: Subject, question: Question) => Answer,
): (subject: Subject, question: Question) => Answer {
  const kept = new WeakMap<Subject, { question: Question; answer: Answer }>();
  return (subject, question) => {
    let last = kept.get(subject);
    if (!last || last.question !== question)
      kept.set(subject, (last = { question, answer: answer(subject, question) }));
    return last.answer;
  };
}

const unplannedOutlook = remembering((layout: Survey, content: Content) => lookAhead(content, layout, []));

/** A plan that has been picked up is left out. */
export function outlookOf(
  content: Content,
  layout: Survey,
  queue: Placement[] = [],
  lifted?: Placement | null,
): Outlook {
  const plans = queue.filter((plan) => plan !== lifted);
  return plans.length > 0 ? lookAhead(content, layout, plans) : unplannedOutlook(layout, content);
}

function lookAhead(content: Content, layout: Survey, plans: Placement[]): Outlook {
  const lots: Outlook['lots'] = new Map(layout.sites.map((site) => [site.cell, site]));
  for (const { kind, x, y } of plans)
    lots.set(cellAt(content.island, x, y), { kind: kindNamed(content, kind)! });
  const warehouses = [...lots].flatMap(([cell, { kind }]) => (kind.carriers ? cell : []));
  return { content, ways: layout.ways, lots, warehouses: warehouses.sort((a, b) => a - b) };
}

/** Steps from every cell to the nearest warehouse, were something to stand on `extra` too. */
export const walksIn = ({ ways, lots, warehouses }: Outlook, extra?: number): Distances =>
  distancesTo(ways, (cell) => cell === extra || lots.has(cell), warehouses);

export const openSidesOf = ({ ways, lots }: Outlook, cell: number): number[] =>
  ways[cell].filter((side) => !lots.has(side));

/** The cells that a carrier would pass to the nearest warehouse, both ends included, and its name. */
export interface Walk {
  route: number[];
  depot?: string;
}

export const walkFrom = remembering((outlook: Outlook, cell: number): Walk | undefined => {
  const { ways, lots, warehouses } = outlook;
  const isBuilt = (other: number): boolean => lots.has(other);
  const steps = walksIn(outlook)[cell];
  if (steps === UNREACHABLE) return undefined;
  // Of two that are as near, the first in reading order serves.
  const fromHere = distancesTo(ways, isBuilt, [cell]);
  const depot = warehouses.find((warehouse) => fromHere[warehouse] === steps)!;
  const distances = distancesTo(ways, isBuilt, [depot]);
  const route = [cell];
  for (let at = cell; at !== depot; route.push(at)) at = stepFrom(ways, isBuilt, distances, at)!;
  return { route, depot: lots.get(depot)!.name };
});

/** The harm that a building on a cell would do to the ways. */
interface Harm {
  cutsOff: number;
  /** A warehouse that would be left no way out, or next to no land to serve. */
  wallsIn?: { name?: string };
}

/** Open cells that a warehouse's carriers can get to. */
function yardOf({ ways, lots }: Outlook, warehouse: number, extra?: number): number {
  const isBuilt = (cell: number): boolean => cell === extra || lots.has(cell);
  const steps = distancesTo(ways, isBuilt, [warehouse]);
  return steps.filter((count, cell) => count < UNREACHABLE && !isBuilt(cell)).length;
}

export const isWalledIn = (outlook: Outlook, warehouse: number): boolean =>
  yardOf(outlook, warehouse) <= SMALL_YARD;

function harmOf(outlook: Outlook, cell: number): Harm {
  const [before, after] = [walksIn(outlook), walksIn(outlook, cell)];
  const isLost = (other: number): boolean => before[other] < after[other] && after[other] === UNREACHABLE;
  const walled = outlook.warehouses.find((warehouse) => {
    const left = yardOf(outlook, warehouse, cell);
    return left <= SMALL_YARD && shutsIn(yardOf(outlook, warehouse), left);
  });
  return {
    cutsOff: [...outlook.lots.keys()].filter(isLost).length,
    wallsIn: walled === undefined ? undefined : { name: outlook.lots.get(walled)!.name },
  };
}

/** What it would mean to put a kind on a cell. */
export interface Prospect extends Harm {
  kind: Kind;
  refusal?: Refusal;
  walk?: Walk;
}

/** What the player holds: a chosen kind to pay for or to plan, or a plan that was picked up. */
interface Hand {
  kind: string | null;
  gold: number;
  isPlanning: boolean;
  lifted: Placement | null;
}

/** Undefined with empty hands, and for a cell that is not free ground. */
export function prospectOf(outlook: Outlook, hand: Hand, cell: number): Prospect | undefined {
  const { content, lots } = outlook;
  const kind = kindNamed(content, hand.lifted?.kind ?? hand.kind);
  const obstacle = kind && obstacleTo(content, { kind: kind.name, ...pointOf(content.island, cell) });
  if (!kind || lots.has(cell) || (obstacle && obstacle.code !== 'not-beside')) return undefined;
  const isTooDear = !hand.isPlanning && !hand.lifted && kind.cost > hand.gold;
  return {
    kind,
    refusal: obstacle ?? (isTooDear ? { code: 'gold', cost: kind.cost } : undefined),
    walk: walkFrom(outlook, cell),
    ...(kind.carriers ? { cutsOff: 0 } : harmOf(outlook, cell)),
  };
}

export const isSound = ({ kind, refusal, walk, cutsOff, wallsIn }: Prospect): boolean =>
  !refusal && Boolean(kind.carriers ?? walk) && cutsOff === 0 && !wallsIn;

/** The cells of the buildings and plans that no carrier will reach. */
export function strandedIn(outlook: Outlook): number[] {
  const steps = walksIn(outlook);
  return [...outlook.lots.keys()].filter((cell) => steps[cell] === UNREACHABLE);
}

export const outlookIn = (world: World): Outlook =>
  outlookOf(world.get(Scenario)!, world.get(Layout)!, world.get(Plans)!.queue, world.get(Drafting)!.lifted);

export function prospectAtCursor(world: World): Prospect | undefined {
  if (world.get(Settlement)!.status !== 'ongoing') return undefined;
  const hand = { ...world.get(Builder)!, ...world.get(Treasury)!, ...world.get(Drafting)! };
  return prospectOf(outlookIn(world), hand, cursorActions(world).cursor());
}

export const walkFromCursor = (world: World): Walk | undefined =>
  walkFrom(outlookIn(world), cursorActions(world).cursor());
