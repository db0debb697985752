import { plural } from '@parlour/play';
import { cursorActions } from '@parlour/play/ecs';
import { announce, announceRefusal, type Handlers } from '@parlour/ui';
import type { World } from 'koota';
import { SPEEDS } from '../content/kinds.ts';
import { GAME_OVER, isOver } from '../ecs/building-work.ts';
import { History, perform, whyNot, type Edit } from '../ecs/history.ts';
import {
  Builder,
  clockActions,
  GameClock,
  islandActions,
  redo,
  Scenario,
  Treasury,
  undo,
} from '../ecs/index.ts';
import { Layout, type Site } from '../ecs/layout.ts';
import { needGold, type Kind } from '../rules/index.ts';
import { ask } from './ask.ts';
import { nameOf, placeOf, purposeOf, walkFrom } from './describe.ts';
import { QUESTIONS } from './keys.ts';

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
  const refusal = whyNot(world, change);
  if (refusal) return refuse(refusal);
  perform(world, change);
  const { sites, warehouses } = world.get(Layout)!;
  const stranded = sites.filter((site) => !site.depot).length;
  const warning = stranded > 0 ? ` ${plural(stranded, 'building is', 'buildings are')} unreachable.` : '';
  const lack = warehouses.length === 0 ? ' There is no warehouse: undo, or build one.' : '';
  announce(describe() + warning + lack, { sound: change.type === 'place' ? 'move' : 'undo' });
}

/** Builds the chosen kind at the cursor. With none chosen, it inspects. */
export function act(world: World): void {
  const { kind } = world.get(Builder)!;
  if (!kind) return ask(world, 'inspect');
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

function restart(world: World): void {
  const { done } = world.get(History)!;
  const isFresh = world.get(GameClock)!.tick === 0 && (done.at(-1)?.type ?? 'begin') === 'begin';
  if (isFresh) announce('This is the start already.');
  else
    edit(world, { type: 'begin' }, () => 'Restarted. Undo brings the settlement back, until the clock runs.');
}

function travel(world: World, way: 'undo' | 'redo', held: boolean): void {
  const { done, undone } = world.get(History)!;
  const next = (way === 'undo' ? done : undone).at(-1);
  if (held && next?.type === 'begin') return refuse('This is where a game starts');
  const change = way === 'undo' ? undo(world) : redo(world);
  const advice = world.get(GameClock)!.paused ? '' : '. Pause before you build, and it can be taken back';
  if (!change) return refuse(`Nothing to ${way} since the clock last ran${advice}`);
  const what =
    change.type === 'begin'
      ? `the new game. This is ${world.get(Scenario)!.name}`
      : `${change.type === 'place' ? `the ${change.kind}` : 'demolishing'} at ${change.x},${change.y}`;
  announce(`${way === 'undo' ? 'Undid' : 'Redid'} ${what}.`, { sound: 'undo' });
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
    ...Object.fromEntries(QUESTIONS.map((question) => [question, () => ask(world, question)])),
    clear: () => choose(world, null),
    place: () => act(world),
    demolish: () => demolish(world),
    undo: ({ held }) => travel(world, 'undo', held),
    redo: ({ held }) => travel(world, 'redo', held),
    restart: () => restart(world),
    pause: () => togglePause(world),
    speed: () => runAt(world, SPEEDS[(SPEEDS.indexOf(world.get(GameClock)!.speed) + 1) % SPEEDS.length]),
    step: () => step(world),
  };
}
