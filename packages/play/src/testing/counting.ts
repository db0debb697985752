import { createWorld, trait } from 'koota';
import * as v from 'valibot';
import { afterEach, vi } from 'vitest';
import { need, put, replayHistory } from '../ecs/index.ts';
import { accept } from '../rules.ts';
import { createKeeper } from '../session/keeper.ts';
import {
  closeShelf,
  coversOf,
  defineSaves,
  forgetNotices,
  openShelf,
  resultSource,
  save,
} from '../storage/index.ts';

// A game of counting up to a goal.
const Count = trait(() => ({ goal: 0, total: 0 }));
export const history = replayHistory({
  play: {
    start: (goal) => ({ goal, total: 0 }),
    apply: ({ goal, total }, step) => accept({ goal, total: total + step }),
    freshLedger: () => ({ hinted: false }),
    status: ({ goal, total }) => (total === goal ? 'won' : 'playing'),
    result: ({ goal, total }, { played, ledger }) =>
      total === goal ? { score: played, assisted: ledger.hinted } : undefined,
  },
  build() {},
  show: (world, state) => put(world, Count, state),
  read: (world) => need(world, Count),
});
export const saves = defineSaves({
  game: 'count',
  title: 'Count',
  history,
  identify: (goal) => ({ level: `${goal}` }),
  nameOf: (goal) => `To ${goal}`,
  setup: v.number(),
  move: v.number(),
  ledger: v.object({ hinted: v.boolean() }),
});
export const sources = [saves, resultSource('count')];

export let world, keeper, actions;
export const total = () => need(world, Count).total;
export const play = (...steps) => steps.forEach((step) => actions.play(step));
export const slots = () =>
  coversOf('count')
    .map(({ slot, status }) => `${slot} ${status}`)
    .sort();

/** Opens the game afresh, on this device or another. */
export async function reload(device = 'here') {
  keeper?.close();
  world?.destroy();
  await save();
  await openShelf(device);
  world = createWorld();
  actions = history.actions(world);
  keeper = createKeeper(world, saves);
  saves.upgrade();
  if (!keeper.resume()) keeper.resume(10);
}

/** Makes every write to IndexedDB fail, until the mock is restored. */
export const failWrites = (name) =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No.', name);
  });

afterEach(async () => {
  keeper?.close();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  await save();
  closeShelf();
  forgetNotices();
});
