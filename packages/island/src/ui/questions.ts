// The commands that only look about.
import { cursorActions } from '@parlour/play/ecs';
import { announce, announceRefusal } from '@parlour/ui';
import type { World } from 'koota';
import { guidanceFor } from '../ecs/advice.ts';
import { isOver } from '../ecs/building-work.ts';
import { Badge, Builder, Drafting, islandActions, Messages, Plans, Scenario } from '../ecs/index.ts';
import { inspectionIn, outlookIn, prospectAtCursor, standingIn, walkFromCursor } from '../ecs/inspection.ts';
import { Layout, Surveyed, type Site } from '../ecs/layout.ts';
import { planAt } from '../ecs/moves.ts';
import { spotsFor } from '../ecs/spots.ts';
import { kindNamed, terrainAt } from '../rules/index.ts';
import type { Question } from './keys.ts';
import * as words from './words.ts';

const cursorIn = (world: World): number => cursorActions(world).cursor();

/** The eye has these facts already. */
const IN_THE_INSPECTOR = { spokenOnly: true, clears: true };

const factsOf = (world: World, site: Site): string =>
  words.describeInspection(inspectionIn(world, site)).join(' ');

export function sayCursor(world: World): void {
  const point = islandActions(world).cursorPoint();
  const { island, siteAt } = world.get(Layout)!;
  const site = siteAt[cursorIn(world)];
  const plan = planAt(world, point);
  const cell = words.describeCell(point, {
    terrain: terrainAt(island, point.x, point.y),
    name: site?.name,
    planned: plan?.kind,
    turn: plan && world.get(Plans)!.queue.indexOf(plan) + 1,
  });
  if (site) return announce(`${cell}. ${factsOf(world, site)}`, IN_THE_INSPECTOR);
  const prospect = prospectAtCursor(world);
  announce(
    `${cell}. ${prospect ? words.describeProspect(prospect) : words.describeWalk(walkFromCursor(world))}.`,
  );
}

/** A screen reader says the cell that the cursor comes to, so a jump tells only the rest. */
function jumpToNext(world: World, cells: number[], otherwise: string): void {
  const ordered = cells.toSorted((a, b) => a - b);
  const cell = ordered.find((other) => other > cursorIn(world)) ?? ordered.at(0);
  if (cell === undefined) return announce(otherwise);
  if (cell === cursorIn(world)) return sayCursor(world);
  cursorActions(world).setCursor(cell);
  const site = world.get(Layout)!.siteAt[cell];
  announce(site ? factsOf(world, site) : '', IN_THE_INSPECTOR);
}

/** Only a jump from the last suggestion goes on to the next best; any other starts with the best. */
const suggested = new WeakMap<World, string>();

function jumpToSpot(world: World): void {
  const kind = kindNamed(world.get(Scenario)!, world.get(Drafting)!.lifted?.kind ?? world.get(Builder)!.kind);
  if (!kind) return announceRefusal(`${words.describeRefusal({ code: 'nothing-chosen' })}.`);
  const spots = spotsFor(outlookIn(world), kind);
  if (spots.length === 0) return announceRefusal(words.describeNoSpot(kind));
  const isRepeated = suggested.get(world) === `${kind.name} ${cursorIn(world)}`;
  const spot = spots[isRepeated ? (spots.indexOf(cursorIn(world)) + 1) % spots.length : 0];
  suggested.set(world, `${kind.name} ${spot}`);
  if (spot === cursorIn(world)) sayCursor(world);
  else announce(words.describeSpot(spots.indexOf(spot) + 1));
  cursorActions(world).setCursor(spot);
}

/** The eye can read the guide again for nothing, and so can the ear. */
function report(world: World): void {
  const standing = standingIn(world);
  announce(`${words.describeStanding(standing)} ${words.describeStock(standing)}`);
  const advice = !isOver(world) && guidanceFor(outlookIn(world), standing.population);
  if (advice) announce(`Next: ${words.describeAdvice(standing.content, advice)}`, { spokenOnly: true });
}

export const answers: Record<Question, (world: World) => void> = {
  spot: jumpToSpot,
  problem: (world) =>
    jumpToNext(
      world,
      world.query(Badge).map((building) => building.get(Surveyed)!.cell),
      words.NO_PROBLEM,
    ),
  building: (world) => jumpToNext(world, [...outlookIn(world).lots.keys()], words.NO_BUILDING),
  inspect: sayCursor,
  around: (world) => announce(words.describeSides(outlookIn(world), islandActions(world).cursorPoint())),
  row: (world) => announce(words.describeRow(outlookIn(world), islandActions(world).cursorPoint().y)),
  report,
  events: (world) => announce(words.describeLatest(world.get(Messages)!.log)),
};
