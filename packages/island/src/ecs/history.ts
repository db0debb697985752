import { trait, type World } from 'koota';
import type { Content, Placement, Point } from '../rules/index.ts';
import { build, demolish, siteAt, whyNotBuild, whyNotDemolish } from './building-work.ts';
import { openingOf, restore, snapshot, type Snapshot } from './snapshot.ts';
import { Scenario } from './traits.ts';

/** One undo step. `begin` starts a scenario afresh: the one in play, unless it names another. */
export type Edit =
  | ({ type: 'place' } & Placement)
  | ({ type: 'demolish' } & Point)
  | { type: 'begin'; content?: Content };

/** The island as the clock last left it, and what has been done and undone since. */
export interface Save {
  base: Snapshot;
  done: Edit[];
  undone: Edit[];
}

/** `before` has the island as each of `done` found it, so running the clock takes no snapshots. */
export const History = trait(() => ({
  before: [] as Snapshot[],
  done: [] as Edit[],
  undone: [] as Edit[],
}));

export function whyNot(world: World, edit: Edit): string | undefined {
  if (edit.type === 'place') return whyNotBuild(world, edit);
  return edit.type === 'demolish' ? whyNotDemolish(world, edit.x, edit.y) : undefined;
}

function apply(world: World, edit: Edit): void {
  if (edit.type === 'place') build(world, edit);
  else if (edit.type === 'demolish') demolish(world, siteAt(world, edit.x, edit.y)!);
  else restore(world, openingOf(edit.content ?? world.get(Scenario)!));
}

export function saveOf(world: World): Save {
  const { before, done, undone } = world.get(History)!;
  return { base: before[0] ?? snapshot(world), done, undone };
}

export function perform(world: World, edit: Edit, undone: Edit[] = []): boolean {
  if (whyNot(world, edit)) return false;
  const { before, done } = world.get(History)!;
  const found = snapshot(world);
  apply(world, edit);
  world.set(History, { before: [...before, found], done: [...done, edit], undone });
  return true;
}

export function load(world: World, { base, done, undone }: Save): void {
  restore(world, base);
  world.add(History);
  world.set(History, { before: [], done: [], undone });
  for (const edit of done) perform(world, edit, undone);
}

export function undo(world: World): Edit | undefined {
  const { before, done, undone } = world.get(History)!;
  const edit = done.at(-1);
  if (!edit) return undefined;
  restore(world, before[before.length - 1]);
  world.set(History, { before: before.slice(0, -1), done: done.slice(0, -1), undone: [...undone, edit] });
  return edit;
}

export function redo(world: World): Edit | undefined {
  const { undone } = world.get(History)!;
  const edit = undone.at(-1);
  return edit && perform(world, edit, undone.slice(0, -1)) ? edit : undefined;
}

export function forgetEdits(world: World): void {
  const { done, undone } = world.get(History)!;
  if (done.length + undone.length > 0) world.set(History, History.schema());
}
