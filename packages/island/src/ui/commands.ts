import { plural } from '@parlour/play';
import { cursorActions } from '@parlour/play/ecs';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { SPEEDS } from '../content/kinds.ts';
import { isOver } from '../ecs/building-work.ts';
import { history } from '../ecs/history.ts';
import type { Edit } from '../ecs/moves.ts';
import { Builder, clockActions, GameClock, islandActions, Scenario, Treasury } from '../ecs/index.ts';
import { Layout, type Site } from '../ecs/layout.ts';
import { needGold, type Kind } from '../rules/index.ts';
import { answers } from './answers.ts';
import { nameOf, placeOf, purposeOf, walkFrom } from './describe.ts';
import { QUESTIONS } from './keys.ts';
import { describeRefusal, GAME_OVER } from './words.ts';

// Each command acts, and says what came of it.

const refuse = (reason: string): void => announceRefusal(`${reason}.`);
const cursorIn = (world: World): number => cursorActions(world).cursor();
const siteAtCursor = (world: World): Site | undefined => world.get(Layout)!.siteAt[cursorIn(world)];

export function choose(world: World, kind: Kind | null): void {
  if (kind && isOver(world)) return refuse(GAME_OVER);
  if (kind && kind.cost > world.get(Treasury)!.gold)
    return refuse(`${needGold(kind.cost)} for a ${kind.name}`);
  islandActions(world).selectBuilding(kind?.name ?? null);
  const choice = kind && `${kind.name}, ${kind.cost} gold. ${purposeOf(world.get(Scenario)!, kind)}`;
  announce(choice ?? 'Nothing chosen.', { sound: 'mark' });
}

function edit(world: World, change: Edit, describe: () => string): void {
  const refusal = history.actions(world).play(change);
  if (refusal) return refuse(describeRefusal(refusal));
  const { sites, warehouses } = world.get(Layout)!;
  const stranded = sites.filter((site) => !site.depot).length;
  const warning = stranded > 0 ? ` ${plural(stranded, 'building is', 'buildings are')} unreachable.` : '';
  const lack = warehouses.length === 0 ? ' There is no warehouse: undo, or build one.' : '';
  announce(describe() + warning + lack, { sound: change.type === 'place' ? 'move' : 'undo' });
}

/** Builds the chosen kind at the cursor. With none chosen, it inspects. */
export function act(world: World): void {
  const { kind } = world.get(Builder)!;
  if (!kind) return answers.inspect(world);
  const cell = cursorIn(world);
  const walk = walkFrom(world, cell);
  edit(world, { type: 'place', kind, ...islandActions(world).cursorPoint() }, () => {
    const built = `Built ${nameOf(siteAtCursor(world)!)} at ${placeOf(world, cell)}`;
    return `${built}, ${walk}. ${world.get(Treasury)!.gold} gold left.`;
  });
}

function demolish(world: World): void {
  const site = siteAtCursor(world);
  const name = site && nameOf(site);
  edit(world, { type: 'demolish', ...islandActions(world).cursorPoint() }, () => `Demolished ${name}.`);
}

export function runAt(world: World, speed: number): void {
  if (clockActions(world).setSpeed(speed)) announce(`Running at ${speed}×.`);
  else refuse(GAME_OVER);
}

export function pause(world: World): void {
  if (!world.get(GameClock)!.paused && clockActions(world).setPaused(true)) announce('Paused.');
}

function togglePause(world: World): void {
  const { paused, speed } = world.get(GameClock)!;
  if (paused) runAt(world, speed);
  else pause(world);
}

function step(world: World): void {
  if (isOver(world)) return refuse(GAME_OVER);
  // Said first, so that news from the step has the last word.
  announce('One step.');
  clockActions(world).step();
}

export function handlersFor(world: World, kinds: Kind[]): Handlers {
  return {
    ...Object.fromEntries(kinds.map((kind, at) => [`kind${at}`, () => choose(world, kind)])),
    ...Object.fromEntries(QUESTIONS.map((question) => [question, () => answers[question](world)])),
    clear: () => choose(world, null),
    place: () => act(world),
    demolish: () => demolish(world),
    pause: () => togglePause(world),
    speed: () => runAt(world, SPEEDS[(SPEEDS.indexOf(world.get(GameClock)!.speed) + 1) % SPEEDS.length]),
    step: () => step(world),
  };
}
