// The commands that only look about.
import { select, t } from '@lingui/core/macro';
import { cursorActions } from '@parlour/play/ecs';
import { FULL_STOP } from '@parlour/play/words';
import { announce, announceRefusal } from '@parlour/ui';
import { createActions, type World } from 'koota';
import { islandActions } from '../../ecs/actions.ts';
import { spotsFor } from '../../ecs/advice.ts';
import { heldBy, Layout, peopleIn, Surveyed, type EntitySite } from '../../ecs/layout.ts';
import { Messages } from '../../ecs/messages.ts';
import { planAt, type Refusal } from '../../ecs/moves.ts';
import { outlookIn, outlookOf, prospectAtCursor, walkFrom, walkFromCursor } from '../../ecs/outlook.ts';
import { Badge, Builder, Crew, Drafting, Plans, Scenario, Snag } from '../../ecs/traits.ts';
import { kindNamed } from '../../rules/content.ts';
import { terrainAt } from '../../rules/terrain.ts';
import { codeOf, named } from '../../words/names.ts';
import {
  describeCell,
  describeInspection,
  describeProspect,
  describeRuns,
  describeSides,
  describeWalk,
} from '../words/cells.ts';
import { describeNews, describeSettlement } from '../words/game.ts';
import { describeRefusal } from '../words/moves.ts';

const cursorIn = (world: World): number => cursorActions(world).cursor();

/** The eye has these facts already. */
const IN_THE_INSPECTOR = { spokenOnly: true, clears: true };

const factsOf = (world: World, site: EntitySite): string =>
  describeInspection(site, {
    people: peopleIn(site.entity),
    held: heldBy(site.entity),
    snag: site.entity.get(Snag),
    out: site.entity.get(Crew)?.out ?? 0,
    walk: walkFrom(outlookOf(world.get(Scenario)!, world.get(Layout)!), site.cell),
  }).join(' ');

export const refuse = (refusal: Refusal): void => announceRefusal(`${describeRefusal(refusal)}${FULL_STOP}`);

export function sayCursor(world: World): void {
  const point = islandActions(world).cursorPoint();
  const { island, siteAt } = world.get(Layout)!;
  const site = siteAt[cursorIn(world)];
  const plan = planAt(world, point);
  const cell = describeCell(point, {
    terrain: terrainAt(island, point.x, point.y),
    name: site?.name,
    planned: plan?.kind,
    turn: plan && world.get(Plans)!.queue.indexOf(plan) + 1,
  });
  if (site) return announce(`${cell}${FULL_STOP} ${factsOf(world, site)}`, IN_THE_INSPECTOR);
  const prospect = prospectAtCursor(world);
  announce(
    `${cell}${FULL_STOP} ${prospect ? describeProspect(prospect) : describeWalk(walkFromCursor(world))}${FULL_STOP}`,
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
  if (!kind) return refuse({ code: 'nothing-chosen' });
  const spots = spotsFor(outlookIn(world), kind);
  if (spots.length === 0)
    return announceRefusal(
      t`No spot in reach takes a ${select(codeOf(kind.name), { other: `${named(kind.name)}` })} and leaves the ways clear.`,
    );
  const isRepeated = suggested.get(world) === `${kind.name} ${cursorIn(world)}`;
  const spot = spots[isRepeated ? (spots.indexOf(cursorIn(world)) + 1) % spots.length : 0];
  suggested.set(world, `${kind.name} ${spot}`);
  if (spot === cursorIn(world)) sayCursor(world);
  else announce(t`Suggested spot ${spots.indexOf(spot) + 1}.`);
  cursorActions(world).setCursor(spot);
}

const MESSAGES_SAID = 3;

export const questions = createActions((world) => {
  const { cursorPoint } = islandActions(world);
  return {
    spot: () => jumpToSpot(world),
    problem() {
      const cells = world.query(Badge).map((building) => building.get(Surveyed)!.cell);
      jumpToNext(world, cells, t`No building has a problem.`);
    },
    building: () => jumpToNext(world, [...outlookIn(world).lots.keys()], t`There are no buildings.`),
    inspect: () => sayCursor(world),
    around: () => announce(describeSides(outlookIn(world), cursorPoint())),
    row: () => announce(t`Row ${cursorPoint().y}. ${describeRuns(outlookIn(world), cursorPoint().y)}`),
    report: () => announce(describeSettlement(world)),
    events() {
      const latest = world.get(Messages)!.log.slice(-MESSAGES_SAID).toReversed();
      const said = latest.map(({ news }) => describeNews(world.get(Scenario)!, news));
      announce(said.join(' ') || t`No messages yet.`);
    },
  };
});
