import { cursorActions } from '@parlour/play/ecs';
import { announce, announceRefusal } from '@parlour/ui';
import type { World } from 'koota';
import { Badge, Builder } from '../ecs/index.ts';
import { Layout, type Site } from '../ecs/layout.ts';
import { nextSpot } from '../ecs/spots.ts';
import type { Question } from './keys.ts';
import { labelOf, nameOf, placeOf, planFor, walkFrom } from './describe.ts';
import { inspect, latestMessages, rowOfCursor, stateOfPlay, surroundingsOfCursor } from './reports.ts';

export type Answers = Record<Question, (world: World) => void>;

const cursorIn = (world: World): number => cursorActions(world).cursor();
const sitesIn = (world: World): Site[] => world.get(Layout)!.sites;

function inspectCursor(world: World): void {
  const cell = cursorIn(world);
  const site = world.get(Layout)!.siteAt[cell];
  if (site) announce(`${placeOf(world, cell)} ${nameOf(site)}. ${inspect(world, site).join(' ')}`);
  else announce(`${labelOf(world, cell)}. ${planFor(world, cell)?.text ?? walkFrom(world, cell)}.`);
}

function jumpTo(world: World, sites: Site[], otherwise: string): void {
  const site = sites.find(({ cell }) => cell > cursorIn(world)) ?? sites[0];
  if (!site) return announce(otherwise);
  cursorActions(world).setCursor(site.cell);
  inspectCursor(world);
}

/** Only a jump from the last suggestion goes on to the next best; any other starts with the best. */
const suggested = new WeakMap<World, string>();

function jumpToSpot(world: World): void {
  const { kind } = world.get(Builder)!;
  if (!kind) return announceRefusal('Choose a building first.');
  const isRepeated = suggested.get(world) === `${kind} ${cursorIn(world)}`;
  const spot = nextSpot(world, kind, isRepeated ? cursorIn(world) : -1);
  if (spot === undefined)
    return announceRefusal(`No spot in reach takes a ${kind} and leaves the ways clear.`);
  suggested.set(world, `${kind} ${spot}`);
  cursorActions(world).setCursor(spot);
  inspectCursor(world);
}

export const answers: Answers = {
  spot: jumpToSpot,
  problem: (world) =>
    jumpTo(
      world,
      sitesIn(world).filter(({ entity }) => entity.has(Badge)),
      'No building has a problem.',
    ),
  building: (world) => jumpTo(world, sitesIn(world), 'There are no buildings.'),
  inspect: inspectCursor,
  around: (world) => announce(surroundingsOfCursor(world)),
  row: (world) => announce(rowOfCursor(world)),
  report: (world) => announce(stateOfPlay(world)),
  events: (world) => announce(latestMessages(world)),
};
