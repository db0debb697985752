import type { World } from 'koota';
import { Drift, type GameHistory } from '../ecs/history.ts';
import type { StoredRecord } from '../storage/record.ts';
import { keepRecentRounds, type Timeline } from '../timeline.ts';

/** Undo is unlimited while the page is open. A save reaches this many restarts back, to stay small. */
const EARLIER_ROUNDS_SAVED = 50;

export const savedPart = <S, M, L>(timeline: Timeline<S, M, L>): Timeline<S, M, L> =>
  keepRecentRounds(timeline, EARLIER_ROUNDS_SAVED);

const MS_BETWEEN_SAVES = 1000;

type Store<Line> = Pick<StoredRecord<Line | null>, 'read' | 'subscribe'> & { write(line: Line): void };

/**
 * Loads `opening` into the world, then keeps the store in step with the world, and the world with
 * other tabs and devices. Nothing is written until the player does something. `beforeSaving` may
 * amend each change. Returns a function that stops it.
 */
export function autosave<Setup, Move, Ledger>(
  world: World,
  history: GameHistory<Setup, Move, Ledger>,
  store: Store<Timeline<Setup, Move, Ledger>>,
  opening: Timeline<Setup, Move, Ledger>,
  beforeSaving?: () => void,
): () => void {
  const actions = history.actions(world);
  let saved = opening;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(): void {
    const timeline = actions.timeline();
    clearTimeout(timer);
    if (timeline !== saved) store.write(savedPart((saved = timeline)));
  }

  function writeIn(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(write, ms);
  }

  actions.load(opening);
  const stops = [
    world.onChange(history.Played, () => {
      if (world.get(history.Played) !== saved) beforeSaving?.();
      if (history.savesLate && actions.status() === 'playing') writeIn(0);
      else write();
    }),
    world.onChange(Drift, () => world.get(Drift)?.isAhead && writeIn(MS_BETWEEN_SAVES)),
    store.subscribe((origin) => {
      const theirs = origin === 'elsewhere' && store.read();
      if (theirs) actions.load((saved = theirs));
    }),
  ];
  addEventListener('pagehide', write);
  return () => {
    write();
    for (const stop of stops) stop();
    removeEventListener('pagehide', write);
  };
}
